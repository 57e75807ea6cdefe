# The design that every other template starts from.
# Margins and spaces are in millimetres; type sizes and line weights are in points.
description: A large open grid, with tinted answers on the key
case: upper

# A font file's path replaces the family.
fonts:
  regular:
  bold:
  family: andika      # or noto-sans
  title: same         # or fredoka

colours:
  ink: "#1a1a1a"
  soft: "#666666"     # small print, and filler on the key
  rule: "#555555"     # lines to write on, and tick boxes
  trace: "#a3a3a3"    # letters to trace, and handwriting guides
  band: none          # behind every other row
  highlight: "#ffe48a"  # behind the letters of the pattern
  tints: ["#cfe5fa", "#d2efcc", "#fde3b4", "#f8d3e1", "#e2daf8"]
  accents: none       # for titles, borders and boxes, a colour for each activity in turn

margins:
  top: 14
  bottom: 12
  left: 16
  right: 16

text:
  title: 27
  body: 13.5
  list: 14
  small: 9
  smallest: 10        # a long list or title may shrink to this
  largest: 22         # and a short list may grow to this
  line_spacing: 1.35
  letter_spacing: 0   # in ems, like word_spacing
  word_spacing: 0

spacing:
  section: 5          # between the parts of a page
  row: 2              # between the rows of a list
  column: 6
  writing: 12         # the height of a row that a child writes in
  smallest_writing: 8 # rows shrink to this before they spill on to another page
  largest_writing: 27 # and grow to this to fill one
  ruling: 4.5         # the least from a handwriting line to its top guide
  logo: 14            # its height

grid:
  largest_cell: 22
  letter: 0.53        # a letter's size, as a share of its cell
  smallest_letter: 9
  too_small: warn     # or refuse
  ruled: false
  border: 1.3
  line: 0.7
  corner: 3.5
  capsule: 0.68       # an answer's thickness on the key, as a share of a cell

page:
  header: lines       # or boxes, with the class and a score
  title: plain        # or ruled, or banner
  numbers: bold       # or plain, or circles
  border: false
  pictures: false     # that suit the list's theme
  faces: false        # for the child to say how it went
  guides: true        # over a line to write a word on
  cover: pictures     # or plain

footer:
logo:
labels:
