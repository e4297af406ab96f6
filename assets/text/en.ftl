### English. To add a language, copy this file to its tag, such as de.ftl, and translate it.
### In a menu, & stands before the mnemonic.

language-name = English
title = Minesweeper
verbatim = { $text }
sentence = { $text }
list-comma = { $list }, { $item }
list-and = { $list } and { $item }
yes = yes
no = no
on = on
off = off
ok = OK
cancel = Cancel
close = Close
level = { $level ->
   *[beginner] Beginner
    [intermediate] Intermediate
    [expert] Expert
}
outcome = { $outcome ->
    [win] Won
    [loss] Lost
   *[unfinished] Unfinished
}
aid = { $aid ->
   *[hint] hint
    [odds] odds
    [undo] undo
    [auto-play] auto-play
    [xyzzy] xyzzy
    [seed] seed
    [known-board] known board
    [recovered] going back to an earlier save
}

## Menus

menu-game = &Game
menu-new = &New
menu-beginner = &Beginner
menu-intermediate = &Intermediate
menu-expert = &Expert
menu-custom = &Custom...
menu-marks = &Marks (?)
menu-color = Co&lor
menu-sound = &Sound
menu-best-times = Best &Times...
menu-exit = E&xit
menu-extras = E&xtras
menu-hint = &Hint
menu-odds = O&dds
menu-auto-play = &Auto-play
menu-flag-mode = &Flag Mode
menu-pause = &Pause
menu-verdict = Wh&y Did I Lose?
menu-undo = &Undo
menu-retry = &Retry This Board
menu-watch = &Watch Replay
menu-save = Sa&ve As...
menu-statistics = &Statistics...
menu-open = &Open...
menu-import = &Import...
menu-paste = &Paste
menu-import-folder = Import &Folder...
menu-copy-link = &Copy Link
menu-copy-position = &Copy Position
menu-learn = &Learn
menu-practice = &Practice...
menu-analyse = &Analyse Position
menu-play-from-here = Play &From Here
menu-options = Op&tions...
menu-leave-mode = &Back to My Game
menu-this-game = This &Game
menu-files = &Files
menu-zoom = &Zoom
menu-zoom-in = Zoom &In
menu-zoom-out = Zoom &Out
menu-zoom-to = { $zoom }×
menu-full-screen = &Full Screen
menu-help = &Help
menu-contents = &Contents
menu-about = &About Minesweeper...

## Dialogs

custom-title = Custom Field
custom-height = &Height:
custom-width = &Width:
custom-mines = &Mines:
bad-width = the width must be from 1 to 255, not “{ $value }”.
bad-height = the height must be from 1 to 255, not “{ $value }”.
bad-mines = this field takes from 0 to { $most } mines, not “{ $value }”.
bad-level = “{ $value }” is not beginner, intermediate, expert or a board such as 30x16/170.
name-prompt =
    You have the fastest time
    for { $level } level.
    Please enter your name.
