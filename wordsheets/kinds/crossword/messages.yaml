crossword-too-large:
  message: this crossword would be over the limit of {most} x {most}
  hint: Split the list between sheets.
word-set-apart:
  message: '{word:quoted} cannot join the crossword, so it is set apart'
