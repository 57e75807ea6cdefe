en:
  name_alphabetical: Alphabetical order
  alphabetical: Write the words in alphabetical order.
ar:
  name_alphabetical: الترتيب الهجائي
  alphabetical: اكتب الكلمات بالترتيب الهجائي.
cy:
  name_alphabetical: Trefn yr wyddor
  alphabetical: Ysgrifennwch y geiriau yn nhrefn yr wyddor.
de:
  name_alphabetical: Nach dem Abc ordnen
  alphabetical: Schreibe die Wörter in alphabetischer Reihenfolge auf.
el:
  name_alphabetical: Αλφαβητική σειρά
  alphabetical: Γράψε τις λέξεις με αλφαβητική σειρά.
es:
  name_alphabetical: Orden alfabético
  alphabetical: Escribe las palabras en orden alfabético.
fr:
  name_alphabetical: Ordre alphabétique
  alphabetical: Écris les mots dans l’ordre alphabétique.
he:
  name_alphabetical: סדר האלף־בית
  alphabetical: כתבו את המילים לפי סדר האלף־בית.
hi:
  name_alphabetical: वर्णमाला क्रम
  alphabetical: शब्दों को वर्णमाला के क्रम में लिखो।
it:
  name_alphabetical: Ordine alfabetico
  alphabetical: Scrivi le parole in ordine alfabetico.
nl:
  name_alphabetical: Alfabetische volgorde
  alphabetical: Schrijf de woorden op in alfabetische volgorde.
pl:
  name_alphabetical: Kolejność alfabetyczna
  alphabetical: Zapisz słowa w kolejności alfabetycznej.
pt:
  name_alphabetical: Ordem alfabética
  alphabetical: Escreva as palavras em ordem alfabética.
ru:
  name_alphabetical: По алфавиту
  alphabetical: Запиши слова в алфавитном порядке.
tr:
  name_alphabetical: Alfabetik sıralama
  alphabetical: Kelimeleri alfabetik sırayla yaz.
uk:
  name_alphabetical: За абеткою
  alphabetical: Запиши слова за абеткою.
