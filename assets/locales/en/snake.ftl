snake-name = Snake
snake-blurb = Eat the fruit, dodge the bugs, mind your tail.
snake-tip = Steer
snake-help-1 = Steer to the fruit. Each one makes the snake a cell longer.
snake-help-2 = A wall, a bug or your own body ends the game.
snake-help-3 = Turns are remembered, so two quick keys make a tight U-turn.
snake-help-more =
    The snake waits for your first key. A fruit scores 10 at Easy, 20 at Normal and 30 at Hard.

    In Classic each fruit brings a bug, twelve at most. Fill has none: cover the whole lawn to win.

    The cell that the tail is just leaving is safe.
snake-mode = Mode
snake-mode-value = { $value ->
    [fill] Fill
   *[classic] Classic
}
snake-speed = Speed
snake-speed-value = { $value ->
    [easy] Easy
    [hard] Hard
   *[normal] Normal
}
snake-length = Length
snake-ready = Press a direction to start
snake-filled = The lawn is full!
