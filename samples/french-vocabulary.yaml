# French for a class that speaks English. The translations are model-written.
title: Les animaux
language: fr
page_language: en
articles: drop
activities: [flashcards, matching, scramble, crossword, bingo]
cards: 6
words:
  - le chien = dog
  - la vache = cow
  - le lapin = rabbit
  - le cheval = horse
  - la souris = mouse
  - l’oiseau = bird
  - le mouton = sheep
  - la chèvre = goat
  - le canard = duck
  - l’écureuil = squirrel
  - le cochon = pig
  - la poule = hen
