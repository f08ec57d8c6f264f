match-local = 同機對戰
match-local-about = 第一位玩家用滑鼠和方向鍵，第二位用 W、A、S、D。手把從最後一位玩家開始分配。
match-start = 開始
match-rematch = 再來一局
match-change = 換遊戲和座位
match-reset-score = 比分歸零
match-person = 玩家
match-bot = 電腦 { $skill } 級
match-bot-name = { $seat } 號電腦
match-player-name = 玩家 { $seat }
match-mode = 模式
match-seats = 人數
match-teams = 組隊
match-team = { $team } 隊
match-wins = 獲勝局數
match-map = 地圖
match-no-map = 普通
match-other-map = 自製地圖
match-handicap = { $steps ->
    [0] 無優待
   *[other] 優待 { $steps } 級
}
match-round = { $wins ->
    [1] 一局定勝負
   *[other] 第 { $round } 局 · 先勝 { $wins } 局
}
match-scores = { $name }拿下這一局
match-team-scores = { $team } 隊拿下這一局
match-nobody-scores = 這一局沒有勝者
match-rounds-won = 勝 { $rounds } 局
match-winners = { $count ->
   *[other] { $names }獲勝
}
match-won-together = 合力破關！
match-modes = 對戰只能用這些模式：{ $modes }
match-teams-need-seats = --teams 至少需要 { $seats } 個座位
match-too-many-handicaps = --handicap 的數字比座位還多
match-name = 名字
