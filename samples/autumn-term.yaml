# Twelve weeks in one booklet. For a named sheet for every child each week, add:
#   --pupils-from samples/class-list.csv
title: Year 3 spelling, autumn term
language: en-GB
cover: true
keys_per_page: 4
sheets:
  - title: "Week 1: ei, eigh and ey"
    words: [eight, eighty, weigh, weight, neighbour, vein, reins, veil, obey, they]
  - title: "Week 2: ou as in young"
    words: [young, touch, double, trouble, country, cousin, enough, rough, couple, nourish]
  - title: "Week 3: y as in myth"
    words: [myth, gym, Egypt, pyramid, mystery, symbol, system, crystal, lyric, syrup]
  - title: "Week 4: dis and mis"
    words: [disagree, disappear, disobey, dislike, dishonest, mislead, misbehave, misspell, mistake,
      misplace]
  - title: "Week 5: re"
    words: [redo, refresh, return, reappear, rebuild, replay, rewrite, recycle, refill, review]
  - title: "Week 6: ly"
    words: [sadly, kindly, finally, usually, happily, angrily, gently, simply, completely, bravely]
  - title: "Week 7: sure and ture"
    words: [measure, treasure, pleasure, enclosure, creature, furniture, picture, nature, adventure,
      mixture]
  - title: "Week 8: ch as in chorus"
    words: [scheme, chorus, chemist, echo, character, anchor, stomach, school, ache, monarch]
  - title: "Week 9: gue and que"
    words: [league, tongue, vague, rogue, catalogue, antique, unique, mosque, plaque, boutique]
  - title: "Week 10: sc"
    words: [science, scene, scent, scissors, muscle, crescent, descend, fascinate, discipline,
      scenery]
  - title: "Week 11: tion"
    words: [invention, action, injection, station, fiction, motion, question, position, fraction,
      nation]
  - title: "Week 12: homophones"
    words: [brake, break, grate, great, heel, heal, meat, meet, piece, peace]
