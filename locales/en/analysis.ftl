### The analysis of a position, and what it shares with reviews and watching.

answers-heading = This counts as help
back-to-game = Back to the game
# It must be a part of back-to-game, which is the button's name.
back-to-game-short = Game
# The button shows review-title, which must be a part of this name.
back-to-review = Back to the review
step-close = Close the step

analysis-counts-as-help =
    You have a game of this puzzle under way, and the analysis shows every step to its solution. You can play on
    afterwards, but the game will not count for a best time.
analysis-consent = Show the analysis
analysis-working = Looking for steps
analysis-prompt = Choose a step to see it on the board.
analysis-view = Steps to list
analysis-path = Path
analysis-open = Open steps
analysis-previous = Previous step
analysis-next = Next step
analysis-place = { $place }/{ $steps }

## What is amiss.

analysis-wrong =
    { $count ->
        [one] The digit in { $cells } is wrong. The steps leave it out.
       *[other] The digits in { $cells } are wrong. The steps leave them out.
    }
analysis-lost =
    { $count ->
        [one] The marks in { $cells } lack its answer. The steps put it back.
       *[other] The marks in { $cells } lack their answers. The steps put them back.
    }
analysis-several = This puzzle has several solutions. These steps hold in all that fit the board.

## The path.

analysis-steps =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
analysis-full = The board is full, so no step is left.
analysis-no-path = No step is open here, so logic cannot fill any cell.
analysis-path-solves = Solved from here in { analysis-steps }.
analysis-path-stops =
    Logic stops after { analysis-steps }, with { $left ->
        [one] { $left } cell
       *[other] { $left } cells
    } left.

## The open steps.

analysis-open-count =
    { $techniques ->
        [0] No step was found.
        [one] { analysis-steps }, of one technique.
       *[other] { analysis-steps }, of { $techniques } techniques.
    }
analysis-group-count =
    { $is_cut_short ->
        [yes] the simplest { $steps }; there are more
       *[no] { analysis-steps }
    }
analysis-too-open = The board has too many candidates to search for Master and Extreme techniques, so those are left out.
analysis-no-nested = Nested forcing chains take long to find, so they are looked for only where no other step is open.
