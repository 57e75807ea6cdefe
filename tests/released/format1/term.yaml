Title: Autumn
Skill: easy
pupils-from: class.csv
sheets:
  - title: From a list
    words_from: list.txt
  - words_from: {file: table.csv, column: Word, clue_column: Clue, group_by: Week}
    activities: crossword
  - title: Own pupils
    words: |
      moon: Shines at night
      spoon, soon
    pupils: [Pupil One, {name: Pupil Two, skill: hard, template: dyslexia}, Pupil Three: expert]
  - title: Given
    words: [cat, cow, hen]
    pupils: [Pupil One]
    grid: |
      C A T R
      L O M H
      S K W E
      B R T N
  - title: Drawn
    words: [door, roof]
    pupils: [Pupil One]
    shape: |
      ..###..
      .#####.
      #######
      .#####.
