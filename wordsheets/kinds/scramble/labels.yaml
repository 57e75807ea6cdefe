en:
  name_scramble: Word scramble
  scramble: Unscramble the letters and write each word.
  copy: Copy
ar:
  name_scramble: الحروف المبعثرة
  scramble: رتب الحروف واكتب كل كلمة.
  copy: انسخ
cy:
  name_scramble: Llythrennau cymysg
  scramble: Rhowch y llythrennau mewn trefn ac ysgrifennwch bob gair.
  copy: Copïwch
de:
  name_scramble: Schüttelwörter
  scramble: Ordne die Buchstaben und schreibe jedes Wort auf.
  copy: Schreibe ab
el:
  name_scramble: Ανακατεμένα γράμματα
  scramble: Βάλε τα γράμματα στη σειρά και γράψε κάθε λέξη.
  copy: Αντίγραψε
es:
  name_scramble: Letras desordenadas
  scramble: Ordena las letras y escribe cada palabra.
  copy: Copia
fr:
  name_scramble: Lettres mélangées
  scramble: Remets les lettres dans l’ordre et écris chaque mot.
  copy: Recopie
he:
  name_scramble: אותיות מבולבלות
  scramble: סדרו את האותיות וכתבו כל מילה.
  copy: העתיקו
hi:
  name_scramble: उलटे-पुलटे अक्षर
  scramble: अक्षरों को सही क्रम में लगाकर शब्द लिखो।
  copy: देखकर लिखो
it:
  name_scramble: Lettere in disordine
  scramble: Riordina le lettere e scrivi ogni parola.
  copy: Copia
nl:
  name_scramble: Husselwoorden
  scramble: Zet de letters in de goede volgorde en schrijf elk woord op.
  copy: Schrijf over
pl:
  name_scramble: Rozsypanka literowa
  scramble: Ułóż litery i zapisz każde słowo.
  copy: Przepisz
pt:
  name_scramble: Letras misturadas
  scramble: Ordene as letras e escreva cada palavra.
  copy: Copie
ru:
  name_scramble: Анаграммы
  scramble: Составь слова из букв и запиши их.
  copy: Спиши
tr:
  name_scramble: Karışık harfler
  scramble: Harfleri sırala ve her kelimeyi yaz.
  copy: Aynısını yaz
uk:
  name_scramble: Анаграми
  scramble: Склади слова з літер і запиши їх.
  copy: Спиши
