description: Lower case in big ruled cells, with generous spacing
extends: classic
case: lower
text:
  title: 30
  body: 16
  list: 19
  smallest: 14
  largest: 28
  line_spacing: 1.45
  letter_spacing: 0.03
  word_spacing: 0.1
spacing:
  section: 6
  row: 3
  writing: 18
  smallest_writing: 15
  largest_writing: 34
  ruling: 15
grid:
  largest_cell: 27
  letter: 0.62
  smallest_letter: 14
  ruled: true
  capsule: 0.8
