# The language's own name for itself.
language-name = 简体中文
language-of-system = 跟随系统
game-speed = 游戏速度
game-speed-about = 放慢所有计时的游戏，联机房间除外。放慢过的对局不计排名。
unranked-slowed = 不计排名：这局放慢过速度。
dead-zone = 摇杆死区
mouse-buttons = 用鼠标点屏幕按键

## Names that only a screen reader says

board-name = { $game }棋盘
board-keys = 按 { $read } 朗读局面，按 { $help } 查看按键。
blocks-aim-name = 攻击 { $seat } 号玩家
blocks-speed-name = 速度 { $speed }
blocks-trial-name = 试手感的场地
checkers-colour-of = { $seat } 号玩家的颜色：{ $colour }
controls-unbound = 未设置
daily-month-name = 月份
locked-name = 未解锁
map-canvas = 地图
map-size-name = 大小
match-seat-name = { $seat } 号玩家
online-mute-member = 屏蔽 { $name }
records-table-name = 榜单
replay-seek-name = 回放进度
replays-page-name = 页码
solved-name = 已完成
stars-name = { $count } 颗星
touch-size-name = 按键

## Reading a board

control-read-position = 朗读局面
control-read-next-row = 向下逐行朗读
control-read-previous-row = 向上逐行朗读
control-read-moves = 朗读可行的走法
control-read-last-move = 朗读上一步
control-type-move = 输入走法
typed-move = 输入走法，例如 { $example }
typed-move-unclear = 请输入两个位置，例如 { $example }。
typed-move-off-board = 棋盘上没有 { $cell }。
read-row = { $row } 行：{ $contents }
read-run = { $first } 到 { $last } { $contents }
read-cell = { $cell } { $contents }
read-empty = 空
read-hint = 提示：{ $from }、{ $to }
read-no-move-yet = 还没有走过。
read-undone = 已撤销
read-redone = 已重做
checkers-read-lifted = 已拿起 { $cell }
checkers-read-target = 走到 { $cell }
checkers-read-hopped = 已到 { $cell }。可以继续跳，也可以停在这里。
checkers-read-move = { $seat }：{ $from } 到 { $to }
checkers-read-moves = { $from } 可到 { $targets }
checkers-read-seat = { $seat }：{ $standing }，棋子在 { $holes }
checkers-read-seat-gone = { $seat }：{ $standing }
checkers-read-wait = 还没轮到你。
link-read-tile = { $special ->
    [ice] 冻住的{ $face }
    [hidden] 背面朝上
    [lock] 锁住的{ $face }
    [key] 带钥匙的{ $face }
    [timed] { $face }，再消 { $matches } 对就冻住
    [joker] 百搭牌
   *[plain] { $face }
}
link-read-photo = 第 { $number } 张图
link-read-words = 写着 { $words }
link-read-wall = 墙
link-read-fog = 迷雾
link-read-selected = { $tile }，已选中
link-read-deselected = 已取消选中
link-read-size = 棋盘从 A1 到 { $last }
link-read-pair = { $from } 和 { $to }
link-read-matched = 已消除 { $from } 和 { $to }
link-read-blocked = { $from } 和 { $to } 连不起来。
link-read-no-pair = { $from } 和 { $to } 不是能消的一对。
link-read-no-tile = { $cell } 没有牌。
link-read-slid = 牌已移动
link-read-shuffled = 已重排
link-read-stuck = 没有能连的牌了。
link-read-timed = 只有不限时的单人模式才会朗读能连的牌。
link-read-more = 另有 { $count } 对
earned-name = 已获得
