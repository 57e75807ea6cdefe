# Dutch. The labels are model-written.
alphabet: {A: 7.5, B: 1.6, C: 1.2, D: 5.9, E: 18.9, F: 0.8, G: 3.4, H: 2.4, I: 5.4, J: 0.5, K: 2.3,
  L: 3.6, M: 2.2, N: 10.0, O: 6.1, P: 1.6, Q: 0.02, R: 6.4, S: 3.7, T: 6.8, U: 2.0, V: 2.9, W: 1.5,
  X: 0.04, IJ: 1.1, Y: 0.04, Z: 1.4}
sorts_as: {IJ: IJ}
articles: de het een
labels:
  name: Naam
  date: Datum
  answer_key: Antwoorden
  sheet: Blad {code}
  contents: Inhoud
  easy: Makkelijk
  medium: Gemiddeld
  hard: Moeilijk
  expert: Expert
  find_one: Zoek het woord.
  find: Zoek {count} woorden.
  find_clues: Raad de woorden en zoek ze op.
  find_pictures: Benoem elk plaatje en zoek het woord.
  ways_one: Het staat {ways}.
  ways: Ze staan {ways}.
  across: horizontaal
  down: verticaal
  up: van onder naar boven
  backwards: achterstevoren
  diagonally: diagonaal
  every_way: in alle acht richtingen
  and: "{first} en {last}"
  hint: De beginletters zijn omcirkeld.
  bonus_one: Vind je ook 1 bonuswoord?
  bonus: Vind je ook {count} bonuswoorden?
  bonus_word: bonus
  message: "Schrijf de overgebleven letters op volgorde over en lees de boodschap:"
  message_key: "Geheime boodschap:"
  position: r{row} k{column}
  crossword_clues: Lees de omschrijvingen en vul de puzzel in.
  crossword_pictures: Schrijf het woord bij elk plaatje in de puzzel.
  crossword_words: Zet de woorden in de puzzel.
  crossword_apart: Sommige woorden staan los.
  clues_across: Horizontaal
  clues_down: Verticaal
  letters_one: 1 letter
  letters: "{count} letters"
  squares: "Vakjes: {count}"
  scramble: Zet de letters in de goede volgorde en schrijf elk woord op.
  copy: Schrijf over
  alphabetical: Schrijf de woorden op in alfabetische volgorde.
  look_cover_write: Kijk naar het woord. Vouw het blad om. Schrijf het woord en kijk het na.
  look: Kijk
  write: Schrijf
  trace: Trek over
  name_wordsearch: Woordzoeker
  name_crossword: Kruiswoordpuzzel
  name_scramble: Husselwoorden
  name_alphabetical: Alfabetische volgorde
  name_look_cover_write: Kijk, bedek, schrijf
  name_spelling_list: Spellingwoorden
  name_spelling_test: Woorddictee
  name_missing_letters: Ontbrekende letters
  name_gap_fill: Invulzinnen
  name_matching: Wat hoort bij elkaar?
  name_bingo: Bingo
  name_flashcards: Flitskaarten
  spelling_list: Leer deze woorden. Vink elke dag een hokje af.
  days: ma di wo do vr
  spelling_test: Luister en schrijf elk woord op.
  spelling_test_key: Lees het woord voor, dan de zin en dan nog eens het woord.
  score: Score
  missing_letters: Vul de ontbrekende letters in en schrijf het woord op.
  gap_fill: Vul in elke zin het ontbrekende woord in.
  matching: Trek een lijn van elk woord naar wat erbij hoort.
  bingo: Bedek elk woord dat je hoort. Een volle rij wint.
  bingo_key: Lees ze op volgorde voor.
  bingo_winner: Kaart {card} heeft de eerste volle rij, bij beurt {call}.
  card: Kaart {number}
  free: Vrij
  flashcards: Knip langs de streepjeslijnen.
  flashcards_fold: Knip langs de streepjeslijnen en vouw op de stippellijnen.
  play_hint: Hint
  play_answers: Antwoorden tonen
  play_reset: Opnieuw beginnen
  play_count: "{done} van {total}"
  play_right: Goed zo!
  play_wrong: Nog niet. Probeer het nog eens.
  play_finished: Gelukt! Je bent klaar.
  play_check: Controleer
  play_check_word: Controleer woord
  play_check_all: Controleer alles
  play_menu: Alle bladen
  play_next: Volgende
  play_back: Vorige
  play_listen: Luister
  play_no_voice: Dit apparaat heeft geen stem voor deze woorden. Vraag een volwassene om ze voor te lezen.
  play_adult: Voor de volwassene
  play_cover: Bedek
  play_flip: Draai om
  play_picture: Plaatje
  play_search: Sleep over een woord, of tik op de eerste en de laatste letter.
  play_look: Kijk naar het woord. Bedek het, typ het en controleer.
  play_matching: Kies een woord en dan wat erbij hoort.
  play_missing: Vul de ontbrekende letters in.
