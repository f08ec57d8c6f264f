match-local = 同屏对战
match-local-about = 第一位玩家用鼠标和方向键，第二位用 W、A、S、D。手柄从最后一位玩家开始分配。
match-start = 开始
match-rematch = 再来一局
match-change = 换游戏和座位
match-reset-score = 积分清零
match-person = 玩家
match-bot = 电脑 { $skill } 级
match-bot-name = { $seat } 号电脑
match-player-name = 玩家 { $seat }
match-mode = 模式
match-seats = 人数
match-teams = 组队
match-team = { $team } 队
match-wins = 获胜局数
match-map = 地图
match-no-map = 普通
match-other-map = 自制地图
match-handicap = { $steps ->
    [0] 无照顾
   *[other] 照顾 { $steps } 级
}
match-round = { $wins ->
    [1] 一局定胜负
   *[other] 第 { $round } 局 · 先胜 { $wins } 局
}
match-scores = { $name }拿下这一局
match-team-scores = { $team } 队拿下这一局
match-nobody-scores = 这一局没有胜者
match-rounds-won = 胜 { $rounds } 局
match-winners = { $count ->
   *[other] { $names }获胜
}
match-won-together = 合力通关！
match-modes = 对战只能用这些模式：{ $modes }
match-teams-need-seats = --teams 至少需要 { $seats } 个座位
match-too-many-handicaps = --handicap 的数字比座位还多
match-name = 名字
