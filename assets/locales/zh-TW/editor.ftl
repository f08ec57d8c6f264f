maps = 自製地圖
maps-none = 畫一張自己的地圖，或貼上朋友傳來的地圖。
maps-note = 地圖可以用代碼或文字檔分享。在這裡貼上，或開啟檔案。
map-new = 新增地圖
map-paste = 貼上地圖
map-nameless = 未命名
map-delete = 確定刪除？
map-editor = 地圖編輯器
map-edit = 編輯地圖
map-try = 試玩
map-copy = 複製代碼
map-export = 匯出為文字
map-name = 名稱
map-how = 拖曳繪製，按住右鍵拖曳擦除。地圖會隨時儲存。
map-columns = { $count } 欄
map-rows = { $count } 列
map-brush = { $symbol ->
    [tile] 牌
    [ice] 冰凍牌
    [hidden] 暗牌
    [lock] 鎖
    [key] 鑰匙
    [timed] 計時牌
    [joker] 百搭（要放兩張）
    [garbage] 垃圾方塊
    [cell] 方塊
    [wall] 牆
    [start] 起點
    [fruit] 果實
    [bug] 蟲子
    [portal] 一對傳送門
   *[eraser] 橡皮擦
}
map-unplayable = 還不能玩：{ $cause }。
map-too-large = 編輯器最大支援 { $limit } 的地圖。
map-shared = 地圖
map-not-in-code = 這個代碼裡沒有地圖
map-undo = 復原
map-redo = 重做
map-fill = 填滿區域
map-mirror = { $way ->
    [sideways] 左右對稱
    [upwards] 上下對稱
    [both] 四向對稱
   *[off] 對稱：關
}