name-title = Best Time
your-name = Your name
anonymous = Anonymous
best-times-title = Fastest Mine Sweepers
best-times-rule = First click: { $rule }
best-level = { $level }:
best-seconds = { $seconds } seconds
best-row = { $level } { $time }, { $name }
reset-scores = &Reset Scores
reset-question = Reset these three times? Your games stay in Statistics.
reset = Reset
options-title = Options
option-zoom = &Zoom
option-zoom-menus = Enlarge menus and dialogs too
option-theme = &Theme
theme-classic = Classic
theme-dark = Dark
theme-high-contrast = High contrast
option-language = &Language
language-system = System
option-first-click = &First click
rule = { $rule ->
    [opening] Opening
    [no-guess] No guessing
    [no-guess-easy] No guessing, easy
    [no-guess-medium] No guessing, medium
    [no-guess-hard] No guessing, hard
   *[safe] Safe
}
option-grade = G&rade
grade = { $grade ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
   *[any] Any
}
option-grade-help = { $grade ->
    [easy] One number at a time clears the board.
    [medium] Somewhere two numbers have to be taken together.
    [hard] Somewhere two numbers are not enough.
   *[any] How hard a no-guess board is.
} Each grade has its own best times.
option-figures = Fi&gures
figures-never = Never
figures-after = After a game
figures-live = Live
option-one-button = &One button
option-click-chords = A click on a number chords
option-flag-button = Show a button for flag mode
option-help-keys = H and O give a hint and the odds
option-keys = &Keys
zoom-automatic = Auto
option-zoom-help = Ctrl with plus, minus or the wheel goes in quarters. F11 fills the screen.
option-zoom-menus-help = Their text grows with the zoom.
option-theme-help = The colours of the board, the menus and the dialogs.
option-language-help = System follows the language of your desktop.
option-first-click-help = { $rule ->
    [opening] The first click always opens an area.
    [no-guess] Logic alone clears every board.
   *[safe] The first click is never a mine, as in the original.
} { $playing ->
    [1] It holds from the next game.
   *[0] {""}
}
option-figures-help = A side panel with the time, the clicks and the speed of play.
option-click-chords-help = It opens the cells around the number, once its flags are placed.
option-flag-button-help = In flag mode a left click marks a cell. G switches it too.
option-help-keys-help = Either costs a game its best time. The Extras menu has them anyway.
column-rule = First click
flag-mode = Flag mode
deal-no-room = There are too many mines to keep the first cell and its neighbours clear.
deal-not-found = No board that needs no guess was found with this many mines.
deal-ordinary = &Ordinary Board
try-again = &Try Again
dealing = Looking for a board that needs no guess. F2 cancels.
working = Working…
files-games = Replays and boards
no-file-dialog = No file dialog can open, because neither a desktop portal (xdg-desktop-portal) nor zenity is installed. Install one, or drop the file on this window.
about-title = About Minesweeper
about =
    Minesweeper (winmine) { $version }
    By the winmine authors. Free software under the MIT licence.
    Modelled on the Minesweeper of Windows XP, by Robert Donner and Curt Johnson.
    Fonts cut from Liberation Sans and Noto Sans CJK, under the SIL Open Font License.

## Help. Each line is a term, a bar, and what the term means.

help-title = Minesweeper Help
help-playing-tab = &Playing
help-keys-tab = &Keys
help-extras-tab = E&xtras
help-playing =
    The aim | Open every cell that hides no mine. The first click is always safe.
    Numbers | A number counts the mines in the eight cells around it.
    Left click | Opens a cell.
    Right click | Places a flag, then a question mark, then clears the cell.
    Both buttons | On a number with as many flags around it, opens its other neighbours. This is a chord. The middle button and Shift+click chord too.
    The face | Starts a new game.
    Counters | On the left, mines minus flags. On the right, seconds.
    Touch | A long touch marks a cell.
    Closing | An unfinished game is there again at the next start.
key-space = Space
key-move = Move the cursor; with Shift, five cells
key-open = Open the cell, or chord on a number
key-chord = Chord
key-next-number = Next unfinished number; with Shift, the one before
key-read-around = Have a screen reader read out the neighbours
key-open-pointed = Open or chord the cell under the pointer
key-mark-pointed = Mark the cell under the pointer
key-levels = Beginner, Intermediate, Expert
key-menus = Open the menus, as Alt with a letter does
key-escape = Dismiss a menu, dialog, hint or replay; otherwise minimise
key-replay-play = In a replay: play or pause
key-replay-step = In a replay: one move back or on
key-replay-speed = In a replay: faster or slower
key-replay-guess = In a replay: the next guess; with Shift, the one before
key-play-again = After a game: play again, or quit
key-dismiss = Dismiss a hint
help-extras =
    Hint | Ask once to hear whether a safe move exists, twice for the numbers to look at, three times for the cell and the reason. Letters on the board tie the words to the cells, and Next goes on a step.
    Learn | Practice has lessons and your own mistakes. Analyse Position opens a board that you can paint.
    Odds | Each covered cell's exact risk in per cent. A tick is safe; an exclamation mark is a mine.
    After a loss | Extras says whether it was a mistake or bad luck, and can undo it.
    Best times | A game with a hint, odds, undo, auto-play or a known board sets none.
    First click | In Options: safe, always an opening, or a board that needs no guess. Each has its own best times.
    Replays | Every game is kept in Statistics. On the seek bar, a triangle is a needless guess and a ring a forced one; choose one for the reason.
    Import | Replays by the file or the folder, another games.sqlite, and best times from the original and other programs.

## Play, as it is announced

