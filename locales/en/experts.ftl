### The experts' tools: checkpoints, colors on single marks, and links between marks.

expert-tools = Experts' tools

## Checkpoints. $depth is 1 for the first, and one more for each within it.

checkpoint = Checkpoint
checkpoint-name =
    { $depth ->
        [0] Checkpoint
       *[other] Checkpoint, { $depth } open
    }
checkpoint-keep = Keep
checkpoint-keep-name = Keep this line
checkpoint-return = Return
checkpoint-return-name = Return to the checkpoint
checkpoint-marked = Try a line. Then keep it, or return to here.
checkpoint-returned = Back at the checkpoint. Undo brings the line back.
checkpoint-already = This position has a checkpoint already.
checkpoint-too-deep = { $depth } checkpoints are open. Keep one or return first.
checkpoint-none = There is no checkpoint.

## Pens. A mark is chosen by its cell and then its digit.

pen-paint = Paint
pen-paint-name = Paint marks
pen-strong = Strong
pen-strong-name = Strong link
pen-weak = Weak
pen-weak-name = Weak link
pen-clear = Clear
pen-clear-name = Clear links and painted marks
pen-palette = Choose a color on the keypad.
pen-color = Color { $color }: choose a cell, then the digit of its mark. A mouse can click the mark.
pen-strength =
    { $strength ->
        [weak] Weak link
       *[strong] Strong link
    }
pen-link = { pen-strength }: choose a cell, then the digit of its mark. A mouse can click the mark.
pen-link-begun = From { $digit } in { $cell }. Now choose the other end.
pen-no-mark = No mark { $digit } shows there. Pencil it in first.
pen-too-many = A link has two ends. Select fewer cells.

## The last parts of a cell's name.

cell-trial =
    { $depth ->
        [1] trial
       *[other] trial { $depth }
    }
cell-colored-mark = mark { $digit } in color { $color }
cell-link =
    { $strength ->
        [weak] weak link from { $digit } to { $other } in { $cell }
       *[strong] strong link from { $digit } to { $other } in { $cell }
    }

## What a move did.

edit-checkpoint =
    { $step ->
        [keep] Kept the line from checkpoint { $depth }
        [return] Returned to checkpoint { $depth }
       *[mark] Checkpoint { $depth } marked
    }
edit-colored-mark =
    { $is_added ->
        [no] Removed color { $color } from mark { $digit } in { edit-cells }
       *[yes] Color { $color } on mark { $digit } in { edit-cells }
    }
edit-link-end = { $digit } in row { $cell-row }, column { $cell-column }
edit-link =
    { $is_added ->
        [no] Removed the link from { $one } to { $other }
       *[yes] { pen-strength } from { $one } to { $other }
    }
edit-wiped = Removed colors and links

share-expert-work = Only the link carries checkpoints, painted marks and links between marks.
