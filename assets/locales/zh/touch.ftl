touch-controls = 触屏操作
touch-buttons = 屏幕按键
touch-size = 大小 { $size }
touch-mirror = 左右互换
touch-reset = 恢复默认
touch-move = 拖动按键即可移动，也可以选中后用方向键移动。
touch-buttons-offered = 暂停画面的“触屏操作”里可以改用按键。
map-how-touch = 拖动即可绘制。格子太小时可以放大，再用移动工具拖动地图。
