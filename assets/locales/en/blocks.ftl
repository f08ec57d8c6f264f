blocks-name = Falling blocks
blocks-blurb = Turn the pieces, fill the rows, keep the stack low.
blocks-tip = Move
blocks-help-1 = Move and turn each tetromino as it falls. It locks when it can fall no further.
blocks-help-2 = A full row vanishes. One to four rows at once score 100, 300, 500 and 800.
blocks-help-3 = The game ends when the stack reaches the top row.
blocks-help-more =
    Soft drop moves the piece one row and never locks it. Hard drop locks it at once.

    Pieces fall faster from 1,000 points, and much faster above 3,000. You can choose a higher speed at any time, beside the well.

    The other modes have the modern rules: bags of seven, hold, a ghost, wall kicks and half a second to move a piece that has landed.

    A T that is turned into a tight place is a spin. Spins and quads score most, and more still one after another. In Versus they send rows of garbage.
blocks-level = Speed
blocks-level-value = Speed { $value }
blocks-das = Delay before repeat (DAS)
blocks-arr = Repeat interval (ARR)
blocks-next = Next
blocks-rows = Rows
blocks-mode = Mode
blocks-mode-value = { $value ->
    [marathon] Marathon
    [sprint] Sprint
    [ultra] Ultra
    [dig] Dig
    [zen] Zen
    [versus] Versus
    [survival] Survival
    [master] Master
    [custom] Custom
    [lesson] Lessons
    [puzzle] Puzzles
    [opener] Openers
    [map] Own field
   *[classic] Classic
}
blocks-mode-about = { $mode ->
    [marathon] 150 rows, a level faster every ten. Then play on if you dare.
    [sprint] 20, 40 or 100 rows as fast as you can, with splits against your best.
    [ultra] The best score in two minutes.
    [dig] Dig through 10, 18 or 100 rows of garbage against the clock.
    [zen] Nothing falls until you say. Undo, ask the bot, or search for a way to empty the field.
    [versus] First to three rounds, on the same pieces. A second player has the second set of keys, or a pad.
    [survival] Garbage rises faster and faster. Last as long as you can.
    [master] Gravity climbs until it is instant, then the delays shrink. Earn a grade in 200 rows.
    [custom] Set the gravity, delays, previews, hold, randomiser and garbage yourself.
    [lesson] Learn hold, finesse, T-spins and downstacking by playing them.
    [puzzle] Reach the goal with the pieces that you are given. Nothing falls until you say.
    [opener] Build an opening by following outlines, or paste any fumen to follow.
   *[classic] The plain game: one preview, no hold, three speeds.
}
blocks-start = Start at
blocks-start-value = Level { $value }
blocks-rival = Rival
blocks-rival-value = { $value ->
    [gentle] Gentle bot
    [steady] Steady bot
    [quick] Quick bot
    [fierce] Fierce bot
    [person] A second player
    [program] Another program
   *[easy] Easy bot
}
blocks-handling = Handling
blocks-soft = Soft drop
blocks-soft-value = { $value ->
    [instant] Instant
   *[other] { $value } times gravity
}
blocks-handling-about = Try it in the field: click it or go on past the last row, then hold Left, Right or Down, and turn. Enter drops the piece, and Up comes back here. Changes apply from your next game.
blocks-hold = Hold
blocks-rows-left = Rows to go
blocks-time-left = Time left
blocks-pieces-rate = Pieces a second
blocks-keys-rate = Keys a piece
blocks-attack-rate = Attack a minute
blocks-faults = Finesse faults
blocks-brief = { $pieces } pieces/s · { $attack } attack/min
blocks-trainer = Finesse trainer
blocks-shorter = Fewer keys would do
blocks-tap = { $key ->
    [left] Tap Left
    [right] Tap Right
    [cw] Turn right
    [ccw] Turn left
   *[drop] Drop
}
blocks-hold-down = { $key ->
    [right] Hold Right
   *[left] Hold Left
}
blocks-spin = { $spin ->
    [mini] Mini { $piece }-spin
   *[full] { $piece }-spin
}
blocks-cleared = { $rows ->
    [1] Single
    [2] Double
    [3] Triple
   *[other] Quad
}
blocks-back-to-back = B2B ×{ $count }
blocks-combo = Combo ×{ $count }
blocks-emptied = All clear!
blocks-sweep = All clear
blocks-sweep-found = { $count ->
    [one] The field can be emptied with one piece.
   *[other] The field can be emptied with { $count } pieces. Follow the marks.
}
blocks-sweep-none = The pieces in sight cannot empty the field within four rows.
blocks-sweep-unsure = No way to empty the field was found in time.
blocks-coach = Bot's choice
blocks-hold-first = Use Hold first: the mark is for the other piece.
blocks-player = Player { $seat }
blocks-round = Round { $round } · Level { $level }
blocks-rounds = Rounds
blocks-round-won = Wins the round
blocks-wins = { $name } wins!
blocks-finished-in = Done in { $time }
blocks-time-up = Two minutes are up
blocks-marathon-won = 150 rows!
blocks-queue = These pieces come first
blocks-first-hold = In the hold at the start
blocks-paint = Paint this field
blocks-map-good = Ready to play. Full rows will vanish.
blocks-map-blocked = the first piece has no room
blocks-queue-too-long = a queue may have { $limit } pieces at most
blocks-classic-has-no-hold = classic has no hold; to start with a held piece, choose another mode, such as --mode zen
fumen-paste = Paste a fumen
fumen-field = Field as fumen
fumen-game = Game as fumen
fumen-copied = The fumen is on the clipboard.
fumen-none = There is no fumen on the clipboard.
fumen-unreadable = this fumen is cut short, damaged, or not of version 110 or 115
fumen-too-long = a fumen may have { $limit } characters at most
tbp-command = The command that starts a TBP bot
tbp-forfeits = The other program forfeits: { $cause }.
tbp-no-command = no command is given to start it
tbp-not-started = “{ $command }” could not be started ({ $detail })
tbp-crashed = it has stopped running
tbp-stalled = it gave no answer for five seconds
tbp-no-move = it has no move to suggest
tbp-impossible = it suggested an impossible move
tbp-refused = it does not accept these rules
blocks-assist = a bot's help
blocks-touch-tip = Drag to move, tap to turn, flick down to drop.
blocks-touch-help = Drag sideways to move the piece, and down to lower it. Tap to turn it, or tap at the left to turn it back. Flick down to drop it, and up to hold it.
blocks-split = { $rows } rows
blocks-match-about = { $mode ->
    [sprint] The first to clear the rows wins. Each step of help takes off a fifth of them.
    [dig] The first to dig through wins. Each step of help takes off a sixth of the rows.
    [survival] Garbage rises for everybody, and the last one left wins. Each step of help slows it.
    [master] The first to clear 200 rows wins, or the last one left. Each step of help takes off 40.
   *[versus] Clears send garbage to your target, and the last one left wins. Each step of help stops a quarter of what comes in.
}
blocks-rows-to-go = { $rows } to go
blocks-rows-sent = { $rows ->
    [one] 1 row sent
   *[other] { $rows } rows sent
}
control-target = Next target
blocks-step = Change times by
blocks-step-value = { $value ->
    [0] 1 frame
    [1] 0.1 frame
   *[other] 1 ms
}
blocks-time-value = { $ms } ms · { $frames } F
blocks-cut = Pause after a turn or spawn (DCD)
blocks-guard = No hard drop just after a lock
blocks-soft-first = Instant soft drop before shift
blocks-irs = Turn before entry (IRS)
blocks-irs-value = { $value ->
    [off] Off
    [held] Tapped or held
   *[tap] Tapped
}
blocks-ihs = Hold before entry (IHS)
blocks-ihs-value = { $value ->
    [off] Off
    [held] Tapped or held
   *[tap] Tapped
}
blocks-skins = Skins
blocks-skin = Skin
blocks-skin-value = { $value ->
    [flat] Flat
    [neon] Neon
    [candy] Candy
    [colour-safe] Colour-blind safe
   *[glossy] Glossy
}
blocks-ghost = Ghost
blocks-grid = Grid
blocks-skins-about = Classic has colours of its own, and no ghost.
blocks-length = Goal
blocks-length-value = { $value ->
    [0] Endless
   *[other] { $value } rows
}
blocks-rule-set = Rules
blocks-rule-set-value = { $value ->
    [multiplier] Multiplier
    [surge] Surge
    [all-spin] All-spin
   *[standard] Standard
}
blocks-rule-set-about = { $rules ->
    [surge] SRS+ and multiplying combos. Any piece can make a mini spin. From B2B ×4 a surge charges, and breaking the run sends it.
    [all-spin] SRS+ and multiplying combos. Any piece that is turned to where it cannot move makes a full spin.
   *[multiplier] SRS+, whose I kicks are symmetric. Each clear of a combo adds a quarter to the attack.
}
blocks-gravity = Gravity
blocks-gravity-value = { $value ->
    [none] None
    [instant] Instant (20G)
   *[other] Level { $value }
}
blocks-lock-delay = Lock delay
blocks-lock-delay-value = { $value } ms
blocks-entry-delay = Entry delay (ARE)
blocks-entry-delay-value = { $value } ms
blocks-previews = Previews
blocks-previews-value = { $value }
blocks-hold-rule = Hold
blocks-hold-rule-value = { $value ->
    [unlimited] Unlimited
    [off] Off
   *[once] Once a piece
}
blocks-randomiser = Randomiser
blocks-randomiser-value = { $value ->
    [bag14] Bags of 14
    [history] Few repeats
    [random] Fully random
   *[bag7] Bags of 7
}
blocks-garbage = Rising garbage
blocks-garbage-value = { $value ->
    [0] None
   *[other] Every { $value } s
}
blocks-messiness = Its hole moves
blocks-messiness-value = { $value }%
blocks-redo-faults = Redo a piece after a fault (unranked)
blocks-surge = Surge +{ $rows }
blocks-grade = Grade
blocks-next-grade = Next at { $points }
blocks-last-grade = Finish by 8:00 for GM
blocks-graded = Grade { $grade }
blocks-survived = Survived { $time }
blocks-rows-cleared = { $rows ->
    [one] 1 row cleared
   *[other] { $rows } rows cleared
}
blocks-pace-chart = Pieces/s, peak { $peak }
blocks-attack-chart = Attack/min, peak { $peak }
blocks-hold-is-off = this game has no hold, so it cannot start with a held piece
blocks-rows-not-offered = --rows is 20, 40 or 100 in sprint; 10, 18 or 100 in dig; 20, 40, 100, 150, 300 or 1000 in custom
blocks-level-reached = Level
