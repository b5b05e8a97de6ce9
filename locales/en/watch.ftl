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
solver-struck = The { $digit } in { $cell } strikes { $digit } from the rest of { $house }.
# $dead_end is a cell.
solver-took-back = Nothing is left for { $dead_end }, so take back the { $digit } in { $cell }.
solver-solved = Solved: every cell is filled, and nothing clashes.
solver-exhausted = There is no solution: nothing is left for { $cell }, and there is no guess to take back.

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
solver-path-elimination = { $cell } is not { $digit }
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
