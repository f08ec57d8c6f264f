## Where

fault-on-line = { $file }, line { $line }: { $cause }
fault-in-file = { $file }: { $cause }
standard-input = standard input

## Files

io-not-found = there is no such file or folder
io-full = the disk is full
io-denied = it is read-only, or permission is lacking
io-too-large = it is larger than the limit of 16 MiB, or 1 GiB for a replay file
io-folder = it is a folder, not a file
io-not-folder = a file is where a folder should be
io-other = the system reports “{ $detail }”
file-damaged = the file is cut short or damaged ({ $detail })
file-newer = it was written by a newer version of Recess
replay-false = the actions in this replay do not lead to its recorded result
replay-too-long = a replay may have at most 1 GiB and 100 million steps, and one of Snake 30 days
unknown-dealer = dealer { $dealer } needs a newer version of Recess
unknown-rules = version { $rules } of the rules needs a newer version of Recess
store-set-aside = { $file } is damaged, at line { $line }. What could not be read is kept as { $kept }, and everything else has loaded.
store-damaged = { $file } is damaged, at line { $line }. It is left as it is.
store-set-aside-several = Some files are damaged. Everything else has loaded, and they are kept as { $kept }.
store-newer = { $file } is from a newer version of Recess. It is left as it is, and what belongs in it will not be saved.
store-failed = Cannot save in { $folder } ({ $file }): { $cause }. You can play on, and Recess keeps trying.
store-gave-up = Cannot read or write { $file } in { $folder }: { $cause }.
store-conflict = Another Recess window has changed { $file }. Both are kept: this one as { $saved }.
store-recovered = Saving works again, and everything is saved.

## This computer

no-display = No display could be opened. Start Recess from a desktop (X11 or Wayland); on Debian and Ubuntu it needs libxkbcommon-x11-0, libxcursor1 and libxi6. Without a desktop, install xvfb and use xvfb-run.
no-graphics = No graphics driver was found. Install a Vulkan driver: on Debian and Ubuntu, libvulkan1 and mesa-vulkan-drivers, which work without a graphics card too.
no-graphics-driver = No usable graphics driver was found. Install the newest one from the maker of your graphics card.
no-data-folder = There is no home folder to save in. Name a folder with --saves.
window-failed = The window stopped because of an error.

## Options

no-such-screen = { $game } has no such screen
option-range = { $option } must be from { $least } to { $most }
option-with-position = { $option } cannot be used with --position, which has a size of its own
option-needs-mode = { $option } needs --mode { $mode }
option-not-for-game = { $game } has no option { $option }
command-not-for-game = { $command } is not for { $game }; it takes { $known }
unknown-mode = there is no mode “{ $mode }”; this game has { $known }
bad-queue = --queue has “{ $symbol }”, which is none of I O T L J S Z
standard-input-twice = standard input can serve --position or --script, not both

## Positions

bad-symbol = “{ $symbol }” is none of { $allowed }
board-too-large = a board may be at most { $limit }×{ $limit }
row-length = this row has { $found ->
    [one] 1 cell
   *[other] { $found } cells
}, where { $expected ->
    [one] 1 was
   *[other] { $expected } were
} expected
position-gaps = the spaces or empty cells here may be gaps in the board; type “.” for each empty cell
position-empty = the position has no rows
link-no-tiles = the board has no tiles
link-mixed-map = a map has only ? and special tiles, and a board has only letters and digits
link-odd-cells = { $count ->
    [one] 1 cell
   *[other] { $count } cells
} cannot be dealt in pairs: the number is odd
link-undealable = the walls or special tiles of this map leave no way to clear it
link-journey-fixed = the journey takes only --level and --seed
link-odd-kind = there is an odd number of { $kind } tiles
blocks-too-tall = a field may have at most { $limit } rows
snake-two-heads = there is a second head
snake-many-heads = there are more than { $most } heads
snake-maze-size = a maze has a size of its own, and takes no --size
snake-loose-segment = the segment in column { $column } does not lead to the head
snake-unpaired-portal = portal { $digit } must appear exactly twice
snake-no-room = there is no room for a snake of length { $length }
checkers-seat-count = --seats must be 2, 3, 4 or 6
checkers-teams-need-seats = --teams needs 4 or 6 seats
checkers-too-many-holes = there are more than 121 holes
checkers-too-few-holes = { $found ->
    [one] there is 1 hole
   *[other] there are { $found } holes
}, where 121 were expected
checkers-no-such-seat = there is a marble of seat { $seat }, but --seats is { $seats }
checkers-too-many-marbles = seat { $seat } has more than { $most } marbles
checkers-colour-twice = two seats have one colour
checkers-task-fixed = a puzzle or a lesson takes only --level
checkers-no-marbles = the board has no marbles

## Scripts

script-operands = “{ $action }” takes { $expected ->
    [0] nothing
    [one] 1 value
   *[other] { $expected } values
} after it, and this line has { $found }
script-number = “{ $word }” is not a whole number
script-unknown = “{ $word }” is none of { $known }
script-seat = “{ $word }” is not the number of a seat
script-wait = “{ $word }” is not a whole number of milliseconds from 0 to { $limit }
store-browser-full = This browser's storage is full, so nothing new is saved. Free some space, or export your data in Settings. Recess keeps trying.
store-browser-refused = This browser does not let Recess save, so your games are lost when the page closes. You can export them in Settings.
hint-script-refused = the rules refuse { $count } of its actions, so it does not lead to a position to advise on
