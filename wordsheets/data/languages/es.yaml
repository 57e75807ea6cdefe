# Spanish. The labels are model-written.
alphabet: {A: 12.5, B: 1.4, C: 4.7, D: 5.9, E: 13.7, F: 0.7, G: 1.0, H: 0.7, I: 6.2, J: 0.4, K: 0.1,
  L: 5.0, M: 3.2, N: 6.7, Ñ: 0.3, O: 8.7, P: 2.5, Q: 0.9, R: 6.9, S: 8.0, T: 4.6, U: 3.9, V: 0.9,
  W: 0.1, X: 0.2, Y: 0.9, Z: 0.5}
articles: el la los las un una unos unas
labels:
  name: Nombre
  date: Fecha
  answer_key: Soluciones
  sheet: Ficha {code}
  contents: Índice
  easy: Fácil
  medium: Medio
  hard: Difícil
  expert: Experto
  find_one: Busca la palabra.
  find: Busca {count} palabras.
  find_clues: Resuelve las pistas y busca las palabras.
  find_pictures: Nombra cada dibujo y busca su palabra.
  ways_one: Va {ways}.
  ways: Van {ways}.
  across: en horizontal
  down: hacia abajo
  up: hacia arriba
  backwards: al revés
  diagonally: en diagonal
  every_way: en las ocho direcciones
  and: "{first} y {last}"
  hint: Las iniciales están rodeadas.
  bonus_one: ¿Encuentras también 1 palabra extra?
  bonus: ¿Encuentras también {count} palabras extra?
  bonus_word: extra
  message: "Copia en orden las letras que sobran para leer el mensaje oculto:"
  message_key: "Mensaje oculto:"
  position: f{row} c{column}
  crossword_clues: Resuelve las pistas y completa el crucigrama.
  crossword_pictures: Escribe la palabra de cada dibujo en el crucigrama.
  crossword_words: Coloca las palabras en el crucigrama.
  crossword_apart: Algunas palabras van aparte.
  clues_across: Horizontales
  clues_down: Verticales
  letters_one: 1 letra
  letters: "{count} letras"
  squares: "Casillas: {count}"
  scramble: Ordena las letras y escribe cada palabra.
  copy: Copia
  alphabetical: Escribe las palabras en orden alfabético.
  look_cover_write: Mira la palabra. Dobla la hoja para taparla. Escríbela y comprueba.
  look: Mira
  write: Escribe
  trace: Repasa
  name_wordsearch: Sopa de letras
  name_crossword: Crucigrama
  name_scramble: Letras desordenadas
  name_alphabetical: Orden alfabético
  name_look_cover_write: Mira, tapa, escribe
  name_spelling_list: Lista de palabras
  name_spelling_test: Dictado de palabras
  name_missing_letters: Letras perdidas
  name_gap_fill: Completa las oraciones
  name_matching: Une con flechas
  name_bingo: Bingo
  name_flashcards: Tarjetas de palabras
  spelling_list: Aprende estas palabras. Marca una casilla cada día.
  days: Lun Mar Mié Jue Vie
  spelling_test: Escucha y escribe cada palabra.
  spelling_test_key: Lee en voz alta la palabra, luego su oración y otra vez la palabra.
  score: Puntuación
  missing_letters: Completa las letras que faltan y escribe la palabra.
  gap_fill: Escribe la palabra que falta en cada oración.
  matching: Une cada palabra con su pareja.
  bingo: Tapa cada palabra que oigas. Gana quien complete una línea.
  bingo_key: Léelas en este orden.
  bingo_winner: El cartón {card} hace la primera línea, en el turno {call}.
  card: Cartón {number}
  free: Libre
  flashcards: Recorta por las líneas discontinuas.
  flashcards_fold: Recorta por las líneas de rayas y dobla por las de puntos.
  play_hint: Pista
  play_answers: Ver las respuestas
  play_reset: Empezar de nuevo
  play_count: "{done} de {total}"
  play_right: ¡Muy bien!
  play_wrong: Todavía no. Inténtalo otra vez.
  play_finished: ¡Lo lograste! Has terminado.
  play_check: Comprobar
  play_check_word: Comprobar palabra
  play_check_all: Comprobar todo
  play_menu: Todas las fichas
  play_next: Siguiente
  play_back: Anterior
  play_listen: Escuchar
  play_no_voice: Este dispositivo no tiene voz para estas palabras. Pide a un adulto que las lea.
  play_adult: Para el adulto
  play_cover: Tapar
  play_flip: Dar la vuelta
  play_picture: Dibujo
  play_search: Arrastra sobre una palabra, o toca su primera y su última letra.
  play_look: Mira la palabra. Tápala, escríbela y comprueba.
  play_matching: Elige una palabra y luego su pareja.
  play_missing: Completa las letras que faltan.
