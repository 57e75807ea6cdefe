# Russian. The labels are model-written.
code_page: windows-1251
alphabet: {А: 8.0, Б: 1.6, В: 4.5, Г: 1.7, Д: 3.0, Е: 8.5, Ё: 0.1, Ж: 0.9, З: 1.7, И: 7.4, Й: 1.2,
  К: 3.5, Л: 4.4, М: 3.2, Н: 6.7, О: 11.0, П: 2.8, Р: 4.7, С: 5.5, Т: 6.3, У: 2.6, Ф: 0.3, Х: 1.0,
  Ц: 0.5, Ч: 1.4, Ш: 0.7, Щ: 0.4, Ъ: 0.1, Ы: 1.9, Ь: 1.7, Э: 0.3, Ю: 0.6, Я: 2.0}
sorts_as: {Ё: Е}
vowels: АЕИОУЫЭЮЯ
labels:
  name: Имя
  date: Дата
  answer_key: Ответы
  sheet: Лист {code}
  contents: Содержание
  easy: Лёгкий
  medium: Средний
  hard: Трудный
  expert: Эксперт
  find_one: Найди слово.
  find: Найди слова ({count}).
  find_clues: Отгадай слова и найди их.
  find_pictures: Назови каждую картинку и найди это слово.
  ways_one: Оно идёт {ways}.
  ways: Они идут {ways}.
  across: слева направо
  down: сверху вниз
  up: снизу вверх
  backwards: задом наперёд
  diagonally: по диагонали
  every_way: во всех восьми направлениях
  and: "{first} и {last}"
  hint: Первые буквы обведены.
  bonus_one: Найдёшь ещё 1 бонусное слово?
  bonus: Найдёшь ещё и бонусные слова ({count})?
  bonus_word: бонус
  message: "Выпиши по порядку оставшиеся буквы и прочитай послание:"
  message_key: "Послание:"
  position: ряд {row} ст. {column}
  crossword_clues: Отгадай кроссворд.
  crossword_pictures: Впиши в кроссворд названия картинок.
  crossword_words: Впиши слова в сетку.
  crossword_apart: Некоторые слова стоят отдельно.
  clues_across: По горизонтали
  clues_down: По вертикали
  letters_one: 1 буква
  letters: "Букв: {count}"
  squares: "Клеток: {count}"
  scramble: Составь слова из букв и запиши их.
  copy: Спиши
  alphabetical: Запиши слова в алфавитном порядке.
  look_cover_write: Посмотри на слово. Загни лист, чтобы закрыть его. Напиши и проверь.
  look: Посмотри
  write: Напиши
  trace: Обведи
  name_wordsearch: Найди слова
  name_crossword: Кроссворд
  name_scramble: Анаграммы
  name_alphabetical: По алфавиту
  name_look_cover_write: Посмотри, закрой, напиши
  name_spelling_list: Словарные слова
  name_spelling_test: Словарный диктант
  name_missing_letters: Пропущенные буквы
  name_gap_fill: Пропущенные слова
  name_matching: Найди пару
  name_bingo: Лото
  name_flashcards: Карточки со словами
  spelling_list: Выучи эти слова. Каждый день ставь галочку.
  days: Пн Вт Ср Чт Пт
  spelling_test: Послушай и запиши каждое слово.
  spelling_test_key: Прочитайте вслух слово, затем предложение и ещё раз слово.
  score: Баллы
  missing_letters: Вставь пропущенные буквы и запиши слово.
  gap_fill: Впиши пропущенное слово в каждое предложение.
  matching: Соедини линией каждое слово с его парой.
  bingo: Закрывай названные слова. Побеждает тот, кто закроет целый ряд.
  bingo_key: Называйте по порядку.
  bingo_winner: Первый ряд закроется на карточке {card}, на ходу {call}.
  card: Карточка {number}
  free: Бонус
  flashcards: Разрежь по линиям из чёрточек.
  flashcards_fold: Разрежь по линиям из чёрточек и согни по линиям из точек.
  play_hint: Подсказка
  play_answers: Показать ответы
  play_reset: Начать заново
  play_count: "{done} из {total}"
  play_right: Молодец!
  play_wrong: Пока нет. Попробуй ещё раз.
  play_finished: Получилось! Всё готово.
  play_check: Проверить
  play_check_word: Проверить слово
  play_check_all: Проверить всё
  play_menu: Все задания
  play_next: Дальше
  play_back: Назад
  play_listen: Послушать
  play_no_voice: На этом устройстве нет голоса для этих слов. Попроси взрослого прочитать их.
  play_adult: Для взрослого
  play_cover: Закрыть
  play_flip: Перевернуть
  play_picture: Картинка
  play_search: Проведи по слову или нажми его первую и последнюю буквы.
  play_look: Посмотри на слово. Закрой его, напиши и проверь.
  play_matching: Выбери слово, а потом его пару.
  play_missing: Вставь пропущенные буквы.
