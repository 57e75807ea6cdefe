# French. The labels are model-written.
alphabet: {A: 8.1, B: 0.9, C: 3.3, D: 3.7, E: 16.7, F: 1.1, G: 0.9, H: 0.7, I: 7.6, J: 0.6, K: 0.1,
  L: 5.5, M: 3.0, N: 7.1, O: 5.8, P: 2.5, Q: 1.4, R: 6.7, S: 7.9, T: 7.2, U: 6.3, V: 1.8, W: 0.1,
  X: 0.4, Y: 0.2, Z: 0.3}
vowels: AEIOUY
articles: le la les l' un une des du
labels:
  name: Nom
  date: Date
  answer_key: Corrigé
  sheet: Fiche {code}
  contents: Sommaire
  easy: Facile
  medium: Moyen
  hard: Difficile
  expert: Expert
  find_one: Trouve le mot.
  find: Trouve {count} mots.
  find_clues: Devine les mots, puis trouve-les.
  find_pictures: Nomme chaque image, puis trouve son mot.
  ways_one: Il se lit {ways}.
  ways: Ils se lisent {ways}.
  across: de gauche à droite
  down: de haut en bas
  up: de bas en haut
  backwards: à l’envers
  diagonally: en diagonale
  every_way: dans les huit directions
  and: "{first} et {last}"
  hint: Les premières lettres sont entourées.
  bonus_one: Trouveras-tu aussi 1 mot bonus ?
  bonus: Trouveras-tu aussi {count} mots bonus ?
  bonus_word: bonus
  message: "Recopie dans l’ordre les lettres restantes pour lire le message caché :"
  message_key: "Message caché :"
  position: l{row} c{column}
  crossword_clues: Complète la grille à l’aide des définitions.
  crossword_pictures: Écris le mot de chaque image dans la grille.
  crossword_words: Place les mots dans la grille.
  crossword_apart: Certains mots sont à l’écart.
  clues_across: Horizontalement
  clues_down: Verticalement
  letters_one: 1 lettre
  letters: "{count} lettres"
  squares: "Cases : {count}"
  scramble: Remets les lettres dans l’ordre et écris chaque mot.
  copy: Recopie
  alphabetical: Écris les mots dans l’ordre alphabétique.
  look_cover_write: Regarde le mot. Plie la feuille pour le cacher. Écris-le, puis vérifie.
  look: Regarde
  write: Écris
  trace: Repasse
  name_wordsearch: Mots mêlés
  name_crossword: Mots croisés
  name_scramble: Lettres mélangées
  name_alphabetical: Ordre alphabétique
  name_look_cover_write: Regarde, cache, écris
  name_spelling_list: Mots à apprendre
  name_spelling_test: Dictée de mots
  name_missing_letters: Lettres manquantes
  name_gap_fill: Phrases à trous
  name_matching: Mots à relier
  name_bingo: Loto des mots
  name_flashcards: Cartes-mots
  spelling_list: Apprends ces mots. Coche une case chaque jour.
  days: Lun Mar Mer Jeu Ven
  spelling_test: Écoute et écris chaque mot.
  spelling_test_key: Lire le mot à voix haute, puis sa phrase, puis de nouveau le mot.
  score: Score
  missing_letters: Complète avec les lettres manquantes, puis écris le mot.
  gap_fill: Écris le mot qui manque dans chaque phrase.
  matching: Relie chaque mot à ce qui lui correspond.
  bingo: Couvre chaque mot annoncé. Une ligne complète gagne.
  bingo_key: À annoncer dans l’ordre.
  bingo_winner: Le carton {card} fait la première ligne, au tirage {call}.
  card: Carton {number}
  free: Libre
  flashcards: Découpe en suivant les tirets.
  flashcards_fold: Découpe en suivant les tirets et plie sur les pointillés.
  play_hint: Indice
  play_answers: Voir les réponses
  play_reset: Recommencer
  play_count: "{done} sur {total}"
  play_right: Bravo !
  play_wrong: Pas encore. Réessaie.
  play_finished: Tu as réussi ! C’est fini.
  play_check: Vérifier
  play_check_word: Vérifier le mot
  play_check_all: Tout vérifier
  play_menu: Toutes les fiches
  play_next: Suivant
  play_back: Précédent
  play_listen: Écouter
  play_no_voice: Cet appareil n’a pas de voix pour ces mots. Demande à un adulte de les lire.
  play_adult: Pour l’adulte
  play_cover: Cacher
  play_flip: Retourner
  play_picture: Image
  play_search: Glisse le long d’un mot, ou touche sa première et sa dernière lettre.
  play_look: Regarde le mot. Cache-le, écris-le, puis vérifie.
  play_matching: Choisis un mot, puis ce qui lui correspond.
  play_missing: Complète les lettres qui manquent.
