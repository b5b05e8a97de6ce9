### The reasoning of a step. The command line and the APIs print these too.
###
### A variable with a plural name, such as $cells or $digits, is a list that is already joined with "and" or
### "or". $cells-count is its length. A house, such as $house, reads "row 3". To inflect it, use $house-kind
### (row, column or box) and $house-number.

## Shared pieces

# The $size of the message that refers to this one.
size-in-words =
    { $size ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] many
    }

# Items of lists of candidates: a digit in its cell, digits that are in cells, and digits that leave them.
digit-in-cell = { $digit } in { $cell }
digits-in-cells = { $digits } in { $cells }
digits-from-cells = { $digits } from { $cells }

# Follows the first sentence of a step in which cells see each other.
step-seeing = (Cells see each other if they share a row, column or box.)

step-places = So { $cell } is { $digit }.
# $eliminations is a list of digits-from-cells.
step-removes = So remove { $eliminations }.

## Singles

single-full-house =
    The only empty cell in { $house } is { $cell }, and the only digit missing there is { $digit }.

single-hidden = The digit { $digit } has to go somewhere in { $house }.
# $blockers are cells that already hold the digit. "It" is the digit, here and in the next two.
single-hidden-all-blocked =
    { $blockers-count ->
        [one] The { $digit } in { $blockers } keeps it out of every other empty cell.
       *[other] The { $digit }s in { $blockers } keep it out of every other empty cell.
    }
single-hidden-some-blocked =
    { $blockers-count ->
        [one] The { $digit } in { $blockers } keeps it out of { $cells }.
       *[other] The { $digit }s in { $blockers } keep it out of { $cells }.
    }
single-hidden-removed = It was removed from { $cells } earlier.

# $reasons is a list of the two clauses below.
single-naked = Every digit but { $digit } is ruled out of { $cell }: { $reasons }.
single-naked-held =
    { $house-kind ->
        [row] its row has { $digits }
        [column] its column has { $digits }
       *[box] its box has { $digits }
    }
single-naked-removed = earlier steps removed { $digits }

# Follows an intersection or a hidden subset.
single-uncovered = That keeps { $digit } out of { $cells }, and leaves it one place in { $house }.

## Intersections and subsets

# $base and $cover are a box and a line that cross, either way around.
intersection =
    In { $base }, { $digit } can only go in { $cells }. Whichever it is, that is also the { $digit } of
    { $cover }, and no other cell of { $cover } can hold one.

subset-naked =
    The cells { $cells } can only hold { $digits }. That is { size-in-words } digits for { size-in-words }
    cells, so they use them all up, and no other cell of { $houses } can hold any of them.
subset-hidden =
    In { $house }, the digits { $digits } can only go in { $cells }. That is { size-in-words } cells for
    { size-in-words } digits, so those cells have no room for anything else.

## Fish. $bases and $covers are the numbers of two to four lines each. One kind is row, and the other column.

fish-bases =
    { $base_kind ->
        [row] rows { $bases }
       *[column] columns { $bases }
    }
fish-covers =
    { $cover_kind ->
        [row] rows { $covers }
       *[column] columns { $covers }
    }
fish =
    { $cover_kind ->
        [row]
            In { fish-bases }, { $digit } can only go in { fish-covers }. Each of those { size-in-words }
            lines needs its { $digit } in a different row, which uses them all up: the rest of
            { fish-covers } can have none.
       *[column]
            In { fish-bases }, { $digit } can only go in { fish-covers }. Each of those { size-in-words }
            lines needs its { $digit } in a different column, which uses them all up: the rest of
            { fish-covers } can have none.
    }
fish-finned =
    In { fish-bases }, { $digit } can only go in { fish-covers }, or in the fin: { $fins }. If the fin has no
    { $digit }, those { size-in-words } lines use up the { $digit }s of { fish-covers }. If it has one, that
    uses up the { $digit } of its box. Other cells of { fish-covers } in that box lose it either way.

## Wings. $pivot and $pincer are cells. $link and $other are digits.

wing-pivot = The cell { $pivot } is { $digits }.
# "It" is the pivot.
wing-pincer = If it is { $link }, then { $pincer } cannot be { $link }, and must be { $digit }.
wing-outcome =
    { $cells-count ->
        [2] In every case { $cells } is { $digit }, and no cell that sees both can be { $digit }.
       *[other] In every case { $cells } is { $digit }, and no cell that sees all three can be { $digit }.
    }
