en:
  name_crossword: Crossword
  crossword_clues: Solve the clues and fill in the grid.
  crossword_pictures: Write the word for each picture in the grid.
  crossword_words: Fit the words into the grid.
  crossword_apart: Not every word joins the others.
  clues_across: Across
  clues_down: Down
  letters_one: 1 letter
  letters: "{count} letters"
  squares: "Squares: {count}"
ar:
  name_crossword: الكلمات المتقاطعة
  crossword_clues: حل الكلمات المتقاطعة.
  crossword_pictures: اكتب كلمة كل صورة في المربعات.
  crossword_words: ضع الكلمات في الشبكة.
  crossword_apart: بعض الكلمات منفصلة.
  clues_across: أفقي
  clues_down: رأسي
  letters_one: حرف واحد
  letters: "عدد الحروف: {count}"
  squares: "عدد المربعات: {count}"
cy:
  name_crossword: Croesair
  crossword_clues: Datryswch y cliwiau a llenwch y grid.
  crossword_pictures: Ysgrifennwch y gair am bob llun yn y grid.
  crossword_words: Rhowch y geiriau yn y grid.
  crossword_apart: Mae rhai geiriau ar wahân.
  clues_across: Ar draws
  clues_down: I lawr
  letters_one: 1 llythyren
  letters: "{count} llythyren"
  squares: "Sgwariau: {count}"
de:
  name_crossword: Kreuzworträtsel
  crossword_clues: Löse das Kreuzworträtsel.
  crossword_pictures: Schreibe das Wort zu jedem Bild in das Gitter.
  crossword_words: Trage die Wörter in das Gitter ein.
  crossword_apart: Manche Wörter stehen für sich.
  clues_across: Waagerecht
  clues_down: Senkrecht
  letters_one: 1 Buchstabe
  letters: "{count} Buchstaben"
  squares: "Kästchen: {count}"
el:
  name_crossword: Σταυρόλεξο
  crossword_clues: Λύσε το σταυρόλεξο.
  crossword_pictures: Γράψε στο σταυρόλεξο τη λέξη για κάθε εικόνα.
  crossword_words: Βάλε τις λέξεις στο πλέγμα.
  crossword_apart: Κάποιες λέξεις είναι χωριστά.
  clues_across: Οριζόντια
  clues_down: Κάθετα
  letters_one: 1 γράμμα
  letters: "{count} γράμματα"
  squares: "Κουτάκια: {count}"
es:
  name_crossword: Crucigrama
  crossword_clues: Resuelve las pistas y completa el crucigrama.
  crossword_pictures: Escribe la palabra de cada dibujo en el crucigrama.
  crossword_words: Coloca las palabras en el crucigrama.
  crossword_apart: Algunas palabras van aparte.
  clues_across: Horizontales
  clues_down: Verticales
  letters_one: 1 letra
  letters: "{count} letras"
  squares: "Casillas: {count}"
fr:
  name_crossword: Mots croisés
  crossword_clues: Complète la grille à l’aide des définitions.
  crossword_pictures: Écris le mot de chaque image dans la grille.
  crossword_words: Place les mots dans la grille.
  crossword_apart: Certains mots sont à l’écart.
  clues_across: Horizontalement
  clues_down: Verticalement
  letters_one: 1 lettre
  letters: "{count} lettres"
  squares: "Cases : {count}"
he:
  name_crossword: תשבץ
  crossword_clues: פתרו את התשבץ.
  crossword_pictures: כתבו בתשבץ את המילה של כל תמונה.
  crossword_words: שבצו את המילים בלוח.
  crossword_apart: יש מילים שעומדות בנפרד.
  clues_across: מאוזן
  clues_down: מאונך
  letters_one: אות אחת
  letters: "{count} אותיות"
  squares: "משבצות: {count}"
hi:
  name_crossword: वर्ग पहेली
  crossword_clues: संकेत पढ़कर वर्ग पहेली भरो।
  crossword_pictures: हर चित्र का नाम वर्ग पहेली में लिखो।
  crossword_words: शब्दों को खानों में भरो।
  crossword_apart: कुछ शब्द अलग रखे गए हैं।
  clues_across: बाएँ से दाएँ
  clues_down: ऊपर से नीचे
  letters_one: 1 अक्षर
  letters: "{count} अक्षर"
  squares: "खाने: {count}"
it:
  name_crossword: Cruciverba
  crossword_clues: Leggi le definizioni e completa il cruciverba.
  crossword_pictures: Scrivi nello schema la parola di ogni figura.
  crossword_words: Inserisci le parole nello schema.
  crossword_apart: Alcune parole sono separate.
  clues_across: Orizzontali
  clues_down: Verticali
  letters_one: 1 lettera
  letters: "{count} lettere"
  squares: "Caselle: {count}"
nl:
  name_crossword: Kruiswoordpuzzel
  crossword_clues: Lees de omschrijvingen en vul de puzzel in.
  crossword_pictures: Schrijf het woord bij elk plaatje in de puzzel.
  crossword_words: Zet de woorden in de puzzel.
  crossword_apart: Sommige woorden staan los.
  clues_across: Horizontaal
  clues_down: Verticaal
  letters_one: 1 letter
  letters: "{count} letters"
  squares: "Vakjes: {count}"
pl:
  name_crossword: Krzyżówka
  crossword_clues: Rozwiąż krzyżówkę.
  crossword_pictures: Wpisz do krzyżówki nazwy obrazków.
  crossword_words: Wpisz słowa do diagramu.
  crossword_apart: Niektóre słowa stoją osobno.
  clues_across: Poziomo
  clues_down: Pionowo
  letters_one: 1 litera
  letters: "Liter: {count}"
  squares: "Kratek: {count}"
pt:
  name_crossword: Palavras cruzadas
  crossword_clues: Resolva as pistas e complete as palavras cruzadas.
  crossword_pictures: Escreva a palavra de cada figura nos quadrados.
  crossword_words: Encaixe as palavras nos quadrados.
  crossword_apart: Algumas palavras ficam à parte.
  clues_across: Horizontais
  clues_down: Verticais
  letters_one: 1 letra
  letters: "{count} letras"
  squares: "Quadrados: {count}"
ru:
  name_crossword: Кроссворд
  crossword_clues: Отгадай кроссворд.
  crossword_pictures: Впиши в кроссворд названия картинок.
  crossword_words: Впиши слова в сетку.
  crossword_apart: Некоторые слова стоят отдельно.
  clues_across: По горизонтали
  clues_down: По вертикали
  letters_one: 1 буква
  letters: "Букв: {count}"
  squares: "Клеток: {count}"
tr:
  name_crossword: Çapraz bulmaca
  crossword_clues: İpuçlarını çöz ve bulmacayı doldur.
  crossword_pictures: Her resmin adını bulmacaya yaz.
  crossword_words: Kelimeleri bulmacaya yerleştir.
  crossword_apart: Bazı kelimeler ayrı durur.
  clues_across: Soldan sağa
  clues_down: Yukarıdan aşağıya
  letters_one: 1 harfli
  letters: "{count} harfli"
  squares: "{count} kareli"
uk:
  name_crossword: Кросворд
  crossword_clues: Розв’яжи кросворд.
  crossword_pictures: Впиши в кросворд назви малюнків.
  crossword_words: Впиши слова в сітку.
  crossword_apart: Деякі слова стоять окремо.
  clues_across: По горизонталі
  clues_down: По вертикалі
  letters_one: 1 літера
  letters: "Літер: {count}"
  squares: "Клітинок: {count}"
