### A lesson on each technique: what to look for, and why it works. A blank line starts a new paragraph.

lesson-full-house =
    Every row, column and box holds each digit from 1 to 9 once. When only one of its cells is empty, count
    through the digits: the one that is missing goes there.

lesson-hidden-single =
    Pick a digit, and a box that lacks it. Each copy of that digit on the board shuts it out of a whole row
    and a whole column. If that leaves one free cell in the box, the digit goes there, whatever else might
    have fitted.

    The same works for a row or a column. Start with the digits that appear most often.

lesson-direct-pointing =
    You may not know where a digit goes in a box, and still see that all its places lie in one row or column.
    That blocks the line just as a placed digit would.

    Follow the line into the other two boxes. If it leaves the digit a single cell in one of them, place it.
    No pencil marks are needed.

lesson-direct-claiming =
    If all of a digit's places in a row lie in one box, then that row supplies the box with the digit. The
    other two rows through the box must find it a place elsewhere, and one of them may have only one. The same
    goes for columns.

lesson-direct-hidden-pair =
    When two digits can only go in the same two cells of a row, column or box, treat those cells as filled,
    though you do not know which way around. Then scan for the other digits again: one may have a single cell
    left.

lesson-naked-single =
    Pick a cell, and go through the digits in its row, its column and its box. If eight different digits are
    ruled out, the ninth goes there. The digits that still fit in a cell are called its candidates, and with
    pencil marks this is a cell with one mark.

lesson-direct-hidden-triple =
    When three digits have only three cells between them in a row, column or box, treat those cells as filled.
    Then scan for the other digits again: one may have a single cell left.

lesson-pointing =
    The box needs the digit somewhere. If all its candidates there lie in one row or column, then whichever is
    right also supplies that line. Remove the digit from the rest of the line, outside the box.

lesson-claiming =
    The row or column needs the digit somewhere. If all its candidates there lie in one box, then whichever is
    right also supplies that box. Remove the digit from the rest of the box.

lesson-naked-pair =
    If two cells can only be 3 or 7, and they share a row, column or box, then one is 3 and the other is 7.
    You need not know which is which: both digits are taken. Remove them from every other cell there.

lesson-x-wing =
    Find two rows where a digit has only two places each, in the same two columns. The places form a
    rectangle, and the digit must take two opposite corners of it.

    Either way, each column gets its digit from one of these rows, so remove it from the rest of both columns.
    Rows and columns can trade roles.

lesson-hidden-pair =
    If two digits can only go in the same two cells of a row, column or box, they need both cells. Remove
    every other candidate from those cells. Those other candidates are what hides the pair, so look digit by
    digit for those with two places.

lesson-naked-triple =
    Three cells of a row, column or box need three different digits. If they have only three to choose from,
    they take them all, and you can remove those digits from the other cells there.

    No cell has to have all three: 12, 23 and 13 make a triple.

lesson-swordfish =
    This is an X-Wing with three lines. The three rows each need the digit, each in a different column. If
    only three columns are on offer, all are used up, so remove the digit from the rest of them.

    A row may have two places or three. Rows and columns can trade roles.

lesson-hidden-triple =
    If three digits fit in only three cells of a row, column or box, they fill those cells, and every other
    candidate there can go. A digit need not be a candidate in all three.

lesson-skyscraper =
    Find two rows, or two columns, where a digit has only two places. If one end of each lies in the same
    crossing line, those two ends cannot both hold the digit.

    So at least one of the other two ends does. Remove the digit from every cell that sees both: that is,
    shares a row, column or box with each.

lesson-two-string-kite =
    Find a row and a column where a digit has only two places. If one end of each lies in the same box, those
    two cannot both hold the digit.

    So at least one of the far ends does. Remove the digit from the cell that is in line with both.

lesson-turbot-fish =
    When a digit has only two places in a row, column or box, one of them must hold it. This is called a
    strong link.

    Take one strong link in a box and another in a line, such that an end of one shares a row, column or box
    with an end of the other. Those ends cannot both be right, so one of the far ends is. Remove the digit
    from every cell that sees both far ends.

lesson-xy-wing =
    Find a cell with two candidates, say 1 and 2: the pivot. Then find two cells that share a row, column or
    box with it, one with 1 and 9, and the other with 2 and 9: the pincers.

    Whichever digit the pivot takes, one pincer becomes 9. Remove 9 from every cell that sees both pincers.

