# Arabic. The labels are model-written.
code_page: windows-1256
alphabet:
  ا: 14.0
  ب: 3.6
  ت: 4.6
  ث: 0.6
  ج: 1.4
  ح: 1.9
  خ: 0.9
  د: 3.1
  ذ: 0.7
  ر: 4.9
  ز: 0.6
  س: 2.6
  ش: 1.0
  ص: 1.0
  ض: 0.6
  ط: 1.0
  ظ: 0.2
  ع: 3.5
  غ: 0.4
  ف: 2.7
  ق: 2.3
  ك: 2.1
  ل: 11.5
  م: 6.5
  ن: 5.5
  ه: 2.8
  و: 5.7
  ي: 7.5
sorts_as: {ة: ت, ى: ي, ء: ا, ؤ: ا, ئ: ا, آ: اا}
vowels: اوي
articles: ال-
labels:
  name: الاسم
  date: التاريخ
  answer_key: الحل
  sheet: ورقة {code}
  contents: المحتويات
  easy: سهل
  medium: متوسط
  hard: صعب
  expert: خبير
  find_one: ابحث عن الكلمة.
  find: ابحث عن الكلمات ({count}).
  find_clues: حل الألغاز ثم ابحث عن الكلمات.
  find_pictures: سمِّ كل صورة ثم ابحث عن كلمتها.
  ways_one: هي مكتوبة {ways}.
  ways: هي مكتوبة {ways}.
  across: أفقيًا
  down: رأسيًا
  up: من أسفل إلى أعلى
  backwards: بالعكس
  diagonally: قطريًا
  every_way: في الاتجاهات الثمانية
  and: "{first} و{last}"
  hint: الحروف الأولى محاطة بدوائر.
  bonus_one: هل تجد كلمة إضافية أيضًا؟
  bonus: هل تجد الكلمات الإضافية ({count}) أيضًا؟
  bonus_word: إضافية
  message: "انسخ الحروف المتبقية بالترتيب لتقرأ الرسالة المخفية:"
  message_key: "الرسالة المخفية:"
  position: صف {row} عمود {column}
  crossword_clues: حل الكلمات المتقاطعة.
  crossword_pictures: اكتب كلمة كل صورة في المربعات.
  crossword_words: ضع الكلمات في الشبكة.
  crossword_apart: بعض الكلمات منفصلة.
  clues_across: أفقي
  clues_down: رأسي
  letters_one: حرف واحد
  letters: "عدد الحروف: {count}"
  squares: "عدد المربعات: {count}"
  scramble: رتب الحروف واكتب كل كلمة.
  copy: انسخ
  alphabetical: اكتب الكلمات بالترتيب الهجائي.
  look_cover_write: انظر إلى الكلمة. اطو الورقة لتغطيها. اكتبها ثم تحقق.
  look: انظر
  write: اكتب
  trace: تتبع
  name_wordsearch: البحث عن الكلمات
  name_crossword: الكلمات المتقاطعة
  name_scramble: الحروف المبعثرة
  name_alphabetical: الترتيب الهجائي
  name_look_cover_write: انظر، غط، اكتب
  name_spelling_list: كلمات الإملاء
  name_spelling_test: اختبار الإملاء
  name_missing_letters: الحروف الناقصة
  name_gap_fill: املأ الفراغ
  name_matching: التوصيل
  name_bingo: بينغو
  name_flashcards: البطاقات التعليمية
  spelling_list: تعلم هذه الكلمات. ضع علامة في مربع كل يوم.
  days: أحد اثنين ثلاثاء أربعاء خميس
  spelling_test: استمع واكتب كل كلمة.
  spelling_test_key: اقرأ الكلمة، ثم جملتها، ثم الكلمة مرة أخرى.
  score: الدرجة
  missing_letters: أكمل الحروف الناقصة، ثم اكتب الكلمة.
  gap_fill: اكتب الكلمة الناقصة في كل جملة.
  matching: صل كل كلمة بما يناسبها.
  bingo: غط كل كلمة تسمعها. من يكمل خطًا يفوز.
  bingo_key: اقرأ هذه الكلمات بالترتيب.
  bingo_winner: البطاقة {card} تكمل أول خط عند النداء رقم {call}.
  card: بطاقة {number}
  free: خانة حرة
  flashcards: قص على الخطوط المتقطعة.
  flashcards_fold: قص على الخطوط المتقطعة، واطو على الخطوط المنقطة.
  play_hint: تلميح
  play_answers: أظهر الإجابات
  play_reset: ابدأ من جديد
  play_count: "{done} من {total}"
  play_right: أحسنت!
  play_wrong: ليس بعد. حاول مرة أخرى.
  play_finished: نجحت! انتهيت من كل شيء.
  play_check: تحقق
  play_check_word: تحقق من الكلمة
  play_check_all: تحقق من الكل
  play_menu: كل الأوراق
  play_next: التالي
  play_back: السابق
  play_listen: استمع
  play_no_voice: لا يوجد في هذا الجهاز صوت لهذه الكلمات. اطلب من شخص كبير أن يقرأها.
  play_adult: للكبار
  play_cover: غطِّ
  play_flip: اقلب
  play_picture: صورة
  play_search: اسحب على الكلمة، أو المس حرفها الأول والأخير.
  play_look: انظر إلى الكلمة. غطّها واكتبها ثم تحقق.
  play_matching: اختر كلمة ثم ما يناسبها.
  play_missing: أكمل الحروف الناقصة.
