en:
  name_matching: Matching
  matching: Draw a line from each word to its match.
  play_matching: Choose a word, then its match.
ar:
  name_matching: التوصيل
  matching: صل كل كلمة بما يناسبها.
  play_matching: اختر كلمة ثم ما يناسبها.
cy:
  name_matching: Paru
  matching: Tynnwch linell o bob gair at ei bartner.
  play_matching: Dewiswch air, yna ei bâr.
de:
  name_matching: Zuordnen
  matching: Verbinde, was zusammengehört.
  play_matching: Wähle ein Wort und dann, was dazu passt.
el:
  name_matching: Αντιστοίχιση
  matching: Ένωσε κάθε λέξη με το ταίρι της.
  play_matching: Διάλεξε μια λέξη και μετά το ταίρι της.
es:
  name_matching: Une con flechas
  matching: Une cada palabra con su pareja.
  play_matching: Elige una palabra y luego su pareja.
fr:
  name_matching: Mots à relier
  matching: Relie chaque mot à ce qui lui correspond.
  play_matching: Choisis un mot, puis ce qui lui correspond.
he:
  name_matching: התאמה
  matching: מתחו קו בין כל מילה למה שמתאים לה.
  play_matching: בחרו מילה, ואז את מה שמתאים לה.
hi:
  name_matching: मिलान करो
  matching: रेखा खींचकर हर शब्द को उसके जोड़े से मिलाओ।
  play_matching: एक शब्द चुनो, फिर उसका जोड़ा।
it:
  name_matching: Abbinamenti
  matching: Collega ogni parola a ciò che le corrisponde.
  play_matching: Scegli una parola, poi ciò che le corrisponde.
nl:
  name_matching: Wat hoort bij elkaar?
  matching: Trek een lijn van elk woord naar wat erbij hoort.
  play_matching: Kies een woord en dan wat erbij hoort.
pl:
  name_matching: Połącz w pary
  matching: Połącz linią każde słowo z jego parą.
  play_matching: Wybierz słowo, a potem jego parę.
pt:
  name_matching: Ligue os pares
  matching: Ligue cada palavra ao seu par.
  play_matching: Escolha uma palavra e depois o seu par.
ru:
  name_matching: Найди пару
  matching: Соедини линией каждое слово с его парой.
  play_matching: Выбери слово, а потом его пару.
tr:
  name_matching: Eşleştirme
  matching: Her kelimeyi çizgiyle eşine bağla.
  play_matching: Bir kelime seç, sonra eşini seç.
uk:
  name_matching: Знайди пару
  matching: З’єднай лінією кожне слово з його парою.
  play_matching: Вибери слово, а потім його пару.
