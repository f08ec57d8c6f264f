blocks-name = 方塊
blocks-blurb = 旋轉方塊，填滿一行消一行。
blocks-tip = 移動
blocks-help-1 = 方塊落下時可以移動和旋轉，落到不能再落就會固定。
blocks-help-2 = 填滿的一行會消失。一次消一到四行，分別得 100、300、500、800 分。
blocks-help-3 = 方塊堆到最上面一行，遊戲就結束了。
blocks-help-more =
    「軟降」每次只移一行，不會讓方塊固定；「硬降」則立刻固定。

    得分達到 1000 後落下變快，超過 3000 後會快很多。你也可以隨時在場地旁選更高的速度。

    其他模式採用現代規則：七塊一包、暫存、落點影子、踢牆，方塊落地後還有半秒可以移動。

    把 T 方塊轉進窄縫就是 T-Spin。T-Spin 和四消得分最高，接連完成還有加成；在對戰中它們會送垃圾行給對手。
blocks-level = 速度
blocks-level-value = { $value } 級速度
blocks-das = 連移前的延遲（DAS）
blocks-arr = 連移間隔（ARR）
blocks-next = 下一個
blocks-rows = 行數
blocks-mode = 模式
blocks-mode-value = { $value ->
    [marathon] 馬拉松
    [sprint] 競速
    [ultra] 限時
    [dig] 挖掘
    [zen] 禪
    [versus] 對戰
    [survival] 生存
    [master] 大師
    [custom] 自訂
    [lesson] 教學
    [puzzle] 謎題
    [opener] 開局定式
    [map] 自訂場地
   *[classic] 經典
}
blocks-mode-about = { $mode ->
    [marathon] 消除 150 行，每十行快一級。破關後還可以繼續。
    [sprint] 盡快消除 20、40 或 100 行，分段時間會與你的最好成績比較。
    [ultra] 兩分鐘內爭取最高分。
    [dig] 盡快挖穿 10、18 或 100 行垃圾。
    [zen] 方塊不會自己落下。可以悔棋、問電腦，或尋找全消的擺法。
    [versus] 雙方方塊順序相同，先贏三局者勝。第二位玩家用第二組按鍵或手把。
    [survival] 垃圾行越漲越快，盡量撐得久一些。
    [master] 重力一路升到 20G，隨後各種延遲越來越短。在 200 行內爭取段位。
    [custom] 自己設定重力、延遲、預覽、暫存、出塊方式和垃圾行。
    [lesson] 邊玩邊學：暫存、最簡操作、T-Spin 和挖掘。
    [puzzle] 用指定的方塊達成目標。方塊不會自己落下。
    [opener] 跟著輪廓擺出開局定式，也可以貼上任意 fumen 來練。
   *[classic] 最單純的玩法：一個預覽，沒有暫存，三段速度。
}
blocks-start = 起始等級
blocks-start-value = 第 { $value } 級
blocks-rival = 對手
blocks-rival-value = { $value ->
    [gentle] 入門電腦
    [steady] 穩健電腦
    [quick] 快速電腦
    [fierce] 凶猛電腦
    [person] 第二位玩家
    [program] 外部程式
   *[easy] 簡單電腦
}
blocks-handling = 手感
blocks-soft = 軟降速度
blocks-soft-value = { $value ->
    [instant] 瞬間到底
   *[other] 重力的 { $value } 倍
}
blocks-handling-about = 點一下右邊的場地，或把焦點移過去，按住左、右、下，再轉一轉試試。按 Enter 讓方塊落下，按上回到這裡。變更從下一局起生效。
blocks-hold = 暫存
blocks-rows-left = 剩餘行數
blocks-time-left = 剩餘時間
blocks-pieces-rate = 每秒塊數
blocks-keys-rate = 每塊按鍵數
blocks-attack-rate = 每分鐘攻擊
blocks-faults = 多餘操作
blocks-brief = 每秒 { $pieces } 塊 · 每分攻擊 { $attack }
blocks-trainer = 最簡操作訓練
blocks-shorter = 可以按得更少
blocks-tap = { $key ->
    [left] 左移一格
    [right] 右移一格
    [cw] 順時針轉
    [ccw] 逆時針轉
   *[drop] 落下
}
blocks-hold-down = { $key ->
    [right] 按住右
   *[left] 按住左
}
blocks-spin = { $spin ->
    [mini] Mini { $piece }-Spin
   *[full] { $piece }-Spin
}
blocks-cleared = { $rows ->
    [1] 單消
    [2] 雙消
    [3] 三消
   *[other] 四消
}
blocks-back-to-back = B2B ×{ $count }
blocks-combo = Combo ×{ $count }
blocks-emptied = 全消！
blocks-sweep = 找全消
blocks-sweep-found = 用 { $count } 塊可以全消，跟著標記擺。
blocks-sweep-none = 用看得到的方塊，無法在四行內全消。
blocks-sweep-unsure = 沒能及時找到全消的擺法。
blocks-coach = 電腦的擺法
blocks-hold-first = 先暫存：標記的是另一個方塊。
blocks-player = 玩家 { $seat }
blocks-round = 第 { $round } 局 · 第 { $level } 級
blocks-rounds = 勝局
blocks-round-won = 贏得這一局
blocks-wins = { $name }獲勝！
blocks-finished-in = 耗時 { $time }
blocks-time-up = 兩分鐘到了
blocks-marathon-won = 完成 150 行！
blocks-queue = 最先出現的方塊
blocks-first-hold = 開局時暫存的方塊
blocks-paint = 編輯這個場地
blocks-map-good = 可以開始了。填滿的行會消失。
blocks-map-blocked = 第一個方塊沒有地方出現
blocks-queue-too-long = 方塊序列最多 { $limit } 個
blocks-classic-has-no-hold = 經典模式沒有暫存；開局帶暫存方塊請換一種模式，例如 --mode zen
fumen-paste = 貼上 fumen
fumen-field = 場地存為 fumen
fumen-game = 整局存為 fumen
fumen-copied = fumen 已複製到剪貼簿。
fumen-none = 剪貼簿裡沒有 fumen。
fumen-unreadable = 這段 fumen 不完整、已損毀，或不是 110 或 115 版
fumen-too-long = fumen 最多 { $limit } 個字元
tbp-command = 啟動 TBP 電腦程式的指令
tbp-forfeits = 外部程式判負：{ $cause }。
tbp-no-command = 沒有指定啟動它的指令
tbp-not-started = 無法啟動「{ $command }」（{ $detail }）
tbp-crashed = 它已停止執行
tbp-stalled = 它五秒沒有回應
tbp-no-move = 它提不出擺法
tbp-impossible = 它提出了做不到的擺法
tbp-refused = 它不接受這些規則
blocks-assist = 電腦的協助
blocks-touch-tip = 拖曳移動，點一下旋轉，往下一甩硬降。
blocks-touch-help = 左右拖曳可以移動方塊，向下拖曳則軟降。點一下旋轉，點左側反向旋轉。往下一甩是硬降，往上一甩是暫存。
blocks-split = { $rows } 行
blocks-match-about = { $mode ->
    [sprint] 先消滿行數者獲勝。每級優待少消五分之一。
    [dig] 先挖完者獲勝。每級優待少挖六分之一。
    [survival] 每個人的垃圾行都會上漲，撐到最後就獲勝。每級優待讓它漲得更慢。
    [master] 先消滿 200 行或撐到最後就獲勝。每級優待少消 40 行。
   *[versus] 消行會送垃圾行給目標，撐到最後就獲勝。每級優待少收四分之一的垃圾行。
}
blocks-rows-to-go = 還差 { $rows } 行
blocks-rows-sent = 攻擊 { $rows } 行
control-target = 切換目標
blocks-step = 調整幅度
blocks-step-value = { $value ->
    [0] 1 幀
    [1] 0.1 幀
   *[other] 1 毫秒
}
blocks-time-value = { $ms } 毫秒 · { $frames } 幀
blocks-cut = 旋轉或出塊後暫停連移（DCD）
blocks-guard = 自動鎖定後防誤觸硬降
blocks-soft-first = 瞬間軟降優先於橫移
blocks-irs = 提前旋轉（IRS）
blocks-irs-value = { $value ->
    [off] 關
    [held] 輕按或按住
   *[tap] 輕按
}
blocks-ihs = 提前暫存（IHS）
blocks-ihs-value = { $value ->
    [off] 關
    [held] 輕按或按住
   *[tap] 輕按
}
blocks-skins = 外觀
blocks-skin = 方塊外觀
blocks-skin-value = { $value ->
    [flat] 扁平
    [neon] 霓虹
    [candy] 糖果
    [colour-safe] 色盲友善
   *[glossy] 光澤
}
blocks-ghost = 影子
blocks-grid = 格線
blocks-skins-about = 經典模式有自己的配色，也沒有影子。
blocks-length = 目標行數
blocks-length-value = { $value ->
    [0] 無盡
   *[other] { $value } 行
}
blocks-rule-set = 規則
blocks-rule-set-value = { $value ->
    [multiplier] Combo 倍率
    [surge] B2B 蓄力
    [all-spin] All-Spin
   *[standard] 標準
}
blocks-rule-set-about = { $rules ->
    [surge] SRS+，Combo 依倍率加成。任何方塊都能做 Mini Spin。B2B ×4 起開始蓄力，中斷時一次打出。
    [all-spin] SRS+，Combo 依倍率加成。任何方塊轉進動彈不得的位置都算完整的 Spin。
   *[multiplier] SRS+：I 方塊的踢牆左右對稱。每多一次 Combo，攻擊增加四分之一。
}
blocks-gravity = 重力
blocks-gravity-value = { $value ->
    [none] 無
    [instant] 瞬間（20G）
   *[other] 第 { $value } 級
}
blocks-lock-delay = 鎖定延遲
blocks-lock-delay-value = { $value } 毫秒
blocks-entry-delay = 出塊延遲（ARE）
blocks-entry-delay-value = { $value } 毫秒
blocks-previews = 預覽數
blocks-previews-value = { $value }
blocks-hold-rule = 暫存
blocks-hold-rule-value = { $value ->
    [unlimited] 不限次數
    [off] 關
   *[once] 每塊一次
}
blocks-randomiser = 出塊方式
blocks-randomiser-value = { $value ->
    [bag14] 十四塊一包
    [history] 盡量不重複
    [random] 完全隨機
   *[bag7] 七塊一包
}
blocks-garbage = 垃圾行上漲
blocks-garbage-value = { $value ->
    [0] 無
   *[other] 每 { $value } 秒一行
}
blocks-messiness = 缺口換位機率
blocks-messiness-value = { $value }%
blocks-redo-faults = 有多餘操作時重擺（不計排名）
blocks-surge = 爆發 +{ $rows }
blocks-grade = 段位
blocks-next-grade = { $points } 分升段
blocks-last-grade = 8:00 內完成可得 GM
blocks-graded = 段位 { $grade }
blocks-survived = 撐了 { $time }
blocks-rows-cleared = 消除 { $rows } 行
blocks-pace-chart = 每秒塊數，最高 { $peak }
blocks-attack-chart = 每分攻擊，最高 { $peak }
blocks-hold-is-off = 這局沒有暫存，不能帶著暫存方塊開局
blocks-rows-not-offered = --rows 在 sprint 中是 20、40 或 100，在 dig 中是 10、18 或 100，在 custom 中是 20、40、100、150、300 或 1000
blocks-level-reached = 等級
