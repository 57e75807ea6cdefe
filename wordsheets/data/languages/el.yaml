# Greek. The labels are model-written.
code_page: windows-1253
alphabet: {Α: 12.0, Β: 0.8, Γ: 1.8, Δ: 1.7, Ε: 8.0, Ζ: 0.4, Η: 5.1, Θ: 1.3, Ι: 8.6, Κ: 4.1, Λ: 2.7,
  Μ: 3.4, Ν: 6.4, Ξ: 0.4, Ο: 9.8, Π: 4.1, Ρ: 4.4, Σ: 7.8, Τ: 8.2, Υ: 4.3, Φ: 0.8, Χ: 1.2, Ψ: 0.2,
  Ω: 2.0}
vowels: ΑΕΗΙΟΥΩ
articles: ο η το οι τα ένας μια μία ένα
labels:
  name: Όνομα
  date: Ημερομηνία
  answer_key: Λύσεις
  sheet: Φύλλο {code}
  contents: Περιεχόμενα
  easy: Εύκολο
  medium: Μέτριο
  hard: Δύσκολο
  expert: Για ειδικούς
  find_one: Βρες τη λέξη.
  find: Βρες {count} λέξεις.
  find_clues: Μάντεψε τις λέξεις και βρες τες.
  find_pictures: Πες τι δείχνει κάθε εικόνα και βρες τη λέξη.
  ways_one: Είναι γραμμένη {ways}.
  ways: Είναι γραμμένες {ways}.
  across: οριζόντια
  down: κάθετα
  up: προς τα πάνω
  backwards: ανάποδα
  diagonally: διαγώνια
  every_way: και προς τις οκτώ κατευθύνσεις
  and: "{first} και {last}"
  hint: Τα πρώτα γράμματα είναι κυκλωμένα.
  bonus_one: Μπορείς να βρεις και 1 λέξη μπόνους;
  bonus: Μπορείς να βρεις και {count} λέξεις μπόνους;
  bonus_word: μπόνους
  message: "Αντίγραψε με τη σειρά τα γράμματα που περισσεύουν και διάβασε το μήνυμα:"
  message_key: "Κρυφό μήνυμα:"
  position: γ{row} σ{column}
  crossword_clues: Λύσε το σταυρόλεξο.
  crossword_pictures: Γράψε στο σταυρόλεξο τη λέξη για κάθε εικόνα.
  crossword_words: Βάλε τις λέξεις στο πλέγμα.
  crossword_apart: Κάποιες λέξεις είναι χωριστά.
  clues_across: Οριζόντια
  clues_down: Κάθετα
  letters_one: 1 γράμμα
  letters: "{count} γράμματα"
  squares: "Κουτάκια: {count}"
  scramble: Βάλε τα γράμματα στη σειρά και γράψε κάθε λέξη.
  copy: Αντίγραψε
  alphabetical: Γράψε τις λέξεις με αλφαβητική σειρά.
  look_cover_write: Κοίτα τη λέξη. Δίπλωσε το φύλλο για να την κρύψεις. Γράψε την και έλεγξε.
  look: Κοίτα
  write: Γράψε
  trace: Πάτησε
  name_wordsearch: Κρυπτόλεξο
  name_crossword: Σταυρόλεξο
  name_scramble: Ανακατεμένα γράμματα
  name_alphabetical: Αλφαβητική σειρά
  name_look_cover_write: Κοίτα, κρύψε, γράψε
  name_spelling_list: Λέξεις ορθογραφίας
  name_spelling_test: Τεστ ορθογραφίας
  name_missing_letters: Γράμματα που λείπουν
  name_gap_fill: Συμπλήρωση κενών
  name_matching: Αντιστοίχιση
  name_bingo: Μπίνγκο
  name_flashcards: Κάρτες λέξεων
  spelling_list: Μάθε αυτές τις λέξεις. Σημείωνε ένα κουτάκι κάθε μέρα.
  days: Δευ Τρί Τετ Πέμ Παρ
  spelling_test: Άκουσε και γράψε κάθε λέξη.
  spelling_test_key: Διαβάστε τη λέξη, μετά την πρότασή της και ξανά τη λέξη.
  score: Βαθμός
  missing_letters: Συμπλήρωσε τα γράμματα που λείπουν και γράψε τη λέξη.
  gap_fill: Γράψε τη λέξη που λείπει σε κάθε πρόταση.
  matching: Ένωσε κάθε λέξη με το ταίρι της.
  bingo: Σκέπασε κάθε λέξη που ακούς. Μια ολόκληρη γραμμή κερδίζει.
  bingo_key: Διαβάστε τα με τη σειρά.
  bingo_winner: Η κάρτα {card} συμπληρώνει πρώτη γραμμή, στην εκφώνηση {call}.
  card: Κάρτα {number}
  free: Ελεύθερο
  flashcards: Κόψε στις διακεκομμένες γραμμές.
  flashcards_fold: Κόψε στις γραμμές με παύλες και δίπλωσε στις γραμμές με τελείες.
  play_hint: Βοήθεια
  play_answers: Δείξε τις απαντήσεις
  play_reset: Από την αρχή
  play_count: "{done} από {total}"
  play_right: Μπράβο!
  play_wrong: Όχι ακόμα. Δοκίμασε ξανά.
  play_finished: Τα κατάφερες! Τελείωσες.
  play_check: Έλεγχος
  play_check_word: Έλεγχος λέξης
  play_check_all: Έλεγχος όλων
  play_menu: Όλα τα φύλλα
  play_next: Επόμενο
  play_back: Προηγούμενο
  play_listen: Άκουσε
  play_no_voice: Η συσκευή δεν έχει φωνή για αυτές τις λέξεις. Ζήτα από έναν μεγάλο να τις διαβάσει.
  play_adult: Για τον ενήλικα
  play_cover: Κρύψε
  play_flip: Γύρισε
  play_picture: Εικόνα
  play_search: Σύρε πάνω σε μια λέξη ή πάτησε το πρώτο και το τελευταίο της γράμμα.
  play_look: Δες τη λέξη. Κρύψε την, γράψε την και έλεγξε.
  play_matching: Διάλεξε μια λέξη και μετά το ταίρι της.
  play_missing: Συμπλήρωσε τα γράμματα που λείπουν.