w-wing =
    Both { $cells } are { $link } or { $other }. If both were { $link }, they would rule it out of
    { $places }, its only places in { $house }. At least one of them is therefore { $other }, and no cell that
    sees both can be { $other }.

## Colors. $a, $b, $c and $d are the cells of teams A to D.

colors-introduction =
    Where { $digit } has only two places in a row, column or box, exactly one of them holds it. Following such
    pairs sorts cells into two teams.
colors-first-teams = Either all of team A ({ $a }) is { $digit }, or all of team B ({ $b }) is.
colors-second-teams =
    Other pairs give two more teams. Either all of team C ({ $c }) is { $digit }, or all of team D ({ $d })
    is.
colors-trap = A cell that sees a cell of each team cannot be { $digit }.
colors-wrap = But { $cells } share { $house }, so team A cannot be the one.
colors-bridge =
    Teams A and C cannot both hold { $digit }, since { $cells } share { $house }. Then B or D does, and a cell
    that sees a cell of each cannot.
# $c_cells are a cell of team A and one of team C, and $d_cells are a cell of A and one of D.
colors-squeeze =
    Team A would rule out both C and D, since { $c_cells } share { $c_house }, and { $d_cells } share
    { $d_house }.

## Chains. A link ends in one cell or in a few. Where they lack the digit, they are joined with "and", and
## where one of them holds it, with "or".

chain-suppose =
    { $cells-count ->
        [one] Suppose { $cells } is not { $digit }.
       *[other] Suppose { $cells } are not { $digit }.
    }
chain-strong-in-house = Then { $cells } is { $digit }, as { $digit } has no other place in { $house }.
chain-strong-in-cell = Then { $cells } is { $digit }, its only other candidate.
chain-weak-in-house =
    { $cells-count ->
        [one] Then { $cells } is not { $digit }, as { $house } has its { $digit } already.
       *[other] Then { $cells } are not { $digit }, as { $house } has its { $digit } already.
    }
chain-weak-in-cell =
    { $cells-count ->
        [one] Then { $cells } is not { $digit }.
       *[other] Then { $cells } are not { $digit }.
    }

# This and the next list the links of a long chain, without their reasons.
chain-first-link =
    { $off_cells-count ->
        [one] Suppose { $off_cells } is not { $off_digit }, so { $on_cells } is { $on_digit }.
       *[other] Suppose { $off_cells } are not { $off_digit }, so { $on_cells } is { $on_digit }.
    }
chain-next-link =
    { $off_cells-count ->
        [one] Then { $off_cells } is not { $off_digit }, so { $on_cells } is { $on_digit }.
       *[other] Then { $off_cells } are not { $off_digit }, so { $on_cells } is { $on_digit }.
    }

chain-contradiction = That contradicts the start, so { $cells } is { $digit } after all.
chain-loop =
    { $cells-count ->
        [one] That in turn means { $cells } is not { $digit }, which closes a loop.
       *[other] That in turn means { $cells } are not { $digit }, which closes a loop.
    }
    Either all of this holds, or the opposite does all the way around. Each dashed link therefore has one true
    end, and whatever clashes with both of its ends is false.
chain-either-end =
    That leaves two cases: either { $first_cells } is { $first_digit }, or { $last_cells } is { $last_digit }.
chain-ends-alike = No cell that sees both ends can be { $digit }.
chain-ends-differ =
    Either way { $cell } is not { $digit }: it holds another digit, or it sees that { $digit }.

# $one and $other are the pair's two digits.
remote-pair-trail =
    Each of { $cells } is { $one } or { $other }, and each sees the next, so the two digits take turns along
    the trail.
remote-pair-ends =
    With an even number of cells, the ends { $cells } always differ. One is { $one } and the other { $other },
    and a cell that sees both can be neither.

## Uniqueness. $other is the second of the two digits that could be swapped.

deadly-swap =
    If { $cells } held only { $digits }, the two digits could be swapped among them, and the puzzle would have
    a second solution.
# $extras is a list of digits-in-cells.
deadly-grave =
    Without the extra { $extras }, every empty cell would have two candidates, and every candidate two places
    in its row, column and box. A grid like that has two solutions or none, and this puzzle has exactly one.
