# English. Every label is defined here; another language's missing labels fall back to these.
alphabet: {A: 8.2, B: 1.5, C: 2.8, D: 4.3, E: 12.7, F: 2.2, G: 2.0, H: 6.1, I: 7.0, J: 0.2,
  K: 0.8, L: 4.0, M: 2.4, N: 6.7, O: 7.5, P: 1.9, Q: 0.1, R: 6.0, S: 6.3, T: 9.1, U: 2.8, V: 1.0,
  W: 2.4, X: 0.2, Y: 2.0, Z: 0.1}
articles: the a an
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
  find_pictures: Say what each picture is, then find its word.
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
  crossword_pictures: Write the word for each picture in the grid.
  crossword_words: Fit the words into the grid.
  crossword_apart: Not every word joins the others.
  clues_across: Across
  clues_down: Down
  letters_one: 1 letter
  letters: "{count} letters"
  squares: "Squares: {count}"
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
  name_spelling_list: Spelling list
  name_spelling_test: Spelling test
  name_missing_letters: Missing letters
  name_gap_fill: Gap fill
  name_matching: Matching
  name_bingo: Bingo
  name_flashcards: Flashcards
  spelling_list: Learn these words. Tick a box for each day.
  days: Mon Tue Wed Thu Fri
  spelling_test: Listen, and write each word.
  spelling_test_key: Read out the word, then its sentence, then the word again.
  score: Score
  missing_letters: Fill in the missing letters, then write the word.
  gap_fill: Write the missing word in each sentence.
  matching: Draw a line from each word to its match.
  bingo: Cover each word that is called. A whole line wins.
  bingo_key: Call these in order.
  bingo_winner: Card {card} makes the first line, at call {call}.
  card: Card {number}
  free: Free
  flashcards: Cut on the dashed lines.
  flashcards_fold: Cut on the dashed lines, and fold on the dotted ones.
  play_hint: Hint
  play_answers: Show answers
  play_reset: Start again
  play_count: "{done} of {total}"
  play_right: Well done!
  play_wrong: Not yet. Try again.
  play_finished: You did it! All finished.
  play_check: Check
  play_check_word: Check word
  play_check_all: Check all
  play_menu: All sheets
  play_next: Next
  play_back: Back
  play_listen: Listen
  play_no_voice: This device has no voice for these words. Ask an adult to read them out.
  play_adult: For the adult
  play_cover: Cover
  play_flip: Turn over
  play_picture: Picture
  play_search: Drag along a word, or tap its first and last letters.
  play_look: Look at the word. Cover it, type it, then check.
  play_matching: Choose a word, then its match.
  play_missing: Fill in the missing letters.