place = R{ $row }C{ $col }
cell-state = Row { $row }, column { $col }: { $state }
tile-covered = covered
tile-flag = flag
tile-question = question mark
tile-open = { $number ->
    [0] blank
   *[other] { $number }
}
tile-mine = mine
tile-blasted = exploded mine
tile-wrong-flag = wrong flag
field = Minefield, { $width } columns by { $height } rows
face = { $face ->
    [cool] New game (you won)
    [dead] New game (you lost)
   *[other] New game
}
mines-left = Mines left: { $left }
timer = Seconds: { $seconds }
mark = Mark
click-marks = A click marks the cell
marked = { $cell }. Mines left: { $left }.
opened = { $count ->
    [1] { $cell }.
   *[other] { $count } cells opened. { $cell }.
}
neighbour = { $key ->
    [1] above left
    [2] above
    [3] above right
    [4] left
    [6] right
    [7] below left
    [8] below
   *[9] below right
} { $state }
around = { $cell }. Around it: { $neighbours }. Mines left: { $left }.
you-won = You won in { $time } seconds.
you-lost = You hit a mine. Game over.
paused = Paused. Click or press P to go on.
resumed = Play goes on.
undone = The last move is taken back.
own-game-waits = Another game waits. F2 gives this one up and goes back to it.
oldest-game-abandoned = At most { $count } games can wait. The oldest is now in Statistics, as unfinished.
analysis-is-hint = This position is from your game in progress, so analysing it counts as a hint. That game now sets no best time.
no-best-time = This win sets no best time, because it had help: { $aids }.

## Hints