lesson-empty-rectangle =
    If a digit's places in a box all lie in one row and one column, then keeping it out of that row forces it
    into that column, and the other way around.

    Now find a line where the digit has two places, one of them in line with an arm of the cross. Either the
    far place holds the digit, or the near one does and pushes it into the other arm. Remove it from the cell
    in line with both the far place and that other arm.

lesson-finned-x-wing =
    Find an X-Wing that is spoiled only by extra places in the box of one corner: the fin. If the fin does not
    hold the digit, the X-Wing is real and clears its two crossing lines. If the fin does hold it, it clears
    its own box.

    Remove the digit from the cells that lose both ways: those in a crossing line and in the fin's box,
    outside the pattern.

lesson-sashimi-x-wing =
    The argument of a finned X-Wing does not need the corner in the fin's box. Either the fin holds the digit,
    or the two lines put theirs in the two crossing lines. Remove the digit from the cells of a crossing line
    that are in the fin's box, outside the pattern.

lesson-grouped-turbot-fish =
    If a digit's places in a line lie in just two boxes, it is in one group or the other. Such a group acts
    like a single cell toward anything that sees all of it.

    Join two such choices as in a skyscraper or a kite: the near ends cannot both hold the digit, so a far end
    does. Remove it from every cell that sees all of both far ends.

lesson-xyz-wing =
    The pivot has three candidates, say 1, 2 and 9, and sees one cell with 1 and 9 and another with 2 and 9.
    Whatever the pivot is, one of the three cells is 9. Remove 9 from every cell that sees all three.

lesson-w-wing =
    Find two cells that do not see each other and have the same two candidates, say 4 and 9. If they were both
    4, would some row, column or box have no place left for a 4?

    If so, at least one of them is 9. Remove 9 from every cell that sees both.

lesson-unique-rectangle-1 =
    Take four empty cells in two rows, two columns and two boxes. If they ended up with only two digits, you
    could swap those digits and have a second solution. A proper puzzle has one, so that cannot happen.

    When three corners have nothing but the two digits, the fourth has to be something else. Remove both
    digits from it.

lesson-unique-rectangle-2 =
    Four cells in two rows, two columns and two boxes cannot end up with only two digits, or those could be
    swapped for a second solution.

    If the only extra candidate is one digit, in two corners along a side, then one of them holds it. Remove
    it from every cell that sees both.

lesson-unique-rectangle-4 =
    Four cells in two rows, two columns and two boxes cannot end up with only two digits, or those could be
    swapped for a second solution.

    Say two corners have nothing else, and the other two are the only places for one of the digits in their
    line or box. One of those two holds that digit, so its neighbor must break the pattern. Remove the other
    digit from both.

lesson-unique-rectangle-5 =
    Four cells in two rows, two columns and two boxes cannot end up with only two digits, or those could be
    swapped for a second solution.

    If the only extra candidate is one digit, in two opposite corners or in three, one of them holds it.
    Remove it from every cell that sees them all.

lesson-unique-rectangle-3 =
    Four cells in two rows, two columns and two boxes cannot end up with only two digits, or those could be
    swapped for a second solution.

    If two neighboring corners have extra candidates, one of them takes an extra. Treat the two as a single
    cell that has just the extras. If it makes a naked pair or triple with other cells of their line or box,
    remove those digits from the rest.

lesson-unique-rectangle-6 =
    Four cells in two rows, two columns and two boxes cannot end up with only two digits, or those could be
    swapped for a second solution.

    Say two opposite corners have nothing else, and one of the digits has no other place in those rows and
    columns. It fills one diagonal. On the diagonal with extra candidates, it would complete the pattern, so
    remove it from there.

lesson-unique-loop =
    Two digits can be swapped in any set of cells that has exactly two in each row, column and box that it
    touches. A puzzle with one solution cannot end that way, so some cell of the loop takes an extra
    candidate.

    Go on as with a rectangle. Most often only one cell has extras, and it loses the loop's two digits.

lesson-hidden-rectangle =
    Start at a corner that has only the rectangle's two digits, and look at the opposite corner. Does one of
    the digits have no place outside the rectangle in that corner's row and column?

    If so, putting the other digit in that corner would force all four cells into a pattern that could be
    swapped for a second solution. Remove the other digit from it.

