en:
  name_flashcards: Flashcards
  flashcards: Cut on the dashed lines.
  flashcards_fold: Cut on the dashed lines, and fold on the dotted ones.
ar:
  name_flashcards: البطاقات التعليمية
  flashcards: قص على الخطوط المتقطعة.
  flashcards_fold: قص على الخطوط المتقطعة، واطو على الخطوط المنقطة.
cy:
  name_flashcards: Cardiau fflach
  flashcards: Torrwch ar hyd y llinellau toredig.
  flashcards_fold: Torrwch ar hyd y llinellau toredig, a phlygwch ar hyd y dotiau.
de:
  name_flashcards: Lernkarten
  flashcards: Schneide an den gestrichelten Linien.
  flashcards_fold: Schneide an den gestrichelten Linien und falte an den gepunkteten.
el:
  name_flashcards: Κάρτες λέξεων
  flashcards: Κόψε στις διακεκομμένες γραμμές.
  flashcards_fold: Κόψε στις γραμμές με παύλες και δίπλωσε στις γραμμές με τελείες.
es:
  name_flashcards: Tarjetas de palabras
  flashcards: Recorta por las líneas discontinuas.
  flashcards_fold: Recorta por las líneas de rayas y dobla por las de puntos.
fr:
  name_flashcards: Cartes-mots
  flashcards: Découpe en suivant les tirets.
  flashcards_fold: Découpe en suivant les tirets et plie sur les pointillés.
he:
  name_flashcards: כרטיסיות
  flashcards: גזרו לאורך הקווים המקווקווים.
  flashcards_fold: גזרו לאורך הקווים המקווקווים וקפלו לאורך קווי הנקודות.
hi:
  name_flashcards: शब्द कार्ड
  flashcards: डैश वाली रेखाओं पर काटो।
  flashcards_fold: डैश वाली रेखाओं पर काटो और बिंदु वाली रेखाओं पर मोड़ो।
it:
  name_flashcards: Carte delle parole
  flashcards: Ritaglia lungo le linee tratteggiate.
  flashcards_fold: Ritaglia lungo le linee tratteggiate e piega lungo i puntini.
nl:
  name_flashcards: Flitskaarten
  flashcards: Knip langs de streepjeslijnen.
  flashcards_fold: Knip langs de streepjeslijnen en vouw op de stippellijnen.
pl:
  name_flashcards: Fiszki
  flashcards: Wytnij wzdłuż linii przerywanych.
  flashcards_fold: Wytnij wzdłuż linii przerywanych i zegnij wzdłuż kropkowanych.
pt:
  name_flashcards: Cartões de palavras
  flashcards: Recorte pelas linhas tracejadas.
  flashcards_fold: Recorte pelas linhas tracejadas e dobre pelas pontilhadas.
ru:
  name_flashcards: Карточки со словами
  flashcards: Разрежь по линиям из чёрточек.
  flashcards_fold: Разрежь по линиям из чёрточек и согни по линиям из точек.
tr:
  name_flashcards: Kelime kartları
  flashcards: Kesikli çizgilerden kes.
  flashcards_fold: Kesikli çizgilerden kes, noktalı çizgilerden katla.
uk:
  name_flashcards: Картки зі словами
  flashcards: Розріж по лініях із рисок.
  flashcards_fold: Розріж по лініях із рисок і зігни по лініях із крапок.