position-impossible = No layout of mines fits these numbers and this mine total.
position-too-hard = This position is too hard to work out exactly within the work limit.
hint-first-click = The first click is always safe: open any cell.
hint-finished = Every covered cell is a mine.
hint-safe-move = There is a safe move. Ask again to see where to look.
hint-a-flag-is-wrong = There is a safe move, and one of your flags is wrong. Ask again to see where to look.
hint-must-guess = No cell is provably safe, so you have to guess. Ask again for the best guess.
hint-look-at-total = Count the mines that are left, and how many of them the numbers account for. Ask again for the answer.
hint-wrong-flag = Your flag at { $cell } is wrong.
hint-flag-there-is-wrong = Your flag there is wrong.
hint-look = Look at the { $count ->
    [1] number
   *[other] numbers
} at { $cells }. Ask again for the answer.
hint-guess = A guess is forced. The best is { $cell }, which is { $safety } safe.
guess-safer = { $other } is safer, at { $safety }.
guess-never-settled = No number will ever settle { $cell }, so you may as well guess it now.
guess-perfect = Played perfectly from here, { $cell } wins { $wins } in { $layouts } ways that the mines can lie, and no cell wins more.
guess-tells-more = But the solver rates { $cell } likelier to win, because what it shows may spare you another guess.
guess-safest = No cell is safer, and of those as safe the solver rates it likeliest to win.
lettered-cells = { $count ->
    [1] { $letter }
   *[other] the { $count } cells marked { $letter }
}
step-needs = { $clues }.
clue-needs = { $clue } needs { $found ->
    [0] { $needs }
   *[other] { $needs } more
} { $needs ->
    [1] mine
   *[other] mines
}{ $found ->
    [0] {""}
   *[other] {" "}(it is a { $number }, with { $found } found)
}
step-pair = The cells that they share hold at most { $most }, because of { $low }. So { $high }'s other { $own ->
    [1] mine is in the one cell
   *[other] { $own } mines are in the { $own } cells
} that { $low } does not touch{ $fills ->
    [1] , and the shared cells give { $low } all that it needs.
   *[other] .
}
step-pattern = The cells that { $second } shares with { $first } hold at most 1, so the one cell of { $second }'s that { $first } does not touch is a mine. So is the one cell of { $inner }'s that { $last } does not touch. Those two mines fill all these numbers: this is the { $name } pattern.
part-most = Because of { $clue }, the cells that it shares with { $host } hold at most { $mines }.
step-cover-least = { $sum ->
    [1] That is 1
   *[other] Those are { $sum } different mines
}, { $clash ->
    [1] but { $clue } can take only { $needs }
   *[other] which is all that { $clue } needs
}.
step-cover-most = { $others ->
    [0] { $clue } has no other cell, so it gets
    [1] With a mine in its one other cell, { $clue } gets
   *[other] With mines in all its { $others } other cells, { $clue } gets
} { $clash ->
    [1] only { $sum } of the { $needs } that it needs
   *[other] just the { $needs } that it needs, and without it falls short
}.
step-count-least = The counter, less any mine found but not flagged, leaves { $left }. { $count ->
    [1] { $clues } alone needs { $sum }
   *[other] { $clues } share no cell, so together they need { $sum }
}, which { $clash ->
    [1] is too many
   *[other] leaves none for any other cell
}.
step-count-most = The counter, less any mine found but not flagged, leaves { $left }, and these numbers' cells hold only { $sum }. That leaves { $rest } for the other cells, { $clash ->
    [1] which are too few
   *[other] which are just as many
}.
step-satisfied = { $number ->
    [0] { $clue } is blank: it touches no mine.
    [1] { $clue } is a 1, and already touches its mine.
   *[other] { $clue } is a { $number }, and already touches { $number } mines.
}
part-least = { $elsewhere ->
    [0] All of { $clue }'s cells touch { $host }, so that puts { $mines } beside { $host }.
   *[other] { $clue } has room for only { $elsewhere } away from { $host }, so that puts at least { $mines } beside { $host }.
}
analysis-task = Choose a number below, and click a cell to paint it there. Or paste a position.
step-so = So { $result }.
step-then = In that case { $result }.
step-impossible = That is impossible.
step-refuted = So in truth { $result }.
step-suppose = { $page ->
    [0] Suppose
   *[other] Still suppose
} that { $cell } were { $mine ->
    [1] a mine
   *[other] safe
}.
step-full = { $clue } is a { $number }{ $found ->
    [0] , so it needs { $needs }
   *[other] , with { $found } found, so it needs { $needs } more
}. It has only { $needs ->
    [1] one cell
   *[other] { $needs } cells
} left.
step-overfull = { $clue } is a { $number }, but it would touch { $found } mines.
step-starved = { $clue } is a { $number }{ $found ->
    [0] , so it needs { $needs }
   *[other] , with { $found } found, so it needs { $needs } more
}. But it would have { $cells ->
    [0] no cell
    [1] only one cell
   *[other] only { $cells } cells
} left.
step-inside = Every cell that { $inner } has left touches { $outer } too, so { $inner }'s { $needs ->
    [1] mine is
   *[other] { $needs } mines are
} all that { $outer } needs.
step-none-left = { $clash ->
    [1] That would make more mines than the board has.
   *[other] Count the mines: all of them are found.
}
step-all-left = Count the mines: { $left } still to find, and { $clash ->
    [1] fewer cells than that are left
   *[other] just as many cells are left
}.
step-exhaustive = No short reason was found. Every way to fit { $left ->
    [0] the mines
   *[other] the { $left } mines that are left
} to { $clues } was tried.
clash-of-numbers = No mines can fit { $count ->
    [1] the number at { $cells }
   *[other] the numbers on { $cells } all at once
}.
clash-of-total = The numbers agree with each other, but not with a total of { $mines } mines.
next = Next
back = Back
page-next = Next step of a hint
page-back = Step before
page-keys = { $last ->
    [1] Comma: the step before.
   *[other] Full stop: the next step. Comma: the step before.
}
cells-and-more = { $cells } (and { $more } more)
cells-safe = { $cells } { $count ->
    [1] is
   *[other] are
} safe
cells-mines = { $cells } { $count ->
    [1] is a mine
   *[other] are mines
}
mines-and-safe = { $mines }, and { $safe }

## Verdicts and replays

