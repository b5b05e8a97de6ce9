### The rules and the keys. Text between backquotes is drawn as a key.

help-title = Rules and keys
help-rules-heading = The rules
help-rules =
    Fill the grid so that every row, every column and every 3×3 box holds the digits 1 to 9 once each.
    You never have to guess: when you are stuck, a hint shows where to look and why.
help-cell-names = Cells are named by row and column: r2c7 is in row 2, column 7.
help-letter-keys = Single-letter keys can be turned off in Settings.

help-entering-heading = Entering
help-digit-keys = `1`–`9`
help-digit = Enter in the current mode; again to take it out
help-mark-keys = `Shift` + digit
help-mark = Pencil mark
help-erase-keys = `Backspace` `Delete` `0`
help-erase = Erase, a layer at a time
help-next-mode-keys = `Space`
help-next-mode = Next mode; with `Shift`, previous
help-modes-keys = `Z` `X` `C` `V`
help-modes = Normal, Pencil, Center, Color
help-undo-keys = `Ctrl` + `Z` or `Y`
help-undo = Undo or redo; `Cmd` on a Mac

help-moving-heading = Moving
help-move-keys = Arrows
help-move = Move; with `Shift`, select more
help-leap-keys = `Ctrl` + arrows
help-leap = Jump to the next box
help-row-ends-keys = `Home` `End`
help-row-ends = Start or end of the row
help-next-empty-keys = `E`
help-next-empty = Next empty cell; with `Shift`, previous
help-select-keys = Drag, or `Shift` + click
help-select = Select several cells
help-alike-keys = Double-click
help-alike = Select equal digits
help-escape-keys = `Escape`
help-escape = Deselect, or close what is open

help-game-heading = The game
help-hint-keys = `H`
help-hint = Hint; again for the reason, and again to apply it
help-check-keys = `Enter`
help-check = Check
help-fill-keys = `F`
help-fill = Fill pencil marks
help-pause-keys = `P`
help-pause = Pause
help-new-game-keys = `N`
help-new-game = New game
help-help-keys = `?`
help-help = This help

help-screen-reader-heading = With a screen reader
help-read-keys = `R` `K` `B`
help-read = Read the row, column or box; with `Shift`, list what it lacks
