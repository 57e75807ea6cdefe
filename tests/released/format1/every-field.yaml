title: Every field
instructions: Find them all.
words:
  - rain: Falls from clouds
  - {word: train, clue: "Runs on rails, fast"}
  - actual(ly)
  - busy/business
  - "and/or"
  - gruffalo
activities: [wordsearch, crossword, scramble, alphabetical, look-cover-write]
skill: [easy, 2]
seed: 7
show: words
order: alphabetical
case: lower
size: 14x15
directions: [E, S, NW]
hints: first-letter
bonus_words: [hug]
shape: heart
message: Well done
key_style: bare
known_words: [gruffalo]
block: [the]
allow: [die]
language: en-GB
page_language: fr
accents: drop
versions: 2
template: template.yaml
paper: letter
key: separate
duplex: true
cover: true
per_page: 1
keys_per_page: 2
