title: Added fields
pupils:
  - {name: Pupil One, group: Red, words: [said]}
  - {name: Pupil Two, group: Blue, skill: easy}
share_puzzles: true
collate: activity
orientation: landscape
pack: true
known_words: [zorb]
block: [xyz]
allow: [fat]
sheets:
  - group: Red
    activities: [spelling-list, spelling-test, missing-letters, gap-fill, matching, flashcards]
    missing: [ai]
    words:
      - {word: rain, clue: From clouds, sentence: The rain fell., picture: 🌧}
      - {word: said, clue: Spoke, sentence: She said hello.}
      - {word: train, clue: On rails, sentence: The train left.}
  - {group: Blue, activities: bingo, word_list: dolch-primer, cards: 3, card_size: 4}
  - {group: Blue, graphemes: [sh], letters: satpinmd, pictures: auto, words: [ship, pin, tap]}
  - {group: Blue, language: fr, articles: drop, words_per_sheet: 2, words: [le chat, la vache, le coq]}
