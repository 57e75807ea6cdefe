# Portuguese. The labels are model-written.
alphabet: {A: 14.6, B: 1.0, C: 3.9, D: 5.0, E: 12.6, F: 1.0, G: 1.3, H: 1.3, I: 6.2, J: 0.4,
  K: 0.02, L: 2.8, M: 4.7, N: 5.0, O: 10.7, P: 2.5, Q: 1.2, R: 6.5, S: 7.8, T: 4.3, U: 4.6, V: 1.7,
  W: 0.02, X: 0.2, Y: 0.02, Z: 0.5}
articles: o a os as um uma uns umas
labels:
  name: Nome
  date: Data
  answer_key: Soluções
  sheet: Ficha {code}
  contents: Índice
  easy: Fácil
  medium: Médio
  hard: Difícil
  expert: Especialista
  find_one: Encontre a palavra.
  find: Encontre {count} palavras.
  find_clues: Resolva as pistas e encontre as palavras.
  find_pictures: Diga o nome de cada figura e encontre a palavra.
  ways_one: Ela está {ways}.
  ways: Elas estão {ways}.
  across: na horizontal
  down: na vertical
  up: de baixo para cima
  backwards: ao contrário
  diagonally: na diagonal
  every_way: nas oito direções
  and: "{first} e {last}"
  hint: As iniciais têm um círculo.
  bonus_one: Consegue encontrar também 1 palavra extra?
  bonus: Consegue encontrar também {count} palavras extra?
  bonus_word: extra
  message: "Copie, por ordem, as letras que sobram para ler a mensagem secreta:"
  message_key: "Mensagem secreta:"
  position: l{row} c{column}
  crossword_clues: Resolva as pistas e complete as palavras cruzadas.
  crossword_pictures: Escreva a palavra de cada figura nos quadrados.
  crossword_words: Encaixe as palavras nos quadrados.
  crossword_apart: Algumas palavras ficam à parte.
  clues_across: Horizontais
  clues_down: Verticais
  letters_one: 1 letra
  letters: "{count} letras"
  squares: "Quadrados: {count}"
  scramble: Ordene as letras e escreva cada palavra.
  copy: Copie
  alphabetical: Escreva as palavras em ordem alfabética.
  look_cover_write: Olhe para a palavra. Dobre a folha para a tapar. Escreva e confira.
  look: Olhe
  write: Escreva
  trace: Cubra
  name_wordsearch: Sopa de letras
  name_crossword: Palavras cruzadas
  name_scramble: Letras misturadas
  name_alphabetical: Ordem alfabética
  name_look_cover_write: Olhe, tape, escreva
  name_spelling_list: Lista de palavras
  name_spelling_test: Ditado de palavras
  name_missing_letters: Letras que faltam
  name_gap_fill: Complete as frases
  name_matching: Ligue os pares
  name_bingo: Bingo
  name_flashcards: Cartões de palavras
  spelling_list: Aprenda estas palavras. Marque um quadrado por dia.
  days: Seg Ter Qua Qui Sex
  spelling_test: Ouça e escreva cada palavra.
  spelling_test_key: Leia em voz alta a palavra, depois a frase e de novo a palavra.
  score: Pontuação
  missing_letters: Complete as letras que faltam e escreva a palavra.
  gap_fill: Escreva a palavra que falta em cada frase.
  matching: Ligue cada palavra ao seu par.
  bingo: Tape cada palavra que ouvir. Ganha quem completar uma linha.
  bingo_key: Leia por esta ordem.
  bingo_winner: O cartão {card} faz a primeira linha, na chamada {call}.
  card: Cartão {number}
  free: Livre
  flashcards: Recorte pelas linhas tracejadas.
  flashcards_fold: Recorte pelas linhas tracejadas e dobre pelas pontilhadas.
  play_hint: Dica
  play_answers: Mostrar respostas
  play_reset: Recomeçar
  play_count: "{done} de {total}"
  play_right: Muito bem!
  play_wrong: Ainda não. Tente de novo.
  play_finished: Conseguiu! Terminou tudo.
  play_check: Verificar
  play_check_word: Verificar palavra
  play_check_all: Verificar tudo
  play_menu: Todas as fichas
  play_next: Seguinte
  play_back: Anterior
  play_listen: Ouvir
  play_no_voice: Este aparelho não tem voz para estas palavras. Peça a um adulto que as leia.
  play_adult: Para o adulto
  play_cover: Tapar
  play_flip: Virar
  play_picture: Figura
  play_search: Arraste sobre uma palavra, ou toque na primeira e na última letra.
  play_look: Olhe a palavra. Tape-a, escreva-a e verifique.
  play_matching: Escolha uma palavra e depois o seu par.
  play_missing: Complete as letras que faltam.
