shape-enlarged:
  message: the shape is enlarged from {drawn} to {size} to hold the words
word-too-long:
  message: '{word:quoted} has {letters} letters, which do not fit in {size}<{shaped:if} with this shape>'
  hint: Shorten it, or split it into two entries.
too-few-letters:
  message: these letters are too few to fill the grid with no word twice and none that is blocked, so add some
  hint: Add some more, such as {more:all}.
words-do-not-fit:
  message: '{words:count word}<{with_message:if} and the message> cannot be fitted in <{size}|the largest grid, {largest}>'
  hint: <{with_message:if}Split the list, or shorten the message.|Split the list between sheets.>
size-differs-from-grid:
  message: the size is {size}, but the grid given is {given}
  hint: Leave the size out.
not-for-given-grid:
  message: '"{field:field}" does not change a grid that is given'
  hint: Remove one or the other.
fault-in-given-grid:
  message: '{fault}'
  hint: Change a letter there, or remove the grid.
word-not-in-grid:
  message: '{word:quoted} is not in the grid< going {directions:all}>'
  hint: 'Check its spelling here and in the grid.<{accented:if} If the grid has no accents, add "accents: drop".>'
  editor: Check its spelling here and in the grid.<{accented:if} If the grid has no accents, leave them out under "Language and spelling".>
message-not-in-grid:
  message: the grid's unused cells begin {text:quoted}, not with this message
  hint: Correct the message, or remove it.
unknown-shape:
  message: there is no shape called {text:quoted}
  hint: |-
    <Did you mean "{nearest}"?>< The choices are {choices:all}.>
    A picture's path works too, as do rows of # and dots.
  editor: <Did you mean "{nearest}"?>
shape-row-empty:
  message: 'this row is empty, because an unquoted # starts a comment'
  hint: 'Write "shape: |", then indented rows with # for a cell and . for a gap.'
  editor: Choose another shape.
shape-row-unreadable:
  message: '{text:quoted} is not a row of # and .'
  hint: 'Write "shape: |", then indented rows with # for a cell and . for a gap.'
  editor: Choose another shape.
shape-row-uneven:
  message: this row is {width} wide, but the first is {first}
  hint: 'Add dots to even them up. Write "shape: |", then indented rows with # for a cell and . for a gap.'
  editor: Choose another shape.
shape-too-large:
  message: this shape is over the limit of {most} x {most}
  hint: Draw it smaller.
shape-empty:
  message: this shape has no cells
  hint: 'Write "shape: |", then indented rows with # for a cell and . for a gap.'
  editor: Choose another shape.
no-silhouette:
  message: no shape can be made out in {name}
  hint: Use a solid dark shape on a white or transparent background.
message-without-letters:
  message: this message has no letters to hide
  hint: Write a word or a sentence, or remove the line.
  editor: Write a word or a sentence, or leave it empty.
bonus-on-list:
  message: '{word:quoted} is on the list, so it is not a bonus'
too-many-bonus-words:
  message: with these the sheet is over the limit of {most:,} words
  hint: Split the words between sheets.
no-filler-letters:
  message: there are no letters here
  hint: Give some, such as satpin.
letters-taken-apart:
  message: '{text:quoted} is taken as separate letters'
  hint: To keep them in one cell, add it to the graphemes.
  editor: To keep them in one cell, add it to "Sounds that share a square".
untaught-letters:
  message: only the hidden words have {letters:quoted+some 12}, which makes them easier to spot
  hint: Add those that the class has met to the letters.
not-a-size:
  message: '{text:quoted} is not a size'
  hint: Give one number (15), rows x columns (12x20), or auto.
size-too-large:
  message: size {text:quoted} is over the limit of {most} x {most}
  hint: Give a smaller size, or auto.
size-without-cells:
  message: size {text:quoted} has no cells
  hint: Give from 1 to {most} rows and columns, or auto.
not-a-grid:
  message: this is not a grid
  hint: 'Write "grid: |", then the rows of letters, indented.'
  editor: Type its letters, one row a line.
