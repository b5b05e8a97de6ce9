### A new game with a technique or a symmetry of the player's choice.

wishes-more = More options
wishes-technique = Technique to practice
wishes-any-technique = Any
wishes-symmetry = Symmetry of the givens
wishes-play = Play at { $level } level
wishes-other-levels = Or pick any level at the top, with these choices.
wishes-making = Making a puzzle with { $technique }
wishes-needs = This puzzle needs { $technique }.
wishes-too-hard = { $technique } is too hard for { $level } puzzles. It first comes up at { $lowest } level.
wishes-not-found = No puzzle like that turned up this time. Try again, or ask for less.
link-bad-wish = there is no such technique or symmetry

## Symmetries.

symmetry-half-turn = Half turn (the usual)
symmetry-quarter-turn = Quarter turn
symmetry-mirror = Left mirrors right
symmetry-flip = Top mirrors bottom
symmetry-double-mirror = Mirrored both ways
symmetry-diagonal = Diagonal from top left
symmetry-anti-diagonal = Diagonal from top right
symmetry-double-diagonal = Both diagonals
symmetry-full = Every turn and mirror
symmetry-none = None
