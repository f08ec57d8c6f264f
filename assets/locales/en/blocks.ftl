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
blocks-das-value = { $value } ms
blocks-arr = Repeat interval (ARR)
blocks-arr-value = { $value } ms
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
    [map] Own field
   *[classic] Classic
}
blocks-mode-about = { $mode ->
    [marathon] 150 rows, a level faster every ten. Then play on if you dare.
    [sprint] 40 rows as fast as you can, with splits against your best.
    [ultra] The best score in two minutes.
    [dig] Dig through 18 rows of garbage against the clock.
    [zen] Nothing falls until you say. Undo, ask the bot, or search for a way to empty the field.
    [versus] First to three rounds, on the same pieces. A second player has the second set of keys, or a pad.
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
blocks-handling-about = Try it in the field: click it or go on past the last row, then hold Left, Right or Down. Enter drops the piece, and Up comes back here. Changes apply from your next game.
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
    [cw] Turn
    [ccw] Turn back
   *[drop] Drop
}
blocks-hold-down = { $key ->
    [right] Hold Right
   *[left] Hold Left
}
blocks-spin = { $spin ->
    [mini] Mini spin
   *[full] T-spin
}
blocks-cleared = { $rows ->
    [1] Single
    [2] Double
    [3] Triple
   *[other] Quad
}
blocks-back-to-back = Back to back
blocks-combo = Combo ×{ $count }
blocks-emptied = All clear!
blocks-sweep = All clear
blocks-sweep-found = The field can be emptied with { $count } pieces. Follow the marks.
blocks-sweep-none = The pieces in sight cannot empty the field within four rows.
blocks-sweep-unsure = No way to empty the field was found in time.
blocks-coach = Bot's choice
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
blocks-touch-help = Drag sideways to move the piece, and down to lower it. Tap to turn it, or tap at the left to turn it back. Flick down to drop it, and up to hold it. Touch controls, on the pause screen, offers buttons.
blocks-split = { $rows } rows
blocks-match-about = { $mode ->
    [sprint] The first to clear 40 rows wins. Each step of help takes off eight.
    [dig] The first to dig through 18 rows wins. Each step of help takes off three.
   *[versus] Clears send garbage to your target, and the last one left wins. Each step of help stops a quarter of what comes in.
}
blocks-rows-to-go = { $rows } to go
blocks-rows-sent = { $rows ->
    [one] 1 row sent
   *[other] { $rows } rows sent
}
control-target = Next target
