en:
  name_missing_letters: Missing letters
  missing_letters: Fill in the missing letters, then write the word.
  play_missing: Fill in the missing letters.
ar:
  name_missing_letters: الحروف الناقصة
  missing_letters: أكمل الحروف الناقصة، ثم اكتب الكلمة.
  play_missing: أكمل الحروف الناقصة.
cy:
  name_missing_letters: Llythrennau coll
  missing_letters: Llenwa’r llythrennau coll, yna ysgrifenna’r gair.
  play_missing: Llenwch y llythrennau coll.
de:
  name_missing_letters: Lückenwörter
  missing_letters: Ergänze die fehlenden Buchstaben und schreibe das Wort.
  play_missing: Ergänze die fehlenden Buchstaben.
el:
  name_missing_letters: Γράμματα που λείπουν
  missing_letters: Συμπλήρωσε τα γράμματα που λείπουν και γράψε τη λέξη.
  play_missing: Συμπλήρωσε τα γράμματα που λείπουν.
es:
  name_missing_letters: Letras perdidas
  missing_letters: Completa las letras que faltan y escribe la palabra.
  play_missing: Completa las letras que faltan.
fr:
  name_missing_letters: Lettres manquantes
  missing_letters: Complète avec les lettres manquantes, puis écris le mot.
  play_missing: Complète les lettres qui manquent.
he:
  name_missing_letters: אותיות חסרות
  missing_letters: השלימו את האותיות החסרות וכתבו את המילה.
  play_missing: השלימו את האותיות החסרות.
hi:
  name_missing_letters: छूटे हुए अक्षर
  missing_letters: छूटे हुए अक्षर भरो, फिर पूरा शब्द लिखो।
  play_missing: छूटे हुए अक्षर भरो।
it:
  name_missing_letters: Lettere mancanti
  missing_letters: Completa con le lettere mancanti, poi scrivi la parola.
  play_missing: Completa con le lettere mancanti.
nl:
  name_missing_letters: Ontbrekende letters
  missing_letters: Vul de ontbrekende letters in en schrijf het woord op.
  play_missing: Vul de ontbrekende letters in.
pl:
  name_missing_letters: Brakujące litery
  missing_letters: Uzupełnij brakujące litery i napisz wyraz.
  play_missing: Uzupełnij brakujące litery.
pt:
  name_missing_letters: Letras que faltam
  missing_letters: Complete as letras que faltam e escreva a palavra.
  play_missing: Complete as letras que faltam.
ru:
  name_missing_letters: Пропущенные буквы
  missing_letters: Вставь пропущенные буквы и запиши слово.
  play_missing: Вставь пропущенные буквы.
tr:
  name_missing_letters: Eksik harfler
  missing_letters: Eksik harfleri tamamla, sonra kelimeyi yaz.
  play_missing: Eksik harfleri tamamla.
uk:
  name_missing_letters: Пропущені літери
  missing_letters: Встав пропущені літери й запиши слово.
  play_missing: Встав пропущені літери.
