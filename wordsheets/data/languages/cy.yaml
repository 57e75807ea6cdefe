# Welsh. The labels are model-written.
alphabet: {A: 9.4, B: 1.8, C: 2.1, CH: 0.9, D: 5.3, DD: 2.3, E: 8.3, F: 2.6, FF: 0.4, G: 3.1,
  NG: 0.3, H: 2.0, I: 7.0, J: 0.1, L: 3.5, LL: 0.9, M: 2.5, N: 7.9, O: 6.0, P: 0.8, PH: 0.1, R: 6.4,
  RH: 0.4, S: 2.9, T: 2.0, TH: 1.0, U: 2.6, W: 4.0, Y: 8.5}
vowels: AEIOUWY
articles: y yr
labels:
  name: Enw
  date: Dyddiad
  answer_key: Atebion
  sheet: Taflen {code}
  contents: Cynnwys
  easy: Hawdd
  medium: Canolig
  hard: Anodd
  expert: Arbenigwr
  find_one: Chwiliwch am y gair.
  find: Chwiliwch am y geiriau ({count}).
  find_clues: Datryswch y cliwiau, yna chwiliwch am y geiriau.
  find_pictures: Enwch bob llun, yna chwiliwch am y gair.
  ways_one: Mae’n mynd {ways}.
  ways: Maen nhw’n mynd {ways}.
  across: ar draws
  down: i lawr
  up: i fyny
  backwards: am yn ôl
  diagonally: ar letraws
  every_way: i bob cyfeiriad
  and: "{first} ac {last}"
  hint: Mae cylch o amgylch y llythrennau cyntaf.
  bonus_one: Allwch chi ddod o hyd i 1 gair bonws hefyd?
  bonus: Allwch chi ddod o hyd i’r geiriau bonws ({count}) hefyd?
  bonus_word: bonws
  message: "Copïwch y llythrennau sydd dros ben, yn eu trefn, i ddarllen y neges gudd:"
  message_key: "Neges gudd:"
  position: rh{row} c{column}
  crossword_clues: Datryswch y cliwiau a llenwch y grid.
  crossword_pictures: Ysgrifennwch y gair am bob llun yn y grid.
  crossword_words: Rhowch y geiriau yn y grid.
  crossword_apart: Mae rhai geiriau ar wahân.
  clues_across: Ar draws
  clues_down: I lawr
  letters_one: 1 llythyren
  letters: "{count} llythyren"
  squares: "Sgwariau: {count}"
  scramble: Rhowch y llythrennau mewn trefn ac ysgrifennwch bob gair.
  copy: Copïwch
  alphabetical: Ysgrifennwch y geiriau yn nhrefn yr wyddor.
  look_cover_write: Edrychwch ar y gair. Plygwch y dudalen i’w guddio. Ysgrifennwch, yna gwiriwch.
  look: Edrych
  write: Ysgrifennu
  trace: Olrhain
  name_wordsearch: Chwilair
  name_crossword: Croesair
  name_scramble: Llythrennau cymysg
  name_alphabetical: Trefn yr wyddor
  name_look_cover_write: Edrych, cuddio, ysgrifennu
  name_spelling_list: Rhestr sillafu
  name_spelling_test: Prawf sillafu
  name_missing_letters: Llythrennau coll
  name_gap_fill: Llenwi’r bylchau
  name_matching: Paru
  name_bingo: Bingo
  name_flashcards: Cardiau fflach
  spelling_list: Dysgwch y geiriau hyn. Ticiwch flwch bob dydd.
  days: Llun Maw Mer Iau Gwe
  spelling_test: Gwrandewch, ac ysgrifennwch bob gair.
  spelling_test_key: Darllenwch y gair yn uchel, yna’r frawddeg, yna’r gair eto.
  score: Sgôr
  missing_letters: Llenwa’r llythrennau coll, yna ysgrifenna’r gair.
  gap_fill: Ysgrifennwch y gair coll ym mhob brawddeg.
  matching: Tynnwch linell o bob gair at ei bartner.
  bingo: Gorchuddiwch bob gair sy’n cael ei alw. Llinell gyfan sy’n ennill.
  bingo_key: Galwch y rhain yn eu trefn.
  bingo_winner: Cerdyn {card} sy’n cael y llinell gyntaf, ar alwad {call}.
  card: Cerdyn {number}
  free: Am ddim
  flashcards: Torrwch ar hyd y llinellau toredig.
  flashcards_fold: Torrwch ar hyd y llinellau toredig, a phlygwch ar hyd y dotiau.
  play_hint: Awgrym
  play_answers: Dangos yr atebion
  play_reset: Dechrau eto
  play_count: "{done} o {total}"
  play_right: Da iawn!
  play_wrong: Ddim eto. Rhowch gynnig arall.
  play_finished: Llwyddiant! Wedi gorffen.
  play_check: Gwirio
  play_check_word: Gwirio’r gair
  play_check_all: Gwirio popeth
  play_menu: Pob taflen
  play_next: Nesaf
  play_back: Yn ôl
  play_listen: Gwrando
  play_no_voice: Does dim llais ar y ddyfais hon ar gyfer y geiriau hyn. Gofynnwch i oedolyn eu darllen.
  play_adult: I’r oedolyn
  play_cover: Cuddio
  play_flip: Troi drosodd
  play_picture: Llun
  play_search: Llusgwch ar hyd gair, neu tapiwch ei lythyren gyntaf a’i lythyren olaf.
  play_look: Edrychwch ar y gair. Cuddiwch, teipiwch, yna gwiriwch.
  play_matching: Dewiswch air, yna ei bâr.
  play_missing: Llenwch y llythrennau coll.