verdict = { $verdict ->
    [first] first click
    [proved] proved
    [forced_guess] forced guess
    [needless_guess] needless guess
   *[unknown] too hard to judge
}
verdict-first-click = That was the first click: nothing could be known yet.
verdict-risk = { $cell } had a risk of { $risk }
verdict-sure-mine = { $cell } was provably a mine
verdict-mistake = A mistake: { $taken }, while { $safe } was provably safe.
verdict-blunder = A mistake: no cell was safe, but { $taken }.
verdict-bad-luck = Bad luck: no cell was provably safe, and { $taken }.
verdict-forced = A forced guess: no cell was provably safe, and { $taken }.
verdict-never-settled = { $fatal ->
    [1] Bad luck
   *[other] A forced guess
}: { $taken }, and no number could ever have settled it.
verdict-wrong-flag = Your flag at { $flag } was wrong, so the chord on { $clue } opened a mine.
losses = Losses: { $luck } by bad luck, { $mistakes } by mistake{ $mistakes ->
    [0] .
   *[other] . What would have found a safe cell: { $kinds }.
}
losses-of-kind = { $kind } ({ $count })
practice-title = Practice
analysis-title = Analysis
help-thinking-tab = How to &Think
kind = { $kind ->
    [pair] Two numbers
    [pattern] Patterns
    [cover] Three or more
    [suppose] What if
    [count] Counting mines
    [exhaustive] Trying every way
   *[single] One number
}
lesson = { $kind ->
    [pair] When no number works alone, take two that share covered cells. First work out what each still needs: its number, less the mines already found round it. The shared cells can hold no more than the smaller need, and that often decides the cells that are not shared.
    [pattern] Some rows of numbers come up so often that it pays to know them by sight. Along a straight wall, 1-2-1 has its mines beside the 1s, and 1-2-2-1 beside the 2s. Take off the mines already found first: a 2-3-2 with one mine found for each is a 1-2-1 too.
    [cover] Two small numbers can together fill a third. Look for numbers whose covered cells all touch one larger number, and which share no cell with each other. Add up what they need. If that is all that the larger one needs, its other cells are safe.
    [suppose] When nothing else works, pick a cell and suppose that it is a mine. Follow what that forces, one number at a time. If you come to a number that cannot be met, the cell is safe. It works the other way round too.
    [count] Near the end, the counter at the top left is one more clue: with your flags right, it shows the mines still to find. Pick numbers that share no covered cell, and add up what they need. If that uses up the counter, every other covered cell is safe.
   *[single] A number says how many of the eight cells round it are mines. If it touches only as many covered cells as its number, all of them are mines. If all its mines are found, its other covered cells are safe. Most of every board is these two rules, in turn.
}
lesson-guessing = Sometimes nothing can be proved. Then open a cell with a low risk whose number is likely to help, such as a corner or a cell near the numbers. A 50/50 that no number can ever settle is best guessed at once. Extras, Learn, Practice has puzzles for each of these lessons.
lesson-entry = { $title } ({ $solved }/{ $goal })
lesson-heading = { $title }: { $learnt ->
    [1] learnt, with { $solved } solved. F6 has the next lesson.
   *[other] { $solved } of { $goal } solved at the first try.
}
start-lesson = &Start Puzzles
my-mistakes = &My Mistakes
mistakes-note = My Mistakes brings back places in your own games where you guessed although a cell was safe.
mistakes-heading = My mistakes: { $count } in this round.
no-mistakes = { $more ->
    [1] Your newest games have no mistake to try. Older ones are being looked through: ask again in a moment.
   *[other] There is no mistake to try today. Each comes back until you have solved it on two different days.
}
puzzle-task = Open a cell that is certainly safe. A guess is a wrong answer, even a lucky one.
answer-right = Right: { $cell } is safe. Click the board for another puzzle, or Next for the reason.
answer-mine = No: { $cell } is certainly a mine. Try again, or Next shows why.
answer-guess = No: { $cell } is a guess, with a risk of { $risk }. Try again, or Next shows a cell that is safe.
next-puzzle = Another Puzzle
key-paint = On the analysis board, paint a number or cover the cell
brush-covered = Covered
mines-in-all = { $mines } mines
cover-all = Cover All
copy = Copy
position-copied = The position is on the clipboard.
verdict-better-guess = A better guess was { $cell }, with a risk of { $risk }.
viewer-play = Play
viewer-pause = Pause
viewer-back = Back
viewer-step = Step
viewer-speed = Speed { $speed }×
viewer-seek = Position in the replay
viewer-time = { $time } of { $length } s
viewer-summary = { $time }. Guesses: { $needless } needless, { $forced } forced.
viewer-guess = At { $time } s, { $verdict }: risk { $risk }
viewer-trail = Trail
viewer-wasted = Wasted clicks
viewer-board = Mines and openings
viewer-wait = A pause of { $length } s at { $time } s. Click to see what could be proved.
claims-win = The file claims a win, but its moves do not win.
claims-no-win = The file claims no win, but its moves win.
claims-time = The file claims { $claimed } s, but its moves take { $actual } s.
claims-bbbv = The file claims a 3BV of { $claimed }, but its board has { $actual }.

## Figures and statistics

