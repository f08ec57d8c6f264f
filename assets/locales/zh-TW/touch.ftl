touch-controls = 觸控操作
touch-buttons = 螢幕按鍵
touch-size = 大小 { $size }
touch-mirror = 左右互換
touch-reset = 恢復預設
touch-move = 拖曳按鍵即可移動，也可以選取後用方向鍵移動。
touch-buttons-offered = 暫停畫面的「觸控操作」裡可以改用按鍵。
map-how-touch = 拖曳即可繪製。格子太小時可以放大，再用移動工具拖曳地圖。
