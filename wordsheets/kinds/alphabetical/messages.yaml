nothing-to-order:
  message: it takes two different words to make an alphabetical order