deadly-way-out = The only way out is for { $cells } to be { $digits }.
deadly-one-digit = That rules it out of any cell that sees them all.
# "That cell" is whichever one is the way out.
deadly-subset =
    That cell and { $cells } are then { size-in-words } cells of { $house } with only { size-in-words }
    digits, { $digits }, and they use those digits up.
deadly-locked =
    But one of those two cells is { $digit }, which has no other place in { $house }. The other has to be the
    way out.
deadly-crossed =
    In their rows and columns, { $digit } has no other place, so it fills two opposite corners. If those were
    { $cells }, the other two would be { $other }, and the swap would be possible.
# $sides are the two corners next to $corner, and $opposite is the fourth.
deadly-corner =
    Suppose { $corner } is { $other }. Then { $sides } are both { $digit }, which has no other place in that
    row or column. Then { $opposite } is { $other }, and the swap is possible.

avoidable-swap =
    None of { $cells } is a given. If they ended up holding only { $digits }, the two digits could be swapped
    among them, and the puzzle would have a second solution.
avoidable-one-digit = That rules it out of any cell that sees both.

## Almost locked sets. $group, $from, $to, $first and $last are the letters of groups. $link is a digit.

sets-introduction =
    Each of these groups has one more candidate than it has cells, so if it loses one digit, it must hold all
    the others.
sets-group = Group { $group } is { $cells }, with { $digits }.
sets-start = If { $group } has no { $link }, it holds { $digits }.
sets-link =
    If { $from } holds { $link }, then { $to } cannot, as all their { $link }s see each other, and { $to }
    holds { $digits }.
sets-outcome =
    Either { $first } or { $last } holds { $digits }, and a cell that sees all of its places in both cannot.
sets-doubly-linked =
    The groups cannot both hold { $links }, as all their places for each see each other. Neither group can
    lose two digits, so each holds one of those two, and all of its other digits. A cell that sees every place
    that such a digit could take cannot hold it.

# $stem is a cell.
blossom-petal = If { $stem } is { $link }, then { $group } loses { $link }, and holds { $digit }.
blossom-outcome =
    Whatever { $stem } is, one group holds { $digit }, and a cell that sees every { $digit } in all of them
    cannot.

## Sue de Coq. $first and $second are a line and a box that cross.

sue-de-coq-core = Take { $cells }, where { $first } meets { $second }.
sue-de-coq-wing = Add { $cells } from { $house }, with { $digits }.
sue-de-coq-count =
    These { size-in-words } cells can take { $first_digits } only once each, within { $first }, and
    { $second_digits } only once each, within { $second }. That is just enough for { size-in-words } cells, so
    every one is used, and the rest of those houses cannot have them.
# "Both" are the two houses.
sue-de-coq-core-only = Both lose { $digits }, which can only be where they meet.

## Aligned exclusion

exclusion-introduction =
    Try every way to fill { $cells } together. A way fails if it repeats a digit in a row, column or box, or
    takes all the candidates of a cell that sees them all.
exclusion-all-repeat = With { $digit } in { $cell }, every way fails: each repeats a digit.
# $failures is a list of the clause below.
exclusion-all-fail = With { $digit } in { $cell }, every way fails: { $failures }.
# $others is a list of digit-in-cell.
exclusion-failure = { $others } would empty { $cell }

## Forcing chains. $holds is yes where $cell is $digit, and no where it is not. $if_holds, $if_cell and
## $if_digit say the same of what is supposed. $reason is one of the proof-reason clauses.

# In plain text, a case or a proof inside a proof is set apart.
proof-brackets = {"["}{ $argument }{"]"}

# $suppositions is a list of this clause. A proof inside a proof holds only while they do. For the outermost
# proof the list is empty.
proof-supposition =
    { $holds ->
        [yes] { $cell } is { $digit }
       *[no] { $cell } is not { $digit }
    }
# Opens a proof by cases that is inside another proof.
proof-keep-supposing = Keep supposing that { $suppositions }.

