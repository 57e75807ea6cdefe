# The words that each child missed join their next list. `wordsheets report` charts them.
title: Autumn spellings
pupils: [Pupil One, Pupil Two, Pupil Three, Pupil Four]
results_from: marks.csv
activities: [spelling-list, spelling-test]
sentences: auto
sheets:
  - title: Week 1
    pattern: [ai, ay]
    words: [rain, train, snail, paint, play, stay, spray, {word: said, pattern: none}]
  - {title: Week 2, pattern: [oa, ow], words: [boat, coat, road, toast, snow, grow, window, yellow]}
  - {title: Week 3, pattern: [ee, ea], words: [feet, tree, sleep, green, seat, dream, beach, teach]}
