# The language's own name for itself.
language-name = English
language-of-system = As the system
game-speed = Game speed
game-speed-about = Slows every game with a clock, except in a room. A slowed game is unranked.
unranked-slowed = Unranked: it was played below full speed.
dead-zone = Stick dead zone
mouse-buttons = On-screen buttons for the mouse

## Names that only a screen reader says

board-name = { $game } board
board-keys = { $read } reads the position, and { $help } lists the keys.
blocks-aim-name = Attack player { $seat }
blocks-speed-name = Speed { $speed }
blocks-trial-name = Well for trying the handling
checkers-colour-of = Colour of player { $seat }: { $colour }
controls-unbound = not set
daily-month-name = Month
locked-name = locked
map-canvas = Map
map-size-name = Size
match-seat-name = Player { $seat }
online-mute-member = Mute { $name }
records-table-name = Table
replay-seek-name = Position in the replay
replays-page-name = Page
solved-name = solved
stars-name = { $count } of 3 stars
touch-size-name = Buttons

## Reading a board

control-read-position = Read the position
control-read-next-row = Read rows downward
control-read-previous-row = Read rows upward
control-read-moves = Read the legal moves
control-read-last-move = Read the last move
control-type-move = Type a move
typed-move = Your move, such as { $example }
typed-move-unclear = Type two places, such as { $example }.
typed-move-off-board = { $cell } is not on the board.
read-row = Row { $row }: { $contents }
read-run = { $first } to { $last } { $contents }
read-cell = { $cell } { $contents }
read-empty = empty
read-hint = Hint: { $from }, { $to }
read-no-move-yet = There has been no move yet.
read-undone = Undone
read-redone = Redone
checkers-read-lifted = { $cell } picked up
checkers-read-target = to { $cell }
checkers-read-hopped = At { $cell }. Hop on, or end the move here.
checkers-read-move = { $seat }: { $from } to { $to }
checkers-read-moves = { $from } to { $targets }
checkers-read-seat = { $seat }: { $standing }, on { $holes }
checkers-read-seat-gone = { $seat }: { $standing }
checkers-read-wait = It is not your turn.
link-read-tile = { $special ->
    [ice] frozen { $face }
    [hidden] face down
    [lock] locked { $face }
    [key] { $face } with a key
    [timed] { $face }, freezing in { $matches }
    [joker] joker
   *[plain] { $face }
}
link-read-photo = picture { $number }
link-read-words = says { $words }
link-read-wall = wall
link-read-fog = fog
link-read-selected = { $tile }, selected
link-read-deselected = Selection cleared
link-read-size = The board runs from A1 to { $last }
link-read-pair = { $from } and { $to }
link-read-matched = { $from } and { $to } cleared
link-read-blocked = No path joins { $from } and { $to }.
link-read-no-pair = { $from } and { $to } are not a free pair.
link-read-no-tile = There is no tile on { $cell }.
link-read-slid = The tiles have moved
link-read-shuffled = Shuffled
link-read-stuck = No pair can be joined.
link-read-timed = Pairs are read out only when you play alone, without a time limit.
link-read-more = and { $count } more
earned-name = earned
