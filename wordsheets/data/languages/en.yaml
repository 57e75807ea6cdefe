# English. Every label is defined here; another language's missing labels fall back to these.
alphabet: {A: 8.2, B: 1.5, C: 2.8, D: 4.3, E: 12.7, F: 2.2, G: 2.0, H: 6.1, I: 7.0, J: 0.2,
  K: 0.8, L: 4.0, M: 2.4, N: 6.7, O: 7.5, P: 1.9, Q: 0.1, R: 6.0, S: 6.3, T: 9.1, U: 2.8, V: 1.0,
  W: 2.4, X: 0.2, Y: 2.0, Z: 0.1}
labels:
  name: Name
  date: Date
  answer_key: Answer key
  sheet: Sheet {code}
  contents: Contents
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  find_one: Find the word.
  find: Find {count} words.
  find_clues: Solve the clues, then find the words.
  ways_one: It goes {ways}.
  ways: They go {ways}.
  across: across
  down: down
  up: up
  backwards: backwards
  diagonally: diagonally
  every_way: in all eight directions
  and: "{first} and {last}"
  hint: First letters are ringed.
  bonus_one: Can you find 1 bonus word too?
  bonus: Can you find {count} bonus words too?
  bonus_word: bonus
  message: "Copy the unused letters, in order, to read the hidden message:"
  message_key: "Hidden message:"
  position: r{row} c{column}
  crossword_clues: Solve the clues and fill in the grid.
  crossword_words: Fit the words into the grid.
  crossword_apart: Not every word joins the others.
  clues_across: Across
  clues_down: Down
  letters_one: 1 letter
  letters: "{count} letters"
  scramble: Unscramble the letters and write each word.
  copy: Copy
  alphabetical: Write the words in alphabetical order.
  look_cover_write: Look at the word. Fold it back on the dashed line. Write it, then check.
  look: Look
  write: Write
  trace: Trace
  name_wordsearch: Word search
  name_crossword: Crossword
  name_scramble: Word scramble
  name_alphabetical: Alphabetical order
  name_look_cover_write: Look, cover, write
