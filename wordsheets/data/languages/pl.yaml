# Polish. The labels are model-written.
code_page: windows-1250
alphabet: {A: 8.9, Ą: 1.0, B: 1.5, C: 4.0, Ć: 0.4, D: 3.3, E: 7.7, Ę: 1.1, F: 0.3, G: 1.4, H: 1.1,
  I: 8.2, J: 2.3, K: 3.5, L: 2.1, Ł: 1.8, M: 2.8, N: 5.5, Ń: 0.2, O: 7.8, Ó: 0.9, P: 3.1, R: 4.7,
  S: 4.3, Ś: 0.7, T: 4.0, U: 2.5, W: 4.7, Y: 3.8, Z: 5.6, Ź: 0.1, Ż: 0.8}
vowels: AEIOUY
labels:
  name: Imię
  date: Data
  answer_key: Rozwiązanie
  sheet: Karta {code}
  contents: Spis treści
  easy: Łatwy
  medium: Średni
  hard: Trudny
  expert: Ekspert
  find_one: Znajdź słowo.
  find: Znajdź słowa ({count}).
  find_clues: Odgadnij słowa, a potem je znajdź.
  find_pictures: Nazwij każdy obrazek i znajdź to słowo.
  ways_one: Jest ukryte {ways}.
  ways: Są ukryte {ways}.
  across: poziomo
  down: pionowo
  up: od dołu do góry
  backwards: wspak
  diagonally: ukośnie
  every_way: we wszystkich ośmiu kierunkach
  and: "{first} i {last}"
  hint: Pierwsze litery są w kółkach.
  bonus_one: Znajdziesz też 1 słowo dodatkowe?
  bonus: Znajdziesz też słowa dodatkowe ({count})?
  bonus_word: dodatkowe
  message: "Przepisz po kolei pozostałe litery i odczytaj hasło:"
  message_key: "Hasło:"
  position: w{row} k{column}
  crossword_clues: Rozwiąż krzyżówkę.
  crossword_pictures: Wpisz do krzyżówki nazwy obrazków.
  crossword_words: Wpisz słowa do diagramu.
  crossword_apart: Niektóre słowa stoją osobno.
  clues_across: Poziomo
  clues_down: Pionowo
  letters_one: 1 litera
  letters: "Liter: {count}"
  squares: "Kratek: {count}"
  scramble: Ułóż litery i zapisz każde słowo.
  copy: Przepisz
  alphabetical: Zapisz słowa w kolejności alfabetycznej.
  look_cover_write: Popatrz na słowo. Zagnij kartkę, aby je zakryć. Napisz je i sprawdź.
  look: Popatrz
  write: Napisz
  trace: Po śladzie
  name_wordsearch: Wykreślanka
  name_crossword: Krzyżówka
  name_scramble: Rozsypanka literowa
  name_alphabetical: Kolejność alfabetyczna
  name_look_cover_write: Popatrz, zakryj, napisz
  name_spelling_list: Słowa do nauki
  name_spelling_test: Dyktando
  name_missing_letters: Brakujące litery
  name_gap_fill: Zdania z lukami
  name_matching: Połącz w pary
  name_bingo: Bingo
  name_flashcards: Fiszki
  spelling_list: Naucz się tych słów. Każdego dnia zaznacz jedną kratkę.
  days: Pon. Wt. Śr. Czw. Pt.
  spelling_test: Posłuchaj i zapisz każde słowo.
  spelling_test_key: Przeczytaj na głos słowo, potem zdanie i jeszcze raz słowo.
  score: Wynik
  missing_letters: Uzupełnij brakujące litery i napisz wyraz.
  gap_fill: Wpisz brakujące słowo w każdym zdaniu.
  matching: Połącz linią każde słowo z jego parą.
  bingo: Zakryj każde wyczytane słowo. Pełna linia wygrywa.
  bingo_key: Wyczytuj po kolei.
  bingo_winner: Plansza {card} pierwsza ma pełną linię, w turze {call}.
  card: Plansza {number}
  free: Wolne pole
  flashcards: Wytnij wzdłuż linii przerywanych.
  flashcards_fold: Wytnij wzdłuż linii przerywanych i zegnij wzdłuż kropkowanych.
  play_hint: Podpowiedź
  play_answers: Pokaż odpowiedzi
  play_reset: Zacznij od nowa
  play_count: "{done} z {total}"
  play_right: Brawo!
  play_wrong: Jeszcze nie. Spróbuj ponownie.
  play_finished: Udało się! To już wszystko.
  play_check: Sprawdź
  play_check_word: Sprawdź słowo
  play_check_all: Sprawdź wszystko
  play_menu: Wszystkie karty
  play_next: Dalej
  play_back: Wstecz
  play_listen: Posłuchaj
  play_no_voice: To urządzenie nie ma głosu dla tych słów. Poproś dorosłego o ich przeczytanie.
  play_adult: Dla dorosłego
  play_cover: Zakryj
  play_flip: Odwróć
  play_picture: Obrazek
  play_search: Przeciągnij po słowie albo dotknij jego pierwszej i ostatniej litery.
  play_look: Spójrz na słowo. Zakryj je, wpisz i sprawdź.
  play_matching: Wybierz słowo, a potem jego parę.
  play_missing: Uzupełnij brakujące litery.
