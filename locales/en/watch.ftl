### What the solvers say while they are watched.

solver-givens-clash = There is no solution: { $house } holds more than one { $digit }.

## The two searches

solver-backtracking =
    Backtracking goes cell by cell and tries the lowest digit that fits. Where none fits, it goes back and
    tries the next.
solver-elimination =
    Every empty cell starts with all nine candidates. Each digit on the board strikes itself from its box, its
    row and its column.
solver-placed = Only { $digit } is left for { $cell }.
solver-guessed = More than one digit fits { $cell }. Guess { $digit }.
solver-tried-last = Every lower digit that fits { $cell } has failed. Try { $digit }, the last one.
solver-struck = The { $digit } in { $cell } strikes { $digit } from the rest of { $house }.
# $dead_end is a cell. $was_tried is yes where digits fit it, and all of them have been tried.
solver-took-back =
    { $was_tried ->
        [yes] With { $digit } in { $cell }, every digit that fits { $dead_end } fails. Take the { $digit } back.
       *[no] With { $digit } in { $cell }, no digit fits { $dead_end }. Take the { $digit } back.
    }
solver-ran-out = Nothing is left for { $cell }, so a guess was wrong.
solver-dropped-guess = Take back the guess of { $digit } in { $cell }, and all that followed from it.
solver-solved = Solved: every cell is filled, and nothing clashes.
solver-exhausted =
    { $was_tried ->
        [yes] There is no solution: every digit that fits { $cell } fails, and there is no guess to take back.
       *[no] There is no solution: nothing is left for { $cell }, and there is no guess to take back.
    }

## Logic

solver-logic = Logic never guesses. At each point it takes the simplest step that it can prove.
solver-logic-solved = Solved, without a guess.
solver-logic-no-digit = There is no solution: nothing is left for { $cell }.
solver-logic-no-place = There is no solution: { $house } has no place left for { $digit }.
solver-logic-no-solution = Logic stops here, and a search shows that there is no solution.
solver-logic-several-solutions = Logic stops here: the grid has more than one solution.
solver-logic-no-step = Logic finds no further step.

## What a step changes, in the list of logic's steps.

solver-path-placement = { $cell } is { $digit }
solver-path-elimination =
    { $cells-count ->
        [one] { $cells } is not { $digit }
       *[other] { $cells } are not { $digit }
    }
solver-path-placements =
    { $count ->
        [one] { $count } cell is filled
       *[other] { $count } cells are filled
    }
solver-path-eliminations =
    { $count ->
        [one] { $count } candidate goes
       *[other] { $count } candidates go
    }
