description: Compact and sober, like an exam paper, with boxes for the class and a score
extends: classic
fonts:
  family: noto-sans
colours:
  ink: "#111111"
  soft: "#555555"
  highlight: "#e3e3e3"
  tints: ["#dcdcdc", "#eeeeee"]
margins:
  top: 15
  left: 18
  right: 18
text:
  title: 18
  body: 11
  list: 11.5
  small: 8.5
  smallest: 9
  largest: 14
spacing:
  section: 4.5
  row: 1.5
  writing: 10
  smallest_writing: 7
  largest_writing: 15
  ruling: 3.5
grid:
  largest_cell: 16
  letter: 0.5
  border: 1
  line: 0.5
  corner: 0
page:
  header: boxes
  title: ruled
  guides: false
  cover: plain
