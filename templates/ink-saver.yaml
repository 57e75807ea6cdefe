description: No tints, and finer lines
extends: classic
colours:
  tints: none
text:
  title: 21
grid:
  border: 0.7
  line: 0.5
