title: "Spelling, week 3: igh"
size: 13
skill: medium
order: alphabetical
words: [bright, daylight, eight, fright, height, high, knight, light, midnight, neighbour,
  right angle, sigh, straight, tight, weigh]
