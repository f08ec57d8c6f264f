maps = Your maps
maps-none = Paint a map of your own, or paste one from a friend.
maps-note = A map travels as a code or as a text file. Paste either here, or open the file.
map-new = New map
map-paste = Paste a map
map-nameless = Untitled
map-delete = Delete it?
map-editor = Map editor
map-edit = Edit the map
map-try = Try it
map-copy = Copy its code
map-export = Export as text
map-name = Name
map-how = Drag to paint, and right-drag to erase. The map is saved as you go.
map-columns = { $count } columns
map-rows = { $count } rows
map-brush = { $symbol ->
    [tile] Tile
    [ice] Ice
    [hidden] Hidden tile
    [lock] Lock
    [key] Key
    [timed] Timed tile
    [joker] Joker (place two)
    [garbage] Garbage
    [cell] Cell
    [wall] Wall
    [start] Start
    [fruit] Fruit
    [bug] Bug
    [portal] Pair of portals
   *[eraser] Eraser
}
map-unplayable = It cannot be played yet: { $cause }.
map-too-large = The editor takes maps of up to { $limit }.
map-shared = The map
map-not-in-code = this code holds no map
map-undo = Undo
map-redo = Redo
map-fill = Fill an area
map-mirror = { $way ->
    [sideways] Mirror left and right
    [upwards] Mirror top and bottom
    [both] Mirror four ways
   *[off] Mirror: off
}
