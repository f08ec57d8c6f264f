maps = 自制地图
maps-none = 画一张自己的地图，或粘贴朋友发来的地图。
maps-note = 地图可以用代码或文本文件分享。在这里粘贴，或打开文件。
map-new = 新建地图
map-paste = 粘贴地图
map-nameless = 未命名
map-delete = 确定删除？
map-editor = 地图编辑器
map-edit = 编辑地图
map-try = 试玩
map-copy = 复制代码
map-export = 导出为文本
map-name = 名称
map-how = 拖动绘制，按住右键拖动擦除。地图会随时保存。
map-columns = { $count } 列
map-rows = { $count } 行
map-brush = { $symbol ->
    [tile] 牌
    [ice] 冰冻牌
    [hidden] 暗牌
    [lock] 锁
    [key] 钥匙
    [timed] 定时牌
    [joker] 百搭（要放两张）
    [garbage] 垃圾块
    [cell] 方块
    [wall] 墙
    [start] 起点
    [fruit] 果子
    [bug] 虫子
    [portal] 一对传送门
   *[eraser] 橡皮
}
map-unplayable = 还不能玩：{ $cause }。
map-too-large = 编辑器最大支持 { $limit } 的地图。
map-shared = 地图
map-not-in-code = 这个代码里没有地图
map-undo = 撤销
map-redo = 重做
map-fill = 填充区域
map-mirror = { $way ->
    [sideways] 左右对称
    [upwards] 上下对称
    [both] 四向对称
   *[off] 对称：关
}
