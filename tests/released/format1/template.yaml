description: Every field of a template
extends: ink-saver
case: upper
fonts:
  regular:
  bold:

colours:
  ink: "#1a1a1a"
  soft: "#666666"
  rule: "#555555"
  trace: "#a3a3a3"
  band: none
  tints: ["#cfe5fa", "#d2efcc", "#fde3b4", "#f8d3e1", "#e2daf8"]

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
  smallest: 10
  line_spacing: 1.35
  letter_spacing: 0
  word_spacing: 0

spacing:
  section: 5
  row: 2
  column: 6
  writing: 12
  logo: 14

grid:
  largest_cell: 22
  letter: 0.53
  smallest_letter: 9
  too_small: warn
  ruled: false
  border: 1.3
  line: 0.7
  corner: 3.5
  capsule: 0.68

footer: Example Primary School
logo: logo.png
labels:
  name: "My name is"
  date: "Date"
  answer_key: "Answer key"
  sheet: "Sheet {code}"
  contents: "Contents"
  easy: "Easy"
  medium: "Medium"
  hard: "Hard"
  expert: "Expert"
  find_one: "Find the word."
  find: "Find {count} words."
  find_clues: "Solve the clues, then find the words."
  ways_one: "It goes {ways}."
  ways: "They go {ways}."
  across: "across"
  down: "down"
  up: "up"
  backwards: "backwards"
  diagonally: "diagonally"
  every_way: "in all eight directions"
  and: "{first} and {last}"
  hint: "First letters are ringed."
  bonus_one: "Can you find 1 bonus word too?"
  bonus: "Can you find {count} bonus words too?"
  bonus_word: "bonus"
  message: "Copy the unused letters, in order, to read the hidden message:"
  message_key: "Hidden message:"
  position: "r{row} c{column}"
  crossword_clues: "Solve the clues and fill in the grid."
  crossword_words: "Fit the words into the grid."
  crossword_apart: "Not every word joins the others."
  clues_across: "Across"
  clues_down: "Down"
  letters_one: "1 letter"
  letters: "{count} letters"
  scramble: "Unscramble the letters and write each word."
  copy: "Copy"
  alphabetical: "Write the words in alphabetical order."
  look_cover_write: "Look at the word. Fold the page to cover it. Write it, then check."
  look: "Look"
  write: "Write"
  trace: "Trace"
