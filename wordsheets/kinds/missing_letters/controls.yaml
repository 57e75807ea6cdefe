missing:
  text: Letters to take out
  help: Type vowels, or groups such as ie, ei. Empty follows the level.