figures-to-come = Figures appear here when the game is over.
figure-player = Player
figure-time = Time
figure-left = Left clicks
figure-right = Right clicks
figure-double = Double clicks
figure-no-flag = No flags
figure-bbbv = 3BV
figure-openings = Openings
figure-islands = Islands
figure-zini = ZiNi
figure-solved = Solved 3BV
figure-speed = 3BV/s
figure-efficiency = Efficiency
figure-estimate = Estimated time
figure-stnb = STNB
figure-effective = Effective clicks
figure-path = Path
figure-zini-8way = 8-way ZiNi
figure-luck = Luck
figure-place = Place
place-of = { $rank }{ $ending ->
    [1] st
    [2] nd
    [3] rd
   *[other] th
} of { $wins }
means-place = Among your own unaided wins on this board, by time.
means-double = Clicks that open the cells round a number.
means-effective = Clicks that changed the board.
means-path = How far the pointer moved, at 16 to a cell.
means-bbbv = The fewest left clicks that clear this board.
means-openings = Blank areas, which one click opens whole.
means-islands = Groups of numbers that no opening reaches.
means-zini = The clicks needed with flags by someone who knows the mines.
means-zini-8way = The least ZiNi of eight tries in different directions.
means-solved = How much of the 3BV is done.
means-speed = Solved 3BV for each second.
means-efficiency = Solved 3BV for each click. Flags can take it over 100%.
means-estimate = The time for the whole board at this pace.
means-stnb = A score of speed that compares across the levels. Higher is better.
means-luck = 0 is no guess. At 1 all your guesses come off one time in 10, and at 2 one in 100.
claims-end = The file gives a final time, but its clicks never end the game.
statistics-title = Statistics
board-and-rule = { $board }, { $rule }
total-played = Played
total-won = Won
total-win-rate = Win rate
total-unaided-rate = Unaided win rate
total-streak = Streak
total-best-streak = Best streak
total-best = Best time
total-median = Median time
total-no-flag-best = Best with no flags
chart-win-rate = Recent win rate (%), game by game
chart-empty = None yet
chart = Chart
chart-of = Chart: { $figure }
chart-of-wins = { $figure } of each win, game by game
chart-best-by-bbbv = Best time (s) at each 3BV
chart-point = { $value } (3BV { $bbbv }) { $date }
best-by-bbbv = Best by 3BV
filter-mine = My games
filter-others = Others' ({ $count })
filter-any-result = Any result
filter-style = Style
filter-any-style = Any style
style-flags = With flags
filter-any-date = Any date
filter-days = { $days ->
    [1] Today
   *[other] Last { $days } days
}
records-best = Best
records-mean = Mean of the last { $count } wins
records-today = Today: { $won } won of { $played }, in { $minutes } min
delete-many-question = Delete these { $count } games for good?
select-all = Select All
play-this-size = Play This Size
games-are-mine = Mine
games-are-not-mine = Not Mine
games-are-others = Other People's
whose-games = Whose games are these?
whose-games-note = Your own count in your records and totals. Other people's are kept apart. You can change this later in Statistics.
list-of-games = Games
note-no-flag = no flags
note-paused = paused
column-board = Board
column-date = Date
column-result = Result
column-clicks = Clicks
column-notes = Notes
column-cell = Cell
column-risk = Risk
column-verdict = Verdict
watch = Watch
retry = Retry
export = Export...
export-csv = All Games as CSV...
delete = Delete
delete-question = Delete this game ({ $result }, { $time } s) for good?
no-games = No games yet.

## Files. A cause follows its file and its place, as in "a.avf: byte 6: the file ends too soon."

