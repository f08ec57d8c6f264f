touch-controls = Touch controls
touch-buttons = On-screen buttons
touch-size = Size { $size }
touch-mirror = Mirror
touch-reset = Reset
touch-move = Drag a button to move it, or choose it and use the arrows.
touch-buttons-offered = Touch controls, on the pause screen, offers buttons.
map-how-touch = Drag to paint. To paint small cells, zoom in and move the map with the arrows tool.
