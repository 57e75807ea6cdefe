en:
  name_wordsearch: Word search
  find_one: Find the word.
  find: Find {count} words.
  find_clues: Solve the clues, then find the words.
  find_pictures: Say what each picture is, then find its word.
  ways_one: It goes {ways}.
  ways: They go {ways}.
  across: across
  down: down
  up: up
  backwards: backwards
  diagonally: diagonally
  every_way: in all eight directions
  and: "{first} and {last}"
  hint: First letters are ringed.
  bonus_one: Can you find 1 bonus word too?
  bonus: Can you find {count} bonus words too?
  bonus_word: bonus
  message: "Copy the unused letters, in order, to read the hidden message:"
  message_key: "Hidden message:"
  play_search: Drag along a word, or tap its first and last letters.
ar:
  name_wordsearch: البحث عن الكلمات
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
  play_search: اسحب على الكلمة، أو المس حرفها الأول والأخير.
cy:
  name_wordsearch: Chwilair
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
  play_search: Llusgwch ar hyd gair, neu tapiwch ei lythyren gyntaf a’i lythyren olaf.
de:
  name_wordsearch: Suchsel
  find_one: Finde das Wort.
  find: Finde {count} Wörter.
  find_clues: Errate die Wörter und finde sie.
  find_pictures: Benenne jedes Bild und finde sein Wort.
  ways_one: Es verläuft {ways}.
  ways: Sie verlaufen {ways}.
  across: waagerecht
  down: senkrecht
  up: aufwärts
  backwards: rückwärts
  diagonally: diagonal
  every_way: in alle acht Richtungen
  and: "{first} und {last}"
  hint: Die Anfangsbuchstaben sind eingekreist.
  bonus_one: Findest du auch 1 Bonuswort?
  bonus: Findest du auch {count} Bonuswörter?
  bonus_word: Bonus
  message: "Schreibe die übrigen Buchstaben der Reihe nach ab und lies die Botschaft:"
  message_key: "Geheime Botschaft:"
  play_search: Ziehe über ein Wort oder tippe auf den ersten und letzten Buchstaben.
el:
  name_wordsearch: Κρυπτόλεξο
  find_one: Βρες τη λέξη.
  find: Βρες {count} λέξεις.
  find_clues: Μάντεψε τις λέξεις και βρες τες.
  find_pictures: Πες τι δείχνει κάθε εικόνα και βρες τη λέξη.
  ways_one: Είναι γραμμένη {ways}.
  ways: Είναι γραμμένες {ways}.
  across: οριζόντια
  down: κάθετα
  up: προς τα πάνω
  backwards: ανάποδα
  diagonally: διαγώνια
  every_way: και προς τις οκτώ κατευθύνσεις
  and: "{first} και {last}"
  hint: Τα πρώτα γράμματα είναι κυκλωμένα.
  bonus_one: Μπορείς να βρεις και 1 λέξη μπόνους;
  bonus: Μπορείς να βρεις και {count} λέξεις μπόνους;
  bonus_word: μπόνους
  message: "Αντίγραψε με τη σειρά τα γράμματα που περισσεύουν και διάβασε το μήνυμα:"
  message_key: "Κρυφό μήνυμα:"
  play_search: Σύρε πάνω σε μια λέξη ή πάτησε το πρώτο και το τελευταίο της γράμμα.
es:
  name_wordsearch: Sopa de letras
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
  play_search: Arrastra sobre una palabra, o toca su primera y su última letra.
fr:
  name_wordsearch: Mots mêlés
  find_one: Trouve le mot.
  find: Trouve {count} mots.
  find_clues: Devine les mots, puis trouve-les.
  find_pictures: Nomme chaque image, puis trouve son mot.
  ways_one: Il se lit {ways}.
  ways: Ils se lisent {ways}.
  across: de gauche à droite
  down: de haut en bas
  up: de bas en haut
  backwards: à l’envers
  diagonally: en diagonale
  every_way: dans les huit directions
  and: "{first} et {last}"
  hint: Les premières lettres sont entourées.
  bonus_one: Trouveras-tu aussi 1 mot bonus ?
  bonus: Trouveras-tu aussi {count} mots bonus ?
  bonus_word: bonus
  message: "Recopie dans l’ordre les lettres restantes pour lire le message caché :"
  message_key: "Message caché :"
  play_search: Glisse le long d’un mot, ou touche sa première et sa dernière lettre.
