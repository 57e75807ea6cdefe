# Italian. The labels are model-written.
alphabet: {A: 11.7, B: 0.9, C: 4.5, D: 3.7, E: 11.8, F: 1.0, G: 1.6, H: 1.0, I: 11.3, J: 0.02,
  K: 0.02, L: 6.5, M: 2.5, N: 6.9, O: 9.8, P: 3.1, Q: 0.5, R: 6.4, S: 5.0, T: 5.6, U: 3.0, V: 2.1,
  W: 0.02, X: 0.02, Y: 0.02, Z: 0.8}
articles: il lo la i gli le l' un uno una un'
labels:
  name: Nome
  date: Data
  answer_key: Soluzioni
  sheet: Scheda {code}
  contents: Indice
  easy: Facile
  medium: Medio
  hard: Difficile
  expert: Esperto
  find_one: Trova la parola.
  find: Trova {count} parole.
  find_clues: Indovina le parole, poi trovale.
  find_pictures: Di’ il nome di ogni figura, poi trova la parola.
  ways_one: Si legge {ways}.
  ways: Si leggono {ways}.
  across: in orizzontale
  down: verso il basso
  up: verso l’alto
  backwards: al contrario
  diagonally: in diagonale
  every_way: in tutte le otto direzioni
  and: "{first} e {last}"
  hint: Le iniziali sono cerchiate.
  bonus_one: Riesci a trovare anche 1 parola extra?
  bonus: Riesci a trovare anche {count} parole extra?
  bonus_word: extra
  message: "Copia in ordine le lettere rimaste per leggere il messaggio nascosto:"
  message_key: "Messaggio nascosto:"
  position: r{row} c{column}
  crossword_clues: Leggi le definizioni e completa il cruciverba.
  crossword_pictures: Scrivi nello schema la parola di ogni figura.
  crossword_words: Inserisci le parole nello schema.
  crossword_apart: Alcune parole sono separate.
  clues_across: Orizzontali
  clues_down: Verticali
  letters_one: 1 lettera
  letters: "{count} lettere"
  squares: "Caselle: {count}"
  scramble: Riordina le lettere e scrivi ogni parola.
  copy: Copia
  alphabetical: Scrivi le parole in ordine alfabetico.
  look_cover_write: Guarda la parola. Piega il foglio per coprirla. Scrivila, poi controlla.
  look: Guarda
  write: Scrivi
  trace: Ripassa
  name_wordsearch: Crucipuzzle
  name_crossword: Cruciverba
  name_scramble: Lettere in disordine
  name_alphabetical: Ordine alfabetico
  name_look_cover_write: Guarda, copri, scrivi
  name_spelling_list: Parole da imparare
  name_spelling_test: Dettato di parole
  name_missing_letters: Lettere mancanti
  name_gap_fill: Completa le frasi
  name_matching: Abbinamenti
  name_bingo: Tombola
  name_flashcards: Carte delle parole
  spelling_list: Impara queste parole. Spunta una casella ogni giorno.
  days: Lun Mar Mer Gio Ven
  spelling_test: Ascolta e scrivi ogni parola.
  spelling_test_key: Leggi ad alta voce la parola, poi la frase, poi di nuovo la parola.
  score: Punteggio
  missing_letters: Completa con le lettere mancanti, poi scrivi la parola.
  gap_fill: Scrivi la parola che manca in ogni frase.
  matching: Collega ogni parola a ciò che le corrisponde.
  bingo: Copri ogni parola chiamata. Vince chi completa una fila.
  bingo_key: Chiamale in questo ordine.
  bingo_winner: La cartella {card} completa la prima fila, alla chiamata {call}.
  card: Cartella {number}
  free: Jolly
  flashcards: Ritaglia lungo le linee tratteggiate.
  flashcards_fold: Ritaglia lungo le linee tratteggiate e piega lungo i puntini.
  play_hint: Aiuto
  play_answers: Mostra le soluzioni
  play_reset: Ricomincia
  play_count: "{done} su {total}"
  play_right: Ben fatto!
  play_wrong: Non ancora. Riprova.
  play_finished: Ce l’hai fatta! Hai finito.
  play_check: Controlla
  play_check_word: Controlla la parola
  play_check_all: Controlla tutto
  play_menu: Tutte le schede
  play_next: Avanti
  play_back: Indietro
  play_listen: Ascolta
  play_no_voice: Questo dispositivo non ha una voce per queste parole. Chiedi a un adulto di leggerle.
  play_adult: Per l’adulto
  play_cover: Copri
  play_flip: Gira
  play_picture: Figura
  play_search: Trascina lungo una parola, o tocca la prima e l’ultima lettera.
  play_look: Guarda la parola. Coprila, scrivila e controlla.
  play_matching: Scegli una parola, poi ciò che le corrisponde.
  play_missing: Completa con le lettere mancanti.
