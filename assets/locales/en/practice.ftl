blocks-learn = Practice
blocks-lessons = Lessons
blocks-puzzles = Puzzles
blocks-openers = Openers
blocks-solved-count = { $solved } of { $count } done
blocks-solved = Well done!
blocks-unsolved = Not this time
blocks-next-exercise = Next: { $title }
blocks-pieces-left = { $count ->
    [one] 1 piece left
   *[other] { $count } pieces left
}
blocks-no-solution = The goal is out of reach from here. Undo, or retry.
blocks-puzzle-title = Puzzle { $level }
blocks-goal-name = { $goal ->
    [quad] Quad
    [combo] Combo ×{ $count }
    [all-clear] All clear
    [spin] T-spin { $count }
   *[dig] Dig
}
blocks-goal = { $goal ->
    [quad] Clear four rows at once
    [combo] Clear with { $count } pieces in a row
    [all-clear] Empty the field
    [spin] Clear { $count } { $count ->
        [one] row
       *[other] rows
    } with a T-spin
    [dig] Clear all the grey rows
    [finesse] Follow the marks with the fewest keys
   *[follow] Follow the marks
}
blocks-lesson-title = { $level ->
   *[1] Hold
    [2] Hold and swap
    [3] Finesse: walls
    [4] Finesse: turns
    [5] T-spin double
    [6] Build the slot
    [7] T-spin triple
    [8] Downstack
    [9] Keep holes open
    [10] Combo
}
blocks-lesson-text = { $level ->
   *[1] The S is of no use here. Press Hold to set it aside, then stand the I in the gap.
    [2] Hold also changes the order. Set a piece aside, and hold again to bring it back.
    [3] Keep a key down to slide to the wall: that counts as one key. Near the middle, tap.
    [4] Turn the shorter way, never three times. Beside a wall, slide there and tap back.
    [5] Stand the T upright, soft drop it into the gap, then turn it under the roof.
    [6] A slot needs a roof. Hang the first piece over one side of the gap, then spin the T in.
    [7] Soft drop the T flat, slide it under the roof to the left, and turn it clockwise.
    [8] Fill the top hole first. Each clear uncovers the next.
    [9] What is left of a piece must not lie over a lower hole. Look down before you drop.
    [10] Clear only one row at a time, so that every piece has a row to finish.
}
blocks-opener-title = { $level ->
    [1] TKI
    [2] Perfect clear (PCO)
   *[0] Your fumen
}
blocks-opener-text = { $level ->
   *[1] A T-spin double from the first bag, for when the I comes early. Soft drop the T, then turn it in.
    [2] Six pieces leave a gap that the next bag often fills. This is one way.
}
fumen-follow = Paste a fumen to follow
fumen-no-pieces = this fumen has no piece that can be played
blocks-guide-too-long = an opener may have { $limit } pieces at most
blocks-guide-impossible = piece { $number } of the opener cannot rest in its place
blocks-exercise-is-fixed = a lesson, puzzle or opener has its own field and pieces; only opener takes a position, which must be a fumen
blocks-nothing-to-solve = in blocks only a puzzle, or a lesson without marks to follow, can be solved; try --mode puzzle --level 1
blocks-bot-cannot-practise = the bot plays no lesson, puzzle or opener, and does not take --redo-faults
blocks-review = Review
blocks-review-thinking = The bot is going over your pieces…
blocks-review-clean = The bot found no costly placement.
blocks-review-piece = Piece { $number } · { $time }
blocks-review-played = You played
blocks-review-better = Better
blocks-review-show = Show in the replay
blocks-flaw-top-out = This ended the game.
blocks-flaw-holes = { $count ->
    [one] This covered an empty cell.
   *[other] This covered { $count } empty cells.
}
blocks-flaw-spin = A spin was ready.
blocks-flaw-rows = { $rows ->
    [one] A row could have been cleared.
   *[other] { $rows } rows could have been cleared.
}
blocks-flaw-shape = This left a stack that the next pieces fit badly.
retry-recorded = That run was recorded, with its replay.
blocks-missing-keys = Player 2 has no key for: { $controls }. Choose some in Controls, or use a pad.
