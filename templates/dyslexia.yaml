description: Lower case, widely spaced, 14 pt or more, with faint bands to guide the eye
extends: classic
case: lower
colours:
  soft: "#4d4d4d"
  band: "#f4efe2"
text:
  title: 25
  body: 14
  list: 16
  small: 14
  smallest: 14
  largest: 23
  line_spacing: 1.55
  letter_spacing: 0.07
  word_spacing: 0.22
spacing:
  row: 3
  column: 8
  writing: 14
  smallest_writing: 10
grid:
  letter: 0.58
  smallest_letter: 14
  too_small: refuse
