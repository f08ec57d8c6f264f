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

    In Mazes, enough fruit opens the next level, and short routes earn stars. In a Duel the last snake alive wins the round. The autopilot takes over at a key, unranked, and any direction takes the snake back.
snake-mode = Mode
snake-mode-value = { $value ->
    [fill] Fill
    [mazes] Mazes
    [duel] Duel
    [run] Run
    [map] Own map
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
snake-size = Size
snake-size-value = { $value }
snake-start = Starting length
snake-start-value = { $value }
snake-fruits = Fruit
snake-fruits-value = { $value }
snake-wrap = Edges
snake-wrap-value = { $value ->
    [true] Join
   *[false] Walls
}
snake-level = Level
snake-level-value = Level { $value }
snake-seats = Snakes
snake-seats-value = { $value } snakes
snake-seat = { $seat ->
    [2] Blue
    [3] Orange
    [4] Purple
   *[1] Green
}
snake-player-value = { $value ->
    [hungry] Easy bot
    [careful] Fair bot
    [cunning] Hard bot
   *[person] Person
}
snake-duel-about = The first to win five rounds takes the match. The first person has the arrow keys and the second W, A, S and D; pads go to the last person first.
snake-keys = Key set { $set }
snake-pad = Pad { $pad }
snake-ghost = Ghost of your best on a deal
snake-route = Show the autopilot's route
snake-autopilot-sure = Autopilot will fill the lawn
snake-autopilot-trying = Autopilot is doing its best
snake-round = Round { $round }
snake-round-won = { $seat } scores!
snake-round-drawn = Nobody scores
snake-wins = { $seat } wins!
snake-drawn = The duel is drawn
snake-maze-cleared = Maze cleared!
snake-map-good = The snake can reach all { $count } free cells.
snake-map-shut = fruit could appear at row { $row }, column { $column }, where the snake cannot go
snake-map-full = there is no room for a fruit
snake-assist = the autopilot or a program
snake-touch-tip = Swipe anywhere to steer.
snake-touch-help = Swipe anywhere to steer. You need not lift your finger between two turns.
snake-ready-touch = Swipe to start
snake-steps = Steps
snake-par = Par
snake-mode-about = { $mode ->
    [run] 25, 50 or 100 fruits against the clock, and against your own ghost.
    [fill] No bugs. Grow until you cover the whole lawn.
    [mazes] Walls and portals. Short routes earn stars.
    [duel] Up to four snakes. The last one alive wins the round.
   *[classic] Every fruit brings a bug. How long can you last?
}
snake-match-about = The last snake alive wins the round. With each step of help, a snake dodges one crash a round by itself.
snake-length-of = Length { $length }
snake-twists = Twists
snake-twist-value = { $value ->
    [moving] Roaming
    [poison] Poison
    [keys] Keys
    [twin] Twin
    [swap] Swap
    [dark] Dark
    [peaceful] Peaceful
    [bonus] Bonus
   *[walls] Walls
}
snake-twist-help = { $twist ->
    [moving] The fruit wanders about.
    [poison] Poison mushrooms appear. Eating one costs three fruits.
    [keys] Each fruit is behind a gate. Fetch the key first.
    [twin] A twin mirrors you and eats for you. Do not run into it.
    [swap] Head and tail change places at each fruit.
    [dark] You see only what is near your head.
    [peaceful] You cannot crash: a blocked snake waits. The longest snake wins a duel.
    [bonus] A golden fruit is worth three, but does not stay.
   *[walls] Every second fruit builds a wall.
}
snake-target = Finish at
snake-target-value = { $value } fruits
snake-targets = --target must be 25, 50 or 100
snake-maze-twists = --twists cannot be used in mazes
snake-run-done = { $fruits } fruits!
snake-colour = Snake colour
snake-colour-value = { $value ->
    [sky] Sky
    [coral] Coral
    [grape] Grape
    [amber] Amber
    [ink] Ink
   *[jade] Jade
}
snake-lawn = Lawn
snake-lawn-value = { $value ->
    [beach] Beach
    [snow] Snow
    [blossom] Blossom
    [night] Night
   *[meadow] Meadow
}
snake-backwards = A snake cannot go backwards. Choose another direction.
snake-program = Program
snake-program-answer = it must answer up, down, left or right
snake-program-failed = the program cannot play: { $cause }
snake-program-match = --program cannot be used with --rounds, --teams, --handicap or more than 4 seats
snake-run-too-small = the lawn is too small for so many fruits
