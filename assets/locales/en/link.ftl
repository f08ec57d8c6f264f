link-name = Lianliankan
link-blurb = Join matching tiles before the time runs out.
link-tip = Move the cursor, or click the tiles
link-help-1 = Pick two tiles with the same picture. They vanish if a line with at most two turns can join them.
link-help-2 = The line needs empty cells, and may run round the outside of the board. Three turns are too many.
link-help-3 = Match again within two seconds to build a combo. A match scores 10 times the combo.
link-help-more =
    Classic has ten levels, each 10 seconds shorter than the last, and every match adds 3 seconds. Pocket is one board in three minutes.

    Each level gives three hints and three shuffles. Every 10th match of a combo earns a hint, and every 20th a shuffle too.

    Every deal can be cleared, and a board with no move shuffles itself. A right click lets go of a tile.

    Relaxed has no clock, and undo without limit. Journey is a road of picture boards, with stars for speed. In a Race, combos also earn a fog to send and a bomb that removes the selected tile with its twin.

    With Slide to match, a tile may also slide into line with its twin, pushing the tiles in front of it into empty cells.
link-mode = Mode
link-mode-value = { $value ->
    [pocket] Pocket
    [relaxed] Relaxed
    [journey] Journey
    [race] Race
    [coop] Together
    [arcade] Arcade
    [endless] Endless
    [study] Study
    [map] Own map
   *[classic] Classic
}
link-level = Start at
link-level-value = Level { $value }
link-shift = Movement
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
   [push] Slide to match
   *[none] Tiles stay
}
link-combo = Combo
link-reward = Your combo earned { $item ->
    [both] a hint and a shuffle
    [shuffle] a shuffle
    [bomb] a bomb
    [fog] a fog
   *[hint] a hint
}!
link-shuffled = No move was left, so the tiles were shuffled.
link-swept = The last tiles could be joined nowhere. The board counts as cleared.
link-level-cleared = Level { $level } cleared!
link-all-cleared = All cleared!
link-time-up = Time is up
link-mode-about = { $mode ->
    [journey] A road of picture boards, with stars for speed.
    [arcade] Eleven levels, each with new tiles that move in a new way. Spare time becomes points.
    [endless] The board refills. Every match adds time, but less and less.
    [study] Match words to pictures, characters to pinyin or sums to answers. Teachers can add lists.
    [pocket] One tall board in three minutes.
    [relaxed] No clock to beat. Undo, hints, shuffles and the lamp are free, and make the game unranked.
    [race] You and a bot get the same deal. Combos earn hints, shuffles, bombs and fog.
   *[classic] Ten levels, each with less time than the last.
}
link-size = Board
link-size-value = { $value }
link-grade = Deal
link-grade-value = { $value ->
    [easy] Easy deal
    [hard] Hard deal
   *[normal] Normal deal
}
link-rival = Rival
link-rival-value = { $value ->
    [steady] Steady bot
    [quick] Quick bot
   *[slow] Slow bot
}
link-lamp = Lamp: can it still be cleared?
link-lamp-says = { $lamp ->
    [clearable] This board can still be cleared.
    [spoiled] This board can no longer be cleared.
    [unsure] Not sure whether this board can be cleared.
   *[looking] Looking ahead…
}
link-stuck = No move is left.
link-go-back = Go back { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
link-fogged = Your rival has sent a fog!
link-race-won = You won the race!
link-race-lost = The bot was faster
link-map-good = { $count } tiles, and it can be cleared.
link-assist = the lamp or the list of pairs
link-touch-tip = Tap two matching tiles. Pinch to zoom.
link-touch-help = Tap two matching tiles. Spread two fingers to zoom in, and then drag to move the board.
link-match-about = { $mode ->
    [coop] Two players clear one board together. Each step of help is four bombs and four hints.
   *[race] Everybody gets the same deal, and the first to clear it wins. Combos earn items. Each step of help is four bombs and four hints.
}
link-tiles-left = { $tiles } tiles left
link-coop-no-shift = --shift cannot be used in coop
link-special = { $special ->
    [hidden] A hidden tile turns over when one of its sides is free.
    [lock] The locks open when every key is gone.
    [key] Remove every key to open the locks.
    [timed] Match a timed tile before its count reaches 0, or it freezes and costs 10 seconds.
    [joker] A joker matches any tile. The other joker then takes that picture.
   *[ice] Ice thaws when a tile beside it is matched.
}
link-timeout = A timed tile ran out and froze.
link-time-bonus = Time bonus
link-jokers = a map has two jokers or none
link-specials-too-large = a map with special tiles has at most { $limit } cells
link-arcade-fixed = --shift and --position cannot be used in arcade
link-study-fixed = --size cannot be used in study
words = Study lists
words-name = { $list ->
    [chinese] Chinese words and pictures
    [pinyin] Characters and pinyin
    [sums] Adding and taking away
    [times] Times tables
   *[english] English words and pictures
}
words-count = { $pairs ->
    [one] 1 pair
   *[other] { $pairs } pairs
}
words-paste = Paste a list
words-how = To add a list, copy two columns from a spreadsheet, with no headings, or save them as CSV in UTF-8. An entry such as [cat] or [apple] shows that picture.
words-added = The list was added.
words-file = The list
words-empty = it has no pairs
words-columns = a row must have exactly two columns
words-too-long = an entry has at most { $limit } characters
words-too-many = a list has at most { $limit } pairs