lesson-avoidable-rectangle =
    Digits that you placed could still be swapped: only givens pin a pattern down. So four cells in two rows,
    two columns and two boxes, with no given among them, cannot end up with only two digits.

    With three corners filled, remove the completing digit from the fourth. With two filled, and one shared
    extra candidate in the others, remove that candidate from every cell that sees both.

lesson-remote-pair =
    When cells with the same two candidates each see the next, the two digits take turns along the trail.
    After an even number of cells the ends differ, like a naked pair at a distance. Remove both digits from
    every cell that sees both ends.

lesson-simple-colors =
    Find a row, column or box where a digit has only two places, and give them different colors. Carry on from
    each through other such pairs. In the end, all of one color hold the digit, and none of the other.

    A cell that sees both colors loses the digit. And if two cells of one color see each other, that whole
    color loses it.

lesson-naked-quad =
    Four cells of a row, column or box that have only four digits to choose from take them all. Remove those
    digits from the other cells there. As with a triple, no cell has to have all four.

lesson-jellyfish =
    This is an X-Wing with four lines. The four rows use up the digit in all four columns, so remove it from
    the rest of those columns. Rows and columns can trade roles.

lesson-finned-swordfish =
    Find a swordfish that is spoiled only by extra places in one box: the fin. Either the fin holds the digit,
    or the swordfish is real. Remove the digit from the cells that the swordfish would clear and that are also
    in the fin's box.

lesson-sashimi-swordfish =
    This is a finned swordfish in which, without the fin, one of the three lines would have a single place for
    the digit. The argument is unchanged: either the fin holds the digit, or the three lines use up the three
    crossing lines. Remove it from the cells of those that are in the fin's box, outside the pattern.

lesson-hidden-quad =
    If four digits fit in only four cells of a row, column or box, they fill those cells, and every other
    candidate there can go. Look for it where nearly all the cells are empty: elsewhere, a smaller naked
    subset does the same work.

lesson-multi-colors =
    Color two groups of either-or pairs, as in simple colors, with four colors in all. If a color of one group
    sees a color of the other, they cannot both be right, so at least one of their opposites is. Remove the
    digit from every cell that sees both opposites.

    And a color that sees both colors of the other group is wrong altogether.

lesson-three-strong-links =
    This is a skyscraper or a kite with one more link. If the first end does not hold the digit, its partner
    does, which rules out the start of the next link, and so on to the last end.

    One of the two ends holds the digit, so remove it from every cell that sees both.

lesson-wxyz-wing =
    Find three cells of a row, column or box with four candidates in all, and a fourth cell with just two of
    those, say 1 and 9, that sees every 1 among the three.

    Either the fourth cell is 9, or it is 1 and the three cells must use all their other digits, 9 included.
    Remove 9 from every cell that sees all the 9s of the pattern.

lesson-bug =
    If every empty cell had two candidates, and every candidate had two places in its row, column and box, the
    grid would have two solutions or none. So one of the candidates that spoil this picture is true.

    Most often a single cell has three candidates. Its answer is the one that appears three times in its row,
    and the other two can go. With several such cells, go on as with a unique rectangle.

lesson-finned-jellyfish =
    Find a jellyfish that is spoiled only by extra places in one box: the fin. Either the fin holds the digit,
    or the jellyfish is real. Remove the digit from the cells that the jellyfish would clear and that are also
    in the fin's box.

lesson-sashimi-jellyfish =
    This is a finned jellyfish in which, without the fin, one of the four lines would have a single place for
    the digit. Still, either the fin holds the digit, or the four lines use up the four crossing lines. Remove
    it from the cells of those that are in the fin's box, outside the pattern.

lesson-sue-de-coq =
    Find two cells where a line meets a box, with four candidates between them, say 1, 2, 3 and 4. Then find a
    cell with just 1 and 2 in the line, and one with just 3 and 4 in the box.

    That is four cells for four digits, and no digit can repeat among them, so all four are used. Remove 1 and
    2 from the rest of the line, and 3 and 4 from the rest of the box. Larger sets work the same way.

lesson-vwxyz-wing =
    Find four cells of a row, column or box with five candidates in all, and a fifth cell with just two of
    those, say 1 and 9, that sees every 1 among the four.

    Either the fifth cell is 9, or it is 1 and the four cells must use all their other digits. Remove 9 from
    every cell that sees all the 9s of the pattern.

