en:
  name_gap_fill: Gap fill
  gap_fill: Write the missing word in each sentence.
ar:
  name_gap_fill: املأ الفراغ
  gap_fill: اكتب الكلمة الناقصة في كل جملة.
cy:
  name_gap_fill: Llenwi’r bylchau
  gap_fill: Ysgrifennwch y gair coll ym mhob brawddeg.
de:
  name_gap_fill: Lückentext
  gap_fill: Setze in jeden Satz das fehlende Wort ein.
el:
  name_gap_fill: Συμπλήρωση κενών
  gap_fill: Γράψε τη λέξη που λείπει σε κάθε πρόταση.
es:
  name_gap_fill: Completa las oraciones
  gap_fill: Escribe la palabra que falta en cada oración.
fr:
  name_gap_fill: Phrases à trous
  gap_fill: Écris le mot qui manque dans chaque phrase.
he:
  name_gap_fill: השלמת משפטים
  gap_fill: כתבו את המילה החסרה בכל משפט.
hi:
  name_gap_fill: खाली स्थान भरो
  gap_fill: हर वाक्य में छूटा हुआ शब्द लिखो।
it:
  name_gap_fill: Completa le frasi
  gap_fill: Scrivi la parola che manca in ogni frase.
nl:
  name_gap_fill: Invulzinnen
  gap_fill: Vul in elke zin het ontbrekende woord in.
pl:
  name_gap_fill: Zdania z lukami
  gap_fill: Wpisz brakujące słowo w każdym zdaniu.
pt:
  name_gap_fill: Complete as frases
  gap_fill: Escreva a palavra que falta em cada frase.
ru:
  name_gap_fill: Пропущенные слова
  gap_fill: Впиши пропущенное слово в каждое предложение.
tr:
  name_gap_fill: Boşluk doldurma
  gap_fill: Her cümledeki eksik kelimeyi yaz.
uk:
  name_gap_fill: Пропущені слова
  gap_fill: Впиши пропущене слово в кожне речення.