in-file = { $file }: { $cause }
at-byte = byte { $offset }: { $cause }
at-line = line { $line }: { $cause }
system-error = { $cause }.
file-too-large = this is over { $most } MiB, which is more than any replay or board needs.
file-cut-short = the file ends too soon.
file-is-empty = the file is empty.
not-regular-file = it is not a regular file.
not-this-format = this is not { $format }.
unknown-version = version { $version } of this format is not known.
unknown-event = { $code } is not a known kind of event.
bad-cell-size = the cell size is zero.
cell-off-board = a cell lies outside the board.
mine-twice = a mine is listed twice.
mine-count-differs = the file states { $stated } mines, but its board has { $found }.
bytes-left-over = the file goes on after its last mine.
no-rows = there are no rows of cells.
blank-row = a blank line splits the rows; a file holds one board.
ragged-row = this row has { $found } cells, but the first has { $wanted }.
bad-board-symbol = “{ $symbol }” is neither * for a mine nor { $safe } for a safe cell.
bad-position-symbol = “{ $symbol }” is neither a digit from 0 to 8 nor one of . # ? - F for a covered cell.
bad-view-symbol = “{ $symbol }” is neither a digit from 0 to 8 nor one of U F ? X @ #.
bad-value = “{ $value }” is not a valid { $key }.
missing-key = “{ $key }” is missing.
board-size-differs = the board is not { $width } by { $height }, as the header states.
bad-event-line = an event needs a time, a kind and a position, as in 1.250 lr (40 9).
event-before-start = a click at { $time_ms } ms is earlier than the start of the game.
bad-json = this is not an object with "mines" and "rows": { $cause }.
bad-ini-line = this is neither a section nor a name and a value.
bad-old-time = { $key } is “{ $value }”, but a time is from 1 to 999 seconds.
cannot-write-format = the name must end in .evf, .rawvf, .mbf, .abf or .txt.
convert-onto-itself = IN and OUT are the same file. Give OUT another name.
board-is-no-replay = a replay is needed here, but there is only a board with no game played on it.
position-has-no-layout = it holds a position, but not where its mines are. Open it in the window, or use winmine-cli odds or hint.
no-mines-yet = this game has no mines yet.
game-unreadable = That game is gone, or has no replay.
saved = Saved { $file }.
imported-times = { $count ->
    [1] 1 best time
   *[other] { $count } best times
} added to the list for the Safe first click.
updated-times = { $count ->
    [1] 1 best time
   *[other] { $count } best times
} updated.
imported-nothing = nothing new to add.
imported-games = { $count ->
    [1] 1 game
   *[other] { $count } games
} added to the history.
updated-games = { $count ->
    [1] 1 game
   *[other] { $count } games
} in the history updated.
imported-small-beginner = its Beginner time of { $seconds } seconds is for the 8x8 board, so it is in Statistics under 8x8/10.
importing = Importing: { $done } of { $total } files, { $games } games. You can go on playing.
import-searching = Looking for files to import. You can go on playing.
deleting-games = Deleting: { $done } of { $total } games.
changing-owner = Changing the owner: { $done } of { $total } games.
import-summary = { $added } added, { $updated } updated, { $present } already present. Files: { $skipped } skipped, { $failed } failed.
skipped-mvr = { $count ->
    [1] 1 file was
   *[other] { $count } files were
} skipped because { $reason }
no-old-times = it is not a replay, and it holds no best times of Windows, Arbiter, GNOME Mines or KMines.
scores-of-others = other people's best times are not kept without their games.
history-has-invalid-rows = { $count ->
    [1] 1 game holds
   *[other] { $count } games hold
} invalid values, and could not be imported.
history-is-newer = it is a history from a newer version of this program.
history-in-use = it changed while it was being read. Close the program that uses it, and try again.
history-unreadable = no game can be read from it. It is damaged, or is not a history.
imported-corrupt-history = it is damaged. Games recovered: { $games } ({ $without_replay } without a replay). Games known to be lost: { $lost }, and there may be more.
is-archive = it is a compressed archive. Unpack it, and import the folder.
is-our-csv = it is a table of games, with no replays in it. To move your games, import games.sqlite.
is-live-history = it is the history that is in use here.
is-for-import = it holds a history or best times, not one game. Import it.
is-unknown-file = it is not a replay, board, position or score file that this program knows.
is-unknown-link = this link holds no board (?b=…) and no position (?analysis=…), and nothing is downloaded. Save the replay as a file, and open that.
is-mvr = Minesweeper X's .mvr replays are encrypted, and not supported. Export them from Minesweeper X as RAWVF, and use those files.
is-minesweeper-x-statistics = Minesweeper X's statistics file is not supported. Export its replays as RAWVF, and import those.
is-bundle = it holds { $count } games or boards, where one is needed. Import it, or list them with winmine-cli inspect.
too-many-boards = the file holds more boards than can be read at once. Split it.
bad-link-size = the link's b= is no board size from 1x1 to 100x100.
bad-link-mines = the link's m= is no list of mines for a board of that size.
bad-link-start = the link's start={ $value } is not a safe cell of its board.
bad-position-link = the link's analysis= is cut short or damaged.
nothing-to-paste = The clipboard holds no board link, board or position.
link-copied = The link to this board is on the clipboard.
too-large-for-link = A link holds at most 100 cells a side. Save the board as a file instead.
imported-unreadable-name = the name “{ $name }” could not be decoded; to repair it, import the file again with winmine-cli import --encoding.
set-aside = A damaged file was set aside as { $file }, and a new one takes its place.
still-damaged = { $file } is damaged, and cannot be set aside. You can still play.
salvaged = A damaged history was carried into a new file. Games recovered: { $games } ({ $without_replay } without a replay). Games known to be lost: { $lost }, and there may be more. The damaged file is kept as { $file }.
history-was-empty = { $history } was empty, so the games that it held are lost. A new history takes its place.
row-unreadable = { $file }: the game with id { $id } holds a value that makes no sense, and is skipped.
replay-corrupt = { $file }: the replay of the game with id { $id } is damaged. Its result is kept, and importing its file again restores the replay.
replay-newer = { $file }: the replay of the game with id { $id } is from a newer version of this program, and is left untouched.
game-damaged = The file of a game in progress was damaged. The moves before the damage are kept, and so is a copy of the file: { $file }.
bad-setting-line = “{ $text }” is ignored: { $cause }.
unknown-setting = “{ $key }” is not a setting, and is ignored. The settings are { $known }.
job-crashed = A background task stopped on an internal error ({ $cause }). What it was doing may be undone; you can still play.
unsaved = { $games ->
    [1] A game
   *[other] { $games } games
} could not be saved, and will be lost if you exit now.
unsaved-lost = { $games ->
    [1] a game
   *[other] { $games } games
} could not be saved
save-as = Save &As...
exit-anyway = E&xit Anyway
stored-by-newer = { $file } is from a newer version of this program. It is left untouched, and nothing is saved to it.
cannot-save = Cannot read or save { $file }: { $cause }. You can still play.
no-display = the window cannot open, because there is no display or a library for it is missing ({ $cause }). To play in a console, run winmine-cli play.
no-graphics = OpenGL 2.0 does not start here. Leave out --renderer gl, and the window will do without it.
window-lost = the window was lost ({ $cause }). The game in progress is saved.
crashed = the program stopped on an internal error. The game in progress is saved.

