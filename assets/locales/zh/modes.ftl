modes = 模式
card-play = 开始：{ $mode }
card-continue = 继续：{ $mode }
mode-unfinished = 没玩完，已进行 { $time }
mode-best = 最佳：{ $result }
mode-played = { $games ->
    [0] 还没玩过
   *[other] 玩过 { $games } 局
}
mode-levels = 已过 { $cleared } / { $levels } 关 · { $stars } ★
unranked-assisted = 不计排名：本局用过{ $assist }。
result-play-daily = 来玩今天的每日挑战
result-daily-done = 今日挑战完成。{ $streak }！
