blocks-name = Falling blocks
blocks-blurb = Turn the pieces, fill the rows, keep the stack low.
blocks-tip = Move
blocks-help-1 = Move and turn each tetromino as it falls. It locks when it can fall no further.
blocks-help-2 = A full row vanishes. One to four rows at once score 100, 300, 500 and 800.
blocks-help-3 = The game ends when the stack reaches the top row.
blocks-help-more =
    Soft drop moves the piece one row and never locks it. Hard drop locks it at once.

    Pieces fall faster from 1,000 points, and much faster above 3,000. You can choose a higher speed at any time, beside the well.

    How a held key repeats is set under Options.
blocks-mode-value = Classic
blocks-level = Speed
blocks-level-value = Speed { $value }
blocks-das = Delay before repeat (DAS)
blocks-das-value = { $value } ms
blocks-arr = Repeat interval (ARR)
blocks-arr-value = { $value } ms
blocks-next = Next
blocks-rows = Rows
