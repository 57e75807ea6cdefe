# Hebrew. The labels are model-written.
code_page: windows-1255
alphabet:
  א: 6.3
  ב: 4.7
  ג: 1.3
  ד: 2.6
  ה: 10.9
  ו: 10.4
  ז: 1.3
  ח: 2.5
  ט: 1.2
  י: 11.1
  כ: 3.5
  ל: 7.4
  מ: 7.6
  נ: 4.0
  ס: 1.5
  ע: 3.2
  פ: 2.0
  צ: 1.4
  ק: 2.1
  ר: 5.6
  ש: 4.4
  ת: 5.0
vowels: אוי
articles: ה-
labels:
  name: שם
  date: תאריך
  answer_key: פתרון
  sheet: דף {code}
  contents: תוכן העניינים
  easy: קל
  medium: בינוני
  hard: קשה
  expert: מומחים
  find_one: מצאו את המילה.
  find: מצאו {count} מילים.
  find_clues: פתרו את הרמזים ומצאו את המילים.
  find_pictures: אמרו מה בכל תמונה ומצאו את המילה.
  ways_one: היא כתובה {ways}.
  ways: הן כתובות {ways}.
  across: במאוזן
  down: במאונך
  up: מלמטה למעלה
  backwards: מהסוף להתחלה
  diagonally: באלכסון
  every_way: בכל שמונת הכיוונים
  and: "{first} ו{last}"
  hint: האותיות הראשונות מוקפות בעיגול.
  bonus_one: תמצאו גם מילת בונוס אחת?
  bonus: תמצאו גם {count} מילות בונוס?
  bonus_word: בונוס
  message: "העתיקו לפי הסדר את האותיות שנותרו וגלו את המסר:"
  message_key: "המסר הסודי:"
  position: שורה {row} טור {column}
  crossword_clues: פתרו את התשבץ.
  crossword_pictures: כתבו בתשבץ את המילה של כל תמונה.
  crossword_words: שבצו את המילים בלוח.
  crossword_apart: יש מילים שעומדות בנפרד.
  clues_across: מאוזן
  clues_down: מאונך
  letters_one: אות אחת
  letters: "{count} אותיות"
  squares: "משבצות: {count}"
  scramble: סדרו את האותיות וכתבו כל מילה.
  copy: העתיקו
  alphabetical: כתבו את המילים לפי סדר האלף־בית.
  look_cover_write: הביטו במילה. קפלו את הדף כדי להסתיר אותה. כתבו ובדקו.
  look: הביטו
  write: כתבו
  trace: עברו על הקו
  name_wordsearch: תפזורת
  name_crossword: תשבץ
  name_scramble: אותיות מבולבלות
  name_alphabetical: סדר האלף־בית
  name_look_cover_write: הביטו, הסתירו, כתבו
  name_spelling_list: מילים להכתבה
  name_spelling_test: הכתבה
  name_missing_letters: אותיות חסרות
  name_gap_fill: השלמת משפטים
  name_matching: התאמה
  name_bingo: בינגו
  name_flashcards: כרטיסיות
  spelling_list: למדו את המילים. סמנו משבצת בכל יום.
  days: ראשון שני שלישי רביעי חמישי
  spelling_test: הקשיבו וכתבו כל מילה.
  spelling_test_key: הקריאו את המילה, אחר כך את המשפט, ושוב את המילה.
  score: ציון
  missing_letters: השלימו את האותיות החסרות וכתבו את המילה.
  gap_fill: כתבו את המילה החסרה בכל משפט.
  matching: מתחו קו בין כל מילה למה שמתאים לה.
  bingo: כסו כל מילה שמקריאים. שורה מלאה מנצחת.
  bingo_key: הקריאו לפי הסדר.
  bingo_winner: לוח {card} משלים שורה ראשון, בהקראה מספר {call}.
  card: לוח {number}
  free: חופשי
  flashcards: גזרו לאורך הקווים המקווקווים.
  flashcards_fold: גזרו לאורך הקווים המקווקווים וקפלו לאורך קווי הנקודות.
  play_hint: רמז
  play_answers: הצגת התשובות
  play_reset: להתחיל מחדש
  play_count: "{done} מתוך {total}"
  play_right: כל הכבוד!
  play_wrong: עוד לא. נסו שוב.
  play_finished: הצלחתם! סיימתם הכול.
  play_check: בדיקה
  play_check_word: בדיקת המילה
  play_check_all: בדיקת הכול
  play_menu: כל הדפים
  play_next: הבא
  play_back: הקודם
  play_listen: האזנה
  play_no_voice: אין במכשיר הזה קול למילים האלה. בקשו ממבוגר להקריא אותן.
  play_adult: למבוגר
  play_cover: הסתרה
  play_flip: להפוך
  play_picture: תמונה
  play_search: גררו לאורך מילה, או הקישו על האות הראשונה והאחרונה שלה.
  play_look: הביטו במילה. הסתירו, הקלידו ובדקו.
  play_matching: בחרו מילה, ואז את מה שמתאים לה.
  play_missing: השלימו את האותיות החסרות.
