# The language's own name for itself.
language-name = 繁體中文（機器翻譯）
language-of-system = 跟隨系統
game-speed = 遊戲速度
game-speed-about = 放慢所有計時的遊戲，連線房間除外。放慢過的對局不列入排名。
unranked-slowed = 不列入排名：這局放慢過速度。
dead-zone = 搖桿死區
mouse-buttons = 用滑鼠按螢幕按鈕

## Names that only a screen reader says

board-name = { $game }棋盤
board-keys = 按 { $read } 朗讀局面，按 { $help } 查看按鍵。
blocks-aim-name = 攻擊 { $seat } 號玩家
blocks-speed-name = 速度 { $speed }
blocks-trial-name = 試手感的場地
checkers-colour-of = { $seat } 號玩家的顏色：{ $colour }
controls-unbound = 未設定
daily-month-name = 月份
locked-name = 未解鎖
map-canvas = 地圖
map-size-name = 大小
match-seat-name = { $seat } 號玩家
online-mute-member = 將 { $name } 靜音
records-table-name = 排行榜
replay-seek-name = 重播進度
replays-page-name = 頁碼
solved-name = 已完成
stars-name = { $count } 顆星
touch-size-name = 按鈕

## Reading a board

control-read-position = 朗讀局面
control-read-next-row = 向下逐列朗讀
control-read-previous-row = 向上逐列朗讀
control-read-moves = 朗讀可行的走法
control-read-last-move = 朗讀上一步
control-type-move = 輸入走法
typed-move = 輸入走法，例如 { $example }
typed-move-unclear = 請輸入兩個位置，例如 { $example }。
typed-move-off-board = 棋盤上沒有 { $cell }。
read-row = { $row } 列：{ $contents }
read-run = { $first } 到 { $last } { $contents }
read-cell = { $cell } { $contents }
read-empty = 空
read-hint = 提示：{ $from }、{ $to }
read-no-move-yet = 還沒有走過。
read-undone = 已復原
read-redone = 已重做
checkers-read-lifted = 已拿起 { $cell }
checkers-read-target = 走到 { $cell }
checkers-read-hopped = 已到 { $cell }。可以繼續跳，也可以停在這裡。
checkers-read-move = { $seat }：{ $from } 到 { $to }
checkers-read-moves = { $from } 可到 { $targets }
checkers-read-seat = { $seat }：{ $standing }，棋子在 { $holes }
checkers-read-seat-gone = { $seat }：{ $standing }
checkers-read-wait = 還沒輪到你。
link-read-tile = { $special ->
    [ice] 結冰的{ $face }
    [hidden] 背面朝上
    [lock] 上鎖的{ $face }
    [key] 帶鑰匙的{ $face }
    [timed] { $face }，再消 { $matches } 對就結冰
    [joker] 百搭牌
   *[plain] { $face }
}
link-read-photo = 第 { $number } 張圖
link-read-words = 寫著 { $words }
link-read-wall = 牆
link-read-fog = 迷霧
link-read-selected = { $tile }，已選取
link-read-deselected = 已取消選取
link-read-size = 棋盤從 A1 到 { $last }
link-read-pair = { $from } 和 { $to }
link-read-matched = 已消除 { $from } 和 { $to }
link-read-blocked = { $from } 和 { $to } 連不起來。
link-read-no-pair = { $from } 和 { $to } 不是能消的一對。
link-read-no-tile = { $cell } 沒有牌。
link-read-slid = 牌已移動
link-read-shuffled = 已洗牌
link-read-stuck = 沒有能連的牌了。
link-read-timed = 只有不限時的單人模式才會朗讀能連的牌。
link-read-more = 另有 { $count } 對
earned-name = 已獲得
