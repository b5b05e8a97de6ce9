### The list of techniques on the Learn page.

## Each family of techniques: its name, and the idea that its techniques share.

family-singles = Singles
family-summary-singles = A cell with one digit left, or a digit with one cell left.

family-intersections = Intersections
family-summary-intersections = A digit that is confined to where a box meets a line.

family-subsets = Subsets
family-summary-subsets = A few cells and as many digits, which belong to each other.

family-fish = Fish
family-summary-fish = One digit's places in some rows use up as many columns, or the other way around.

family-single-digit = Single-digit patterns
family-summary-single-digit = Two or three either-or choices for one digit, joined together.

family-wings = Wings
family-summary-wings = A few cells with few candidates, one of which must hold a certain digit.

family-uniqueness = Uniqueness
family-summary-uniqueness = A puzzle with one solution cannot end in digits that could be swapped.

family-colors = Colors
family-summary-colors = One digit's places, sorted into two teams of which one is right.

family-chains = Chains
family-summary-chains = If this is false then that is true, link after link.

family-almost-locked-sets = Almost locked sets
family-summary-almost-locked-sets = Groups of cells with a candidate to spare, set against each other.

family-forcing = Forcing chains
family-summary-forcing = Suppose something, and follow everything that it forces.

## Each technique in one line.

technique-summary-full-house = The last empty cell of a row, column or box.
technique-summary-hidden-single = A digit that fits in only one cell of a row, column or box.
technique-summary-direct-pointing =
    A digit that is held to one line in one box has one place left in the next box.
technique-summary-direct-claiming =
    A digit that is held to one box in one line has one place left in the next line.
technique-summary-direct-hidden-pair = Two digits reserve two cells, which leaves a third digit one place.
technique-summary-naked-single = A cell in which only one digit still fits.
technique-summary-direct-hidden-triple =
    Three digits reserve three cells, which leaves a fourth digit one place.
technique-summary-pointing = A digit's places in a box all lie in one line.
technique-summary-claiming = A digit's places in a line all lie in one box.
technique-summary-naked-pair = Two cells of a row, column or box with the same two candidates.
technique-summary-x-wing = A digit has the same two places in two rows, or in two columns.
technique-summary-hidden-pair = Two digits with the same two places in a row, column or box.
technique-summary-naked-triple = Three cells with only three candidates between them.
technique-summary-swordfish = A digit's places in three rows lie in three columns.
technique-summary-hidden-triple = Three digits with only three places between them.
technique-summary-skyscraper = Two parallel lines with two places each for a digit, level at one end.
technique-summary-two-string-kite =
    A row and a column with two places each for a digit, tied together in a box.
technique-summary-turbot-fish = Two either-or choices for a digit, one of them within a box.
technique-summary-xy-wing = A cell with two candidates forces the same digit into one of two others.
technique-summary-empty-rectangle =
    A digit's places in a box form a cross, and a line elsewhere has two places for it.
technique-summary-finned-x-wing = An X-Wing with extra places, all in one corner's box.
technique-summary-sashimi-x-wing = A finned X-Wing that lacks the corner beside its fin.
technique-summary-grouped-turbot-fish =
    Two either-or choices for a digit, where a choice can be a group of cells.
technique-summary-xyz-wing = An XY-Wing whose pivot has the pincers' shared digit too.
technique-summary-w-wing = Two cells with the same two candidates, which cannot both take the first.
technique-summary-unique-rectangle-1 = Three corners of a rectangle have only the same two candidates.
technique-summary-unique-rectangle-2 =
    Two neighboring corners of a rectangle have the same one extra candidate.
technique-summary-unique-rectangle-4 =
    One of a rectangle's two digits has to go in its two corners with extra candidates.
technique-summary-unique-rectangle-5 = The same one extra candidate is in opposite corners of a rectangle.
technique-summary-unique-rectangle-3 = A rectangle's extra candidates complete a naked subset.
technique-summary-unique-rectangle-6 = One of a rectangle's digits forms an X-Wing on it.
technique-summary-unique-loop = A unique rectangle stretched to six or more cells.
technique-summary-hidden-rectangle = A unique rectangle under many extra candidates.
technique-summary-avoidable-rectangle =
    A rectangle that you have begun to fill must not be completed with two digits.
technique-summary-remote-pair = A trail of cells with the same two candidates.
technique-summary-simple-colors = One digit's either-or pairs, painted in two colors.
technique-summary-naked-quad = Four cells with only four candidates between them.
technique-summary-jellyfish = A digit's places in four rows lie in four columns.
technique-summary-finned-swordfish = A swordfish with extra places, all in one box.
technique-summary-sashimi-swordfish = A finned swordfish that leans on its fin.
technique-summary-hidden-quad = Four digits with only four places between them.
technique-summary-multi-colors = Two separate colorings of one digit, set against each other.
technique-summary-three-strong-links = Three either-or choices for one digit, end to end.
technique-summary-wxyz-wing = Four cells with four candidates between them.
technique-summary-bug = Nearly every empty cell has two candidates.
technique-summary-finned-jellyfish = A jellyfish with extra places, all in one box.
technique-summary-sashimi-jellyfish = A finned jellyfish that leans on its fin.
technique-summary-sue-de-coq = Cells where a line meets a box share out their digits with a helper in each.
technique-summary-vwxyz-wing = Five cells with five candidates between them.
technique-summary-aligned-pair-exclusion =
    List the ways to fill two cells, and cross out those that cannot work.
technique-summary-x-chain = A chain of either-or choices for one digit.
technique-summary-xy-chain = A chain of cells with two candidates each.
technique-summary-aic = A chain that moves between cells and between digits.
technique-summary-grouped-aic = A chain in which a group of cells acts as one.
technique-summary-als-xz = Two groups of cells, each with one candidate to spare.
technique-summary-aligned-triple-exclusion =
    List the ways to fill three cells, and cross out those that cannot work.
technique-summary-als-xy-wing = An XY-Wing made of groups of cells.
technique-summary-death-blossom = Each candidate of one cell settles a different group.
technique-summary-als-chain = An XY-Chain made of groups of cells.
technique-summary-nishio = Try a digit in a cell, and see whether its other copies still fit.
technique-summary-cell-forcing-chain = Every candidate of a cell leads to the same result.
technique-summary-region-forcing-chain =
    Every place for a digit in a row, column or box leads to the same result.
technique-summary-dynamic-forcing-chain = A forcing chain that remembers what it has removed.
technique-summary-nested-forcing-chain = A forcing chain with further chains inside it.
