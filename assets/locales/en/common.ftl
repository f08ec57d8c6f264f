verbatim = { $text }
two-sentences = { $first } { $second }
recess = Recess
window-title = Recess 课间
tagline = Four classic games for a short break
on = On
off = Off
cancel = Cancel
you = You
dealing = Dealing…
next-level = Next level
play-again = Play it again

## Menu

continue = Continue
continue-mode = Continue: { $mode }, { $time }
unfinished-game = Unfinished: { $mode }, { $time } in.
new-game = New game
setup = Options
help = Help
help-title = { $game }: how to play
help-more = Good to know
about = About
about-version = Version { $version }
about-what = Lianliankan, falling blocks, Snake and Chinese checkers. Free software, under the MIT or Apache 2.0 licence.
about-credits = Built with Bevy. The art and music were made for Recess; the instruments come from the MuseScore_General SoundFont, by Frank Wen, Michael Cowgill, S. Christian Collins and others (MIT).
about-saves = Your games and settings are in { $folder }

## In a game

score = Score
level = Level
time = Time
rival-ahead = { $points } ahead of your best
rival-level = Level with your best
rival-behind = { $points } behind your best
paused = Paused
resume = Resume
restart = Restart
give-up = Give up
give-up-title = Give up?
give-up-question = This game ends for you, and counts as lost.
give-up-cancel = Don't give up
save-and-leave = Save and leave
replace-title = Start a new game?
replace-question = It would replace your unfinished game of { $game }, { $time } in.
replace-keep = Keep the unfinished game
replace-confirm = Replace it
sound-on = Sound on
pad-disconnected = A pad was disconnected, so the game is paused.
sound-off = Sound off

## Results

game-over = Game over
celebrate-win = Well done!
celebrate-record = New record!
celebrate-level = Level { $level }
stop-here = Stop here
same-deal = Same deal again
watch-replay = Watch the replay
to-menu = Main menu
go-back-seconds = Go back five seconds
go-back-moves = Go back a few moves
your-name = Your name
nameless = No name
new-hero = New hero: level { $level }!
placed = No. { $place } on the hero board
unranked = unranked
unranked-because = Unranked: { $reason ->
    [position] it was played on a map of its own
    [options] it was played with custom rules
    [rewound] it was rewound
    [undo] a move was undone
   *[items] a hint or a shuffle was used
}.
result-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
result-moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
result-outcome = { $outcome ->
    [Won] Won
    [Drawn] Drawn
   *[Lost] Lost
}

## Hero board and statistics

records = Hero board
records-none = Nothing here yet. Finish a game, and it will be.
hero = { $name } reached level { $level } of Classic on { $date }
hero-none = The record in Classic is level 1. Pass it to put your name here.
statistics = Statistics
statistics-games = Games
statistics-best = Best
statistics-mean = Average
statistics-time = Time played
statistics-in-points = Score, game by game. Hollow bars are unranked.
statistics-in-time = Time, game by game. Hollow bars are unranked.
statistics-in-moves = Moves to win, game by game. Hollow bars are unranked.

## Replays

replays = Replays
replays-none = Every game that you finish is recorded here.
replays-page = Page { $page } of { $pages }
replays-note = Records and starred games are kept for good, with the latest 200 others. To watch an exported replay, open its file.
replay-position = { $at } / { $end }
exported = Exported to { $path }
replay-missing = That replay's file is gone.
replay-unreadable = That file cannot be watched: { $cause }
play-from-here = Play from here
play-from-earlier = The game is over here. Go back a little first.

## Daily games and deal codes