he:
  name_wordsearch: תפזורת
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
  play_search: גררו לאורך מילה, או הקישו על האות הראשונה והאחרונה שלה.
hi:
  name_wordsearch: शब्द खोज
  find_one: शब्द खोजो।
  find: "{count} शब्द खोजो।"
  find_clues: संकेत हल करो, फिर शब्द खोजो।
  find_pictures: हर चित्र का नाम बोलो, फिर वह शब्द खोजो।
  ways_one: यह {ways} लिखा है।
  ways: ये {ways} लिखे हैं।
  across: बाएँ से दाएँ
  down: ऊपर से नीचे
  up: नीचे से ऊपर
  backwards: उलटे
  diagonally: तिरछे
  every_way: आठों दिशाओं में
  and: "{first} और {last}"
  hint: पहले अक्षरों पर गोला बना है।
  bonus_one: क्या तुम 1 बोनस शब्द भी खोज सकते हो?
  bonus: क्या तुम {count} बोनस शब्द भी खोज सकते हो?
  bonus_word: बोनस
  message: "बचे हुए अक्षरों को क्रम से लिखो और छिपा संदेश पढ़ो:"
  message_key: "छिपा संदेश:"
  play_search: शब्द पर उँगली फेरो, या उसका पहला और आखिरी अक्षर छुओ।
it:
  name_wordsearch: Crucipuzzle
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
  play_search: Trascina lungo una parola, o tocca la prima e l’ultima lettera.
nl:
  name_wordsearch: Woordzoeker
  find_one: Zoek het woord.
  find: Zoek {count} woorden.
  find_clues: Raad de woorden en zoek ze op.
  find_pictures: Benoem elk plaatje en zoek het woord.
  ways_one: Het staat {ways}.
  ways: Ze staan {ways}.
  across: horizontaal
  down: verticaal
  up: van onder naar boven
  backwards: achterstevoren
  diagonally: diagonaal
  every_way: in alle acht richtingen
  and: "{first} en {last}"
  hint: De beginletters zijn omcirkeld.
  bonus_one: Vind je ook 1 bonuswoord?
  bonus: Vind je ook {count} bonuswoorden?
  bonus_word: bonus
  message: "Schrijf de overgebleven letters op volgorde over en lees de boodschap:"
  message_key: "Geheime boodschap:"
  play_search: Sleep over een woord, of tik op de eerste en de laatste letter.
pl:
  name_wordsearch: Wykreślanka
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
  play_search: Przeciągnij po słowie albo dotknij jego pierwszej i ostatniej litery.
pt:
  name_wordsearch: Sopa de letras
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
  play_search: Arraste sobre uma palavra, ou toque na primeira e na última letra.
ru:
  name_wordsearch: Найди слова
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
  play_search: Проведи по слову или нажми его первую и последнюю буквы.
tr:
  name_wordsearch: Kelime avı
  find_one: Kelimeyi bul.
  find: "{count} kelimeyi bul."
  find_clues: İpuçlarını çöz, sonra kelimeleri bul.
  find_pictures: Her resmin adını söyle, sonra kelimeyi bul.
  ways_one: Kelime {ways} yazılmıştır.
  ways: Kelimeler {ways} yazılmıştır.
  across: soldan sağa
  down: yukarıdan aşağıya
  up: aşağıdan yukarıya
  backwards: tersten
  diagonally: çapraz
  every_way: sekiz yönde
  and: "{first} ve {last}"
  hint: İlk harfler daire içindedir.
  bonus_one: 1 bonus kelimeyi de bulabilir misin?
  bonus: "{count} bonus kelimeyi de bulabilir misin?"
  bonus_word: bonus
  message: "Kalan harfleri sırayla yaz ve gizli mesajı oku:"
  message_key: "Gizli mesaj:"
  play_search: Kelimenin üzerinde sürükle ya da ilk ve son harfine dokun.
uk:
  name_wordsearch: Знайди слова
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
  play_search: Проведи по слову або натисни його першу й останню літери.