## The command line

needs-terminal = the cursor game needs a terminal; through a pipe, use play --prompt.
needs-mines = give the number of mines on the whole board with --mines N.
first-off-board = the first click { $row },{ $col } lies outside a board of { $level }; rows and columns count from 0.
odds-legend = ok is safe, * is a mine, and a percentage is the risk of a mine.
odds-interior = Each cell shown as . has a risk of { $risk }.
autoplay-result = Won { $wins } of { $games } games: { $rate } (95% interval { $low } to { $high }), with seed { $seed }.
inspect-heading = { $file }: { $format }, { $board }
review-summary = Moves: { $proved } proved, { $forced } guessed of necessity, { $needless } guessed needlessly.

## The cursor game

play-again = Play again? (y/n)
play-again-or-undo = Play again? (y/n)  H tells why you lost, U undoes the move.
no-deal-keys = O deals an ordinary board, { $retries ->
    [0] and
   *[other] T tries again, and
} Esc cancels.
unsaved-keys = Enter tries again, or saves to a name that you type, such as /tmp/game.evf. Ctrl+Q exits anyway, Esc stays.
typed-line = > { $text }_
legend-move = move
legend-open = open
legend-mark = mark
legend-chord = chord
legend-next = next number
legend-new = new
legend-hint = hint
legend-retry = retry
legend-pause = pause
legend-level = level
legend-times = best times
legend-quit = quit

## The prompt game

prompt-menu =
    Minesweeper
    Size: { $width } x { $height }   Bombs: { $bombs }   Flood: { $flood }
    1. Change settings
    2. Play
    3. Quit
    4. Turn the flood on or off
prompt-choice = Your choice:
prompt-size = Size (5 to 15):
prompt-bombs = Bombs (0 to 20):
prompt-row = Row (0 to { $last }, or -1 to quit):
prompt-column = Column (0 to { $last }, or -1 to quit):
prompt-again = Please enter a number from { $least } to { $most }.
prompt-score = Current Score:{ $score }
prompt-seen = You have seen that square already.
prompt-won = You win! Every safe square is seen. Final Score:{ $score }
prompt-lost = BOOM! That was a bomb. Game over. Final Score:{ $score }