daily = Daily games
daily-about = Everybody gets the same deals today. Finish any one to keep your streak.
daily-streak = { $days ->
    [0] No streak yet
    [one] A streak of 1 day
   *[other] A streak of { $days } days
}
daily-waiting = Not played today
daily-best = Today's best: { $result }
daily-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
daily-weekday = { $day ->
    [1] Mo
    [2] Tu
    [3] We
    [4] Th
    [5] Fr
    [6] Sa
   *[7] Su
}
code = Deal code
code-about = Every game shows its code when it is paused or over. Enter a code or a shared link here to play the same deal.
code-line = Deal { $code }
code-copied = The code is on the clipboard.
code-not-copied = The clipboard could not be reached.
code-paste = Paste and play
code-play = Play this deal
code-nothing-to-paste = There is no code on the clipboard.
code-mistyped = That is not a deal code. Look for a letter that is wrong or missing.
code-newer = That code needs a newer version of Recess.

## Settings

settings = Settings
language = Language
language-no-font = Chinese needs a font that this computer lacks. Install Noto Sans CJK (the package fonts-noto-cjk on Debian and Ubuntu), then start Recess again.
theme = Theme
theme-value = { $value ->
    [contrast] High contrast
    [light] Light
   *[dark] Dark
}
own-tiles-how = For tiles of your own, put a folder of pictures (PNG, JPEG, WebP, GIF or BMP) in { $folder }
own-tiles-few = { $folder } has { $count } of the 36 pictures of a set. The other tiles keep their usual ones.
own-tiles-skipped = Skipped { $count } that could not be read as pictures, or that repeat another picture: { $names }
tile-set = Lianliankan tiles
tile-set-value = { $value ->
    [animals] Animals
    [mahjong] Mahjong
   *[food] Fruit and food
}
symbols = Symbols on marbles and blocks
text-size = Text size
text-size-value = { $value ->
    [large] Large
    [largest] Largest
   *[normal] Normal
}
reduced-motion = Reduced motion
mute = Mute
effects-volume = Effects volume
music = Music
music-volume = Music volume
full-screen = Full screen
vsync = Vsync

## Controls

controls = Controls
controls-general = General
controls-first = Key set 1
controls-second = Key set 2
controls-pad = Pad
controls-reset = Reset these
controls-clash = { $key } is also bound to “{ $other }”.
controls-press-key = Press a key for “{ $control }”. Delete clears it, and Esc keeps it.
controls-press-button = Press a gamepad button for “{ $control }”. Delete clears it, and Esc keeps it.
controls-clear = Clear
controls-keep = Keep
control-pause = Pause
control-help = Help
control-mute = Mute
control-full-screen = Full screen
control-up = Up
control-down = Down
control-left = Left
control-right = Right
control-pick = Pick
control-cancel = Let go
control-done = Done
control-undo = Undo
control-hint = Hint
control-shuffle = Shuffle
control-turn = Turn
control-turn-too = Turn (another key)
control-turn-back = Turn anticlockwise
control-soft-drop = Soft drop
control-hard-drop = Hard drop
control-speed = Next speed
control-hold = Hold
control-half-turn = Half turn
control-sweep = Find a way to empty the field
control-redo = Redo
control-rescue = Back to a board that can be cleared
control-bomb = Bomb
control-fog = Send fog
control-autopilot = Autopilot
key-name = { $key ->
    [ArrowUp] ↑
    [ArrowDown] ↓
    [ArrowLeft] ←
    [ArrowRight] →
    [Escape] Esc
    [ShiftLeft] Left Shift
    [ShiftRight] Right Shift
    [ControlLeft] Left Ctrl
    [ControlRight] Right Ctrl
    [AltLeft] Left Alt
    [AltRight] Right Alt
   *[other] { $key }
}
pad-name = { $button ->
    [South] Pad A
    [East] Pad B
    [West] Pad X
    [North] Pad Y
    [DPadUp] Pad ↑
    [DPadDown] Pad ↓
    [DPadLeft] Pad ←
    [DPadRight] Pad →
    [LeftTrigger] Pad LB
    [RightTrigger] Pad RB
    [LeftTrigger2] Pad LT
    [RightTrigger2] Pad RT
    [LeftThumb] Pad L3
    [RightThumb] Pad R3
   *[other] Pad { $button }
}
control-retry = Retry
controls-extra = Extra key
controls-presets = Ready-made keys
