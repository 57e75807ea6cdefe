# Ukrainian. The labels are model-written.
code_page: windows-1251
alphabet: {А: 8.3, Б: 1.7, В: 5.4, Г: 1.6, Ґ: 0.1, Д: 3.3, Е: 4.7, Є: 0.6, Ж: 0.9, З: 2.2, И: 6.2,
  І: 5.8, Ї: 0.7, Й: 1.3, К: 3.7, Л: 3.7, М: 3.0, Н: 6.8, О: 9.4, П: 2.8, Р: 4.8, С: 4.2, Т: 5.3,
  У: 3.5, Ф: 0.3, Х: 1.2, Ц: 0.9, Ч: 1.3, Ш: 0.8, Щ: 0.5, Ь: 1.7, Ю: 0.8, Я: 2.2}
vowels: АЕЄИІОУЮЯ
labels:
  name: Ім’я
  date: Дата
  answer_key: Відповіді
  sheet: Аркуш {code}
  contents: Зміст
  easy: Легкий
  medium: Середній
  hard: Складний
  expert: Експерт
  find_one: Знайди слово.
  find: Знайди слова ({count}).
  find_clues: Відгадай слова та знайди їх.
  find_pictures: Назви кожен малюнок і знайди це слово.
  ways_one: Воно йде {ways}.
  ways: Вони йдуть {ways}.
  across: зліва направо
  down: згори вниз
  up: знизу вгору
  backwards: задом наперед
  diagonally: по діагоналі
  every_way: в усіх восьми напрямках
  and: "{first} і {last}"
  hint: Перші літери обведено.
  bonus_one: Знайдеш ще 1 бонусне слово?
  bonus: Знайдеш ще й бонусні слова ({count})?
  bonus_word: бонус
  message: "Випиши по порядку літери, що залишилися, і прочитай послання:"
  message_key: "Послання:"
  position: ряд {row} ст. {column}
  crossword_clues: Розв’яжи кросворд.
  crossword_pictures: Впиши в кросворд назви малюнків.
  crossword_words: Впиши слова в сітку.
  crossword_apart: Деякі слова стоять окремо.
  clues_across: По горизонталі
  clues_down: По вертикалі
  letters_one: 1 літера
  letters: "Літер: {count}"
  squares: "Клітинок: {count}"
  scramble: Склади слова з літер і запиши їх.
  copy: Спиши
  alphabetical: Запиши слова за абеткою.
  look_cover_write: Подивися на слово. Загни аркуш, щоб закрити його. Напиши й перевір.
  look: Подивися
  write: Напиши
  trace: Обведи
  name_wordsearch: Знайди слова
  name_crossword: Кросворд
  name_scramble: Анаграми
  name_alphabetical: За абеткою
  name_look_cover_write: Подивися, закрий, напиши
  name_spelling_list: Словникові слова
  name_spelling_test: Словниковий диктант
  name_missing_letters: Пропущені літери
  name_gap_fill: Пропущені слова
  name_matching: Знайди пару
  name_bingo: Лото
  name_flashcards: Картки зі словами
  spelling_list: Вивчи ці слова. Щодня став позначку в клітинці.
  days: Пн Вт Ср Чт Пт
  spelling_test: Послухай і запиши кожне слово.
  spelling_test_key: Прочитайте вголос слово, потім речення і ще раз слово.
  score: Бали
  missing_letters: Встав пропущені літери й запиши слово.
  gap_fill: Впиши пропущене слово в кожне речення.
  matching: З’єднай лінією кожне слово з його парою.
  bingo: Закривай названі слова. Перемагає той, хто закриє цілий ряд.
  bingo_key: Називайте по порядку.
  bingo_winner: Перший ряд закриється на картці {card}, на ході {call}.
  card: Картка {number}
  free: Бонус
  flashcards: Розріж по лініях із рисок.
  flashcards_fold: Розріж по лініях із рисок і зігни по лініях із крапок.
  play_hint: Підказка
  play_answers: Показати відповіді
  play_reset: Почати знову
  play_count: "{done} з {total}"
  play_right: Молодець!
  play_wrong: Ще ні. Спробуй ще раз.
  play_finished: Вийшло! Усе готово.
  play_check: Перевірити
  play_check_word: Перевірити слово
  play_check_all: Перевірити все
  play_menu: Усі завдання
  play_next: Далі
  play_back: Назад
  play_listen: Послухати
  play_no_voice: На цьому пристрої немає голосу для цих слів. Попроси дорослого прочитати їх.
  play_adult: Для дорослого
  play_cover: Закрити
  play_flip: Перевернути
  play_picture: Малюнок
  play_search: Проведи по слову або натисни його першу й останню літери.
  play_look: Подивись на слово. Закрий його, напиши й перевір.
  play_matching: Вибери слово, а потім його пару.
  play_missing: Встав пропущені літери.