# $clash is a cell.
proof-by-contradiction =
    { $suppositions-count ->
        [0]
            { $holds ->
                [yes]
                    { $cell } must be { $digit }: anything else would force moves that end in a contradiction
                    at { $clash }.
               *[no]
                    { $cell } cannot be { $digit }: that would force moves that end in a contradiction at
                    { $clash }.
            }
       *[other]
            { $holds ->
                [yes]
                    If { $suppositions }, then { $cell } must be { $digit }: anything else would force moves
                    that end in a contradiction at { $clash }.
               *[no]
                    If { $suppositions }, then { $cell } cannot be { $digit }: that would force moves that end
                    in a contradiction at { $clash }.
            }
    }
proof-by-cases =
    { $holds ->
        [yes] In each case, the moves that this forces show that { $cell } is { $digit }.
       *[no] In each case, the moves that this forces show that { $cell } is not { $digit }.
    }
proof-either-way =
    { $if_holds ->
        [yes] Either { $if_cell } is { $if_digit } or it is not.
       *[no] Either { $if_cell } is not { $if_digit } or it is not.
    }
    { $holds ->
        [yes] Both ways, the moves that this forces show that { $cell } is { $digit }.
       *[no] Both ways, the moves that this forces show that { $cell } is not { $digit }.
    }

proof-case =
    { $holds ->
        [yes] Case { $number }: if { $suppositions }, then { $cell } is { $digit }.
       *[no] Case { $number }: if { $suppositions }, then { $cell } is not { $digit }.
    }
# The case supposes the very thing that is being proved.
proof-trivial-case =
    { $holds ->
        [yes] Case { $number }: { $cell } is { $digit }, which says just that.
       *[no] Case { $number }: { $cell } is not { $digit }, which says just that.
    }

proof-suppose =
    { $holds ->
        [yes] Suppose { $cell } is { $digit }.
       *[no] Suppose { $cell } is not { $digit }.
    }
proof-ruled-out = Then { $cell } is not { $digit } ({ $reason }).
proof-clash = Now { $cell } is { $digit }, yet it cannot be { $digit } ({ $reason }).
proof-impossible =
    { $suppositions-count ->
        [0]
            { $holds ->
                [yes] That is impossible, so { $cell } is { $digit }.
               *[no] That is impossible, so { $cell } is not { $digit }.
            }
       *[other]
            { $holds ->
                [yes] That is impossible. So if { $suppositions }, then { $cell } is { $digit }.
               *[no] That is impossible. So if { $suppositions }, then { $cell } is not { $digit }.
            }
    }

proof-reason-house = { $house } has { $digit } at { $cell }
proof-reason-cell = { $cell } is { $digit }
proof-reason-supposed = as supposed
proof-reason-shown = shown before

## What a forcing chain leaves open. An option is a digit for a cell, or a cell for a house's digit.
## $left is a list of options, and $gone is a list of proof-option-gone.

proof-option-gone = { $option } ({ $reason })
# Here and below, $follows is yes where the sentence carries on from a supposition, and must not read as proven.
proof-cell-options =
    { $follows ->
        [yes] Then { $cell } must be { $left }.
       *[no] { $cell } must be { $left }.
    }
proof-cell-narrowed =
    { $follows ->
        [yes] Then { $cell } cannot be { $gone }, so it must be { $left }.
       *[no] { $cell } cannot be { $gone }, so it must be { $left }.
    }
proof-house-options =
    { $follows ->
        [yes] Then the { $digit } of { $house } must go in { $left }.
       *[no] The { $digit } of { $house } must go in { $left }.
    }
proof-house-narrowed =
    { $follows ->
        [yes] Then the { $digit } of { $house } cannot go in { $gone }, so it must go in { $left }.
       *[no] The { $digit } of { $house } cannot go in { $gone }, so it must go in { $left }.
    }

## A pattern inside a forcing chain.

# $one and $other are digits.
proof-lock-naked-pair =
    This pair of cells uses up the { $one } and the { $other } of { $house }, so { $cell } is not { $digit }.
# $one and $other are cells.
proof-lock-hidden-pair = This pair of digits fills { $one } and { $other }, so { $cell } is not { $digit }.
# $one and $other are houses.
proof-lock-x-wing = These use up the { $digit } of { $one } and of { $other }, so { $cell } is not { $digit }.
proof-lock-intersection = That uses up the { $digit } of { $house }, so { $cell } is not { $digit }.
proof-lock-other = That leaves no room, so { $cell } is not { $digit }.
proof-lock-again = For the same reason, { $cell } is not { $digit }.
