link-name = Lianliankan
link-blurb = Join matching tiles before the time runs out.
link-tip = Click two matching tiles, or move
link-help-1 = Pick two tiles with the same picture. They vanish if a line with at most two turns can join them.
link-help-2 = The line needs empty cells, and may run round the outside of the board. Three turns are too many.
link-help-3 = Match again within two seconds to build a combo. A match scores 10 times the combo.
link-help-more =
    Classic has ten levels, each 10 seconds shorter than the last, and every match adds 3 seconds. Pocket is one board in three minutes.

    Each level gives three hints and three shuffles. Every 10th match of a combo earns a hint, and every 20th a shuffle too.

    Every deal can be cleared, and a board with no move shuffles itself. A right click lets go of a tile.
link-mode = Mode
link-mode-value = { $value ->
    [pocket] Pocket
   *[classic] Classic
}
link-level = Start at
link-level-value = Level { $value }
link-shift = After a match
link-shift-value = { $value ->
    [down] Tiles fall
    [up] Tiles rise
    [left] Tiles slide left
    [right] Tiles slide right
    [apart-v] Rows part
    [together-v] Rows close in
    [apart-h] Columns part
    [together-h] Columns close in
    [shear-h] Rows shear
    [shear-v] Columns shear
   *[none] Tiles stay
}
link-combo = Combo
link-reward-hint = Your combo earned a hint!
link-reward-both = Your combo earned a hint and a shuffle!
link-shuffled = No move was left, so the tiles were shuffled.
link-swept = The last tiles could be joined nowhere. The board counts as cleared.
link-level-cleared = Level { $level } cleared!
link-all-cleared = All cleared!
link-time-up = Time is up
link-next-level = Next level
