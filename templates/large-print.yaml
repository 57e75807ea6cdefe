description: Nothing under 18 pt, in solid black
extends: classic
colours:
  ink: "#000000"
  soft: "#000000"
  rule: "#000000"
  trace: "#8c8c8c"
margins:
  left: 13
  right: 13
text:
  title: 28
  body: 18
  list: 20
  small: 18
  smallest: 18
  largest: 28
spacing:
  writing: 15
  smallest_writing: 11
  ruling: 6
grid:
  letter: 0.6
  smallest_letter: 18
  too_small: refuse
  border: 2
  line: 1.2
page:
  cover: plain
