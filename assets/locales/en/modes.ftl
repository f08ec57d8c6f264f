modes = Modes
card-play = Play { $mode }
card-continue = Continue { $mode }
mode-unfinished = Unfinished, { $time } in
mode-best = Best: { $result }
mode-played = { $games ->
    [0] Not played yet
    [one] Played once
   *[other] Played { $games } times
}
mode-levels = { $cleared } of { $levels } levels · { $stars } ★
unranked-assisted = Unranked: { $assist } was used.
result-play-daily = Play today's daily game
result-daily-done = Daily game done. { $streak }!
