modes = 模式
card-play = 開始：{ $mode }
card-continue = 繼續：{ $mode }
mode-unfinished = 沒玩完，已進行 { $time }
mode-best = 最佳：{ $result }
mode-played = { $games ->
    [0] 還沒玩過
   *[other] 玩過 { $games } 局
}
mode-levels = 已過 { $cleared } / { $levels } 關 · { $stars } ★
unranked-assisted = 不計排名：本局用過{ $assist }。
result-play-daily = 來玩今天的每日挑戰
result-daily-done = 今日挑戰完成。{ $streak }！
