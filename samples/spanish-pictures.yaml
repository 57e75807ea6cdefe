# A picture pack for a language class. Most words find their own pictures; one is given its emoji.
title: La granja
language: es
page_language: en
pictures: auto
articles: drop
skill: easy
activities: [spelling-list, flashcards, matching, look-cover-write, alphabetical, scramble, wordsearch, bingo]
cards: 6
words:
  - la vaca
  - el caballo
  - el cerdo
  - la oveja
  - la gallina
  - el pato
  - la cabra
  - el conejo
  - el perro
  - el tractor
  - {word: el maíz, picture: 🌽}
