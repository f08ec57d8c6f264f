checkers-name = Chinese checkers
checkers-blurb = Hop your marbles across the star first.
checkers-tip = Choose a marble or hole, or click it
checkers-help-1 = On your turn, move one marble a step to an empty hole beside it…
checkers-help-2 = …or hop over a marble of any colour, and go on hopping as long as you like.
checkers-help-3 = The first to fill the opposite corner wins. Your goal wears your colour.
checkers-help-more =
    Click a marble, then a lit hole. If it could hop on, click that hole again or press Done to stop there. A double click or a drag makes the whole move at once, and a right click puts the marble back.

    Nobody can win by blocking: a full goal counts with nine of your own in it, or one after 40 moves. From then on, marbles must leave every corner but their goal.
checkers-mode-value = { $value ->
    [quick] Quick
    [puzzle] Puzzle
    [lesson] Lesson
   *[classic] Classic
}
checkers-seats = Players
checkers-seats-value = { $value ->
    [singles-3] 3 players
    [singles-4] 4 players
    [teams-4] 2 teams of two
    [singles-6] 6 players
    [teams-6] 3 teams of two
   *[singles-2] 2 players
}
checkers-hop = Hops
checkers-hop-value = { $value ->
    [double] Over one or two
    [long] Long hops
   *[near] Over a neighbour
}
checkers-blocking = Rules against blocking
checkers-blocking-value = { $value ->
    [false] Off
   *[true] On
}
checkers-rival-value = { $value ->
    [skill-1] Bot, skill 1
    [skill-2] Bot, skill 2
    [skill-3] Bot, skill 3
    [skill-4] Bot, skill 4
    [skill-5] Bot, skill 5
   [matched] Bot at your level
   *[person] Person
}
checkers-seat = { $seat ->
    [2] Blue
    [3] Yellow
    [4] Green
    [5] Purple
    [6] White
   *[1] Red
}
checkers-bot = bot { $skill }
checkers-turn = { $seat } to move
checkers-progress = { $home } home · { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
checkers-place = Place { $place }
checkers-has-resigned = Resigned
checkers-not-playing = Not playing
checkers-margin = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}, { $margin } behind
checkers-passed = { $seat } has no move, and passes.
checkers-finished = { $seat } is home!
checkers-resigned = { $seat } has resigned.
checkers-wins = { $seat } wins
checkers-team-wins = { $first } and { $second } win
checkers-drawn-repetition = Drawn by repetition
checkers-drawn-limit = Drawn after 200 moves
checkers-play-on = Play on for the places
checkers-no-marble = Pick one of your marbles first.
checkers-not-yours = That is another player's marble.
checkers-occupied = That hole is taken.
checkers-unreachable = No step or chain of hops leads there.
checkers-must-leave = After 40 moves, a marble that is still in a corner must move towards the centre.
checkers-corner-closed = After 40 moves, a marble may not enter any corner but its goal.

## The coach

checkers-review = Review
checkers-review-thinking = The coach is going over the game…
checkers-review-legend = Above the line, { $seat } is ahead.
checkers-review-mistake = Move { $number } cost about { $cost } moves
checkers-review-mistake-short = Move { $number }: −{ $cost }
checkers-review-show = Show the better one
checkers-review-clean = The coach found no costly move.
checkers-tasks = Lessons and puzzles
checkers-lessons = Lessons
checkers-puzzles = Puzzles: all home in…
checkers-puzzle-title = Puzzle { $level }
checkers-puzzle-text = { $obstacles ->
    [0] It cannot be done in fewer. Hop over your own marbles.
   *[other] It cannot be done in fewer. Blue marbles never move, and you may hop over them.
}
checkers-task-aim = All home in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
checkers-lesson-title = { $level ->
    [2] The hop
    [3] The chain
    [4] The ladder
    [5] The last marble
   *[1] The step
}
checkers-lesson-text = { $level ->
    [2] A marble may hop over any marble beside it, to the empty hole behind. Hop over the blue one.
    [3] After a hop you may hop again, in the same move. Pick up your marble: every hole that it can reach lights up.
    [4] Your own marbles make rungs too. First step the front marble into the gap in the ladder, so that the other can hop all the way home.
    [5] The mouth of the goal is full. Hop a marble deeper in first, to make room for the last one.
   *[1] Pick up your red marble, and put it in an empty hole beside it. Two such steps reach the red goal.
}
checkers-solved = All home!
checkers-out-of-moves = Out of moves
checkers-next-task = Next one
checkers-try-again = Try again
checkers-assist = a hint
checkers-touch-tip = Tap a marble and a lit hole, or drag it there.
checkers-touch-help = Tap a marble and then a lit hole, or drag the marble there. The nearest legal hole is taken. Tap far from any to put the marble back. Two fingers zoom and move the board.
checkers-solved-count = { $solved } of { $count } solved
checkers-mode-about = { $mode ->
    [quick] A small board with six marbles a side, for a short break.
    [puzzle] Bring every marble home in the fewest moves.
    [lesson] Learn to step, hop and build ladders.
   *[classic] Two to six players, people or bots.
}
checkers-match-about = The first move goes round from game to game. Each step of help is a head start of two moves.
checkers-premove-blocked = The move that you entered is no longer possible.
checkers-mode = Board
checkers-follow = Bots follow my rating
checkers-rating = Rating { $rating } · { $games ->
    [0] play a single bot, without hints or undo, to get rated
    [one] 1 rated game
   *[other] { $games } rated games
}
checkers-rating-change = Your rating: { $rating } ({ $change })
checkers-copy = Copy the game as text
checkers-copied = The game was copied as text.
checkers-paste = Paste a game
checkers-text = The game
checkers-text-empty = it has no moves
checkers-text-illegal = that move is not legal
checkers-text-other-code = this code is not for a game of checkers
checkers-outside-star = a marble is outside the small star