lesson-aligned-pair-exclusion =
    Pick two cells, and list every pairing of their candidates. Cross out a pairing if it repeats a digit in a
    row, column or box, or if it takes both candidates of a cell that sees the two.

    A candidate that is in none of the pairings left can be removed.

lesson-x-chain =
    A strong link joins a digit's only two places in a row, column or box: if one is false, the other is true.
    A weak link joins any two places that see each other: if one is true, the other is false.

    Follow them in turn, starting and ending with a strong link. If the first cell does not hold the digit,
    the last one does. Remove it from every cell that sees both.

lesson-xy-chain =
    Start at a cell with two candidates, and suppose that it is not, say, 9. Then it is its other digit, which
    is ruled out of the next cell, which takes its own other digit, and so on.

    If you reach a cell that becomes 9, one of the two ends is 9. Remove 9 from every cell that sees both.

lesson-aic =
    A strong link says "if this is false, that is true": a cell's only two candidates, or a digit's only two
    places in a row, column or box. A weak link says "if this is true, that is false": two candidates of a
    cell, or one digit in two cells that see each other.

    Follow them in turn, starting and ending with a strong link. One of the ends is true, so remove whatever
    clashes with both. If the ends clash with each other, the chain is a loop, and the same holds at each of
    its weak links.

lesson-grouped-aic =
    A digit's two or three places where a box meets a line can be one link in a chain, meaning "the digit is
    in one of these". That opens strong links in rows, columns and boxes where the digit has more than two
    places.

    As in any alternating chain, one of the ends is true, so remove whatever clashes with both.

lesson-als-xz =
    An almost locked set (ALS) is a group of cells in one row, column or box with one more candidate than it
    has cells. If it loses a digit, it must hold all the others.

    Find two that share a digit X whose places all see each other, so that one set has to lose it. Any other
    digit Z that they share is then in one of them. Remove Z from every cell that sees all its places in both.

lesson-aligned-triple-exclusion =
    Pick three cells, and list every combination of their candidates. Cross one out if it repeats a digit in a
    row, column or box, or if it takes all the candidates of a cell that sees the three.

    A candidate that is in none of the combinations left can be removed.

lesson-als-xy-wing =
    An almost locked set (ALS) has one more candidate than cells, so it can lose only one digit. Find one in
    the middle that competes with a second for one digit, and with a third for another.

    The middle set takes at least one of those digits, so one of the outer sets loses its link and holds all
    the rest. Remove any digit that they share from the cells that see all its places in both.

lesson-death-blossom =
    Pick a cell to be the stem. For each of its candidates, find a petal: a group of cells with one more
    candidate than cells, which would lose that digit and so hold all its others.

    If every petal has the same further digit, then one of them holds it, whatever the stem is. Remove it from
    every cell that sees all its places in the petals.

lesson-als-chain =
    An almost locked set (ALS) has one more candidate than cells. When it loses a digit it holds all the
    others, and so takes one of them from the next set, which does the same in turn.

    If the first set lacks some digit and this ends with the last set holding it, then one of the two has it.
    Remove it from every cell that sees all its places in both.

lesson-nishio =
    Work with one digit, and ignore the rest. Suppose that it goes in a certain cell, cross out the places
    that this rules out, and place it wherever a row, column or box has one place left.

    If some row, column or box ends up with no place for it, the supposition was wrong.

lesson-cell-forcing-chain =
    One of a cell's candidates is true. Suppose each in turn, and follow a chain of consequences from it. If
    all the chains place the same digit, or remove the same candidate, then that is so whichever was true.

lesson-region-forcing-chain =
    The digit goes in one of its places. Suppose each in turn, and follow a chain of consequences from it. If
    all the chains place the same digit, or remove the same candidate, then that is so whichever was true.

lesson-dynamic-forcing-chain =
    In a plain chain, each link follows from the one before. Here consequences add up: a cell with three
    candidates may lose two by different routes, and so be settled.

    A supposition that ends in a contradiction is wrong. A result that follows from every case is right.

lesson-nested-forcing-chain =
    In the hardest puzzles, a supposition stalls before it reaches a contradiction. Keep it in force, and use
    a second chain to remove a candidate under it. That removal holds only under the supposition, but it
    carries the first chain on.

    If that ends in a contradiction, the supposition was wrong. Read such a proof one inner chain at a time.
