snake-name = 貪食蛇
snake-blurb = 吃果實，躲蟲子，小心尾巴。
snake-tip = 轉向
snake-help-1 = 帶著小蛇去吃果實，每吃一個就長一格。
snake-help-2 = 撞到牆、蟲子或自己的身體，遊戲就結束了。
snake-help-3 = 轉向會被記住，快速連按兩個方向就能原地迴轉。
snake-help-more =
    小蛇會等你按下第一個方向鍵。每個果實在簡單、普通、困難下分別得 10、20、30 分。

    經典模式裡每吃一個果實會多一隻蟲子，最多十二隻。填滿模式沒有蟲子：鋪滿整片草地就獲勝。

    尾巴正要離開的那一格是安全的。

    迷宮裡吃夠果實就能進入下一關，路走得越短星星越多。對戰時活到最後的蛇贏得一局。按一個鍵可交給自動駕駛（不計排名），按任意方向鍵收回。
snake-mode = 模式
snake-mode-value = { $value ->
    [fill] 填滿
    [mazes] 迷宮
    [duel] 對戰
    [run] 競速
    [map] 自製地圖
   *[classic] 經典
}
snake-speed = 速度
snake-speed-value = { $value ->
    [easy] 簡單
    [hard] 困難
   *[normal] 普通
}
snake-length = 長度
snake-ready = 按方向鍵開始
snake-filled = 草地鋪滿啦！
snake-size = 場地大小
snake-size-value = { $value }
snake-start = 起始長度
snake-start-value = { $value }
snake-fruits = 果實
snake-fruits-value = { $value }
snake-wrap = 邊界
snake-wrap-value = { $value ->
    [true] 相通
   *[false] 圍牆
}
snake-level = 關卡
snake-level-value = 第 { $value } 關
snake-seats = 蛇的數量
snake-seats-value = { $value } 條蛇
snake-seat = { $seat ->
    [2] 藍蛇
    [3] 橘蛇
    [4] 紫蛇
   *[1] 綠蛇
}
snake-player-value = { $value ->
    [hungry] 簡單電腦
    [careful] 普通電腦
    [cunning] 困難電腦
   *[person] 玩家
}
snake-duel-about = 先贏五局者獲勝。第一位玩家用方向鍵，第二位用 W、A、S、D；手把從最後一位玩家起依序分配。
snake-keys = 第 { $set } 組按鍵
snake-pad = 手把 { $pad }
snake-ghost = 顯示同一局最佳成績的影子
snake-route = 顯示自動駕駛的路線
snake-autopilot-sure = 自動駕駛：一定能鋪滿
snake-autopilot-trying = 自動駕駛：盡力而為
snake-round = 第 { $round } 局
snake-round-won = { $seat }得一分！
snake-round-drawn = 本局無人得分
snake-wins = { $seat }獲勝！
snake-drawn = 對戰平手
snake-maze-cleared = 迷宮過關！
snake-map-good = 全部 { $count } 個空格小蛇都能到達。
snake-map-shut = 第 { $row } 列第 { $column } 欄可能出現果實，但小蛇到不了
snake-map-full = 沒有地方放果實
snake-assist = 自動駕駛或外部程式
snake-touch-tip = 在任意位置滑動即可轉向。
snake-touch-help = 在任意位置滑動即可轉向，連續轉向時手指不用離開螢幕。
snake-ready-touch = 滑動即可開始
snake-steps = 步數
snake-par = 標準步數
snake-mode-about = { $mode ->
    [run] 吃滿 25、50 或 100 個果實，跟時間比，也跟自己的影子比。
    [fill] 沒有蟲子，一直長到鋪滿整片草地。
    [mazes] 有牆也有傳送門，路線越短星星越多。
    [duel] 最多四條蛇，活到最後的贏得這一回合。
   *[classic] 每吃一個果實就多一隻蟲子，看你能撐多久。
}
snake-match-about = 活到最後的蛇贏得這一局。每級優待讓蛇每局自動躲開一次碰撞。
snake-length-of = 長度 { $length }
snake-twists = 變化規則
snake-twist-value = { $value ->
    [moving] 果實亂跑
    [poison] 毒蘑菇
    [keys] 鑰匙
    [twin] 分身
    [swap] 頭尾互換
    [dark] 黑夜
    [peaceful] 不死
    [bonus] 限時金果
   *[walls] 砌牆
}
snake-twist-help = { $twist ->
    [moving] 果實會四處走動。
    [poison] 會出現毒蘑菇，吃到就倒扣三個果實。
    [keys] 果實關在籠裡，先拿鑰匙才能吃。
    [twin] 分身與你對稱移動，也會替你吃果實，別撞上它。
    [swap] 每吃一個果實，頭尾就對調。
    [dark] 只看得見蛇頭附近。
    [peaceful] 撞到東西只會停下，不會輸。對戰時比誰更長。
    [bonus] 金果一個抵三個，但很快就會消失。
   *[walls] 每吃兩個果實就多出一塊牆。
}
snake-target = 目標
snake-target-value = { $value } 個果實
snake-targets = --target 只能是 25、50 或 100
snake-maze-twists = mazes 模式不能使用 --twists
snake-run-done = 吃滿 { $fruits } 個！
snake-colour = 蛇的顏色
snake-colour-value = { $value ->
    [sky] 天藍
    [coral] 珊瑚紅
    [grape] 葡萄紫
    [amber] 琥珀黃
    [ink] 墨色
   *[jade] 翠綠
}
snake-lawn = 場地風格
snake-lawn-value = { $value ->
    [beach] 沙灘
    [snow] 雪地
    [blossom] 花田
    [night] 夜色
   *[meadow] 草地
}
snake-backwards = 蛇不能倒著走，換個方向吧。
snake-program = 外部程式
snake-program-answer = 它的回答不是 up、down、left、right 之一
snake-program-failed = 外部程式無法對局：{ $cause }
snake-program-match = --program 不能與 --rounds、--teams、--handicap 或超過 4 個座位同時使用
snake-run-too-small = 場地太小，裝不下這麼多果實
