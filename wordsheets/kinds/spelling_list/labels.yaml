en:
  name_spelling_list: Spelling list
  spelling_list: Learn these words. Tick a box for each day.
  days: Mon Tue Wed Thu Fri
ar:
  name_spelling_list: كلمات الإملاء
  spelling_list: تعلم هذه الكلمات. ضع علامة في مربع كل يوم.
  days: أحد اثنين ثلاثاء أربعاء خميس
cy:
  name_spelling_list: Rhestr sillafu
  spelling_list: Dysgwch y geiriau hyn. Ticiwch flwch bob dydd.
  days: Llun Maw Mer Iau Gwe
de:
  name_spelling_list: Lernwörter
  spelling_list: Übe diese Wörter. Hake jeden Tag ein Kästchen ab.
  days: Mo Di Mi Do Fr
el:
  name_spelling_list: Λέξεις ορθογραφίας
  spelling_list: Μάθε αυτές τις λέξεις. Σημείωνε ένα κουτάκι κάθε μέρα.
  days: Δευ Τρί Τετ Πέμ Παρ
es:
  name_spelling_list: Lista de palabras
  spelling_list: Aprende estas palabras. Marca una casilla cada día.
  days: Lun Mar Mié Jue Vie
fr:
  name_spelling_list: Mots à apprendre
  spelling_list: Apprends ces mots. Coche une case chaque jour.
  days: Lun Mar Mer Jeu Ven
he:
  name_spelling_list: מילים להכתבה
  spelling_list: למדו את המילים. סמנו משבצת בכל יום.
  days: ראשון שני שלישי רביעי חמישי
hi:
  name_spelling_list: वर्तनी सूची
  spelling_list: ये शब्द याद करो। हर दिन एक खाने में सही का निशान लगाओ।
  days: सोम मंगल बुध गुरु शुक्र
it:
  name_spelling_list: Parole da imparare
  spelling_list: Impara queste parole. Spunta una casella ogni giorno.
  days: Lun Mar Mer Gio Ven
nl:
  name_spelling_list: Spellingwoorden
  spelling_list: Leer deze woorden. Vink elke dag een hokje af.
  days: ma di wo do vr
pl:
  name_spelling_list: Słowa do nauki
  spelling_list: Naucz się tych słów. Każdego dnia zaznacz jedną kratkę.
  days: Pon. Wt. Śr. Czw. Pt.
pt:
  name_spelling_list: Lista de palavras
  spelling_list: Aprenda estas palavras. Marque um quadrado por dia.
  days: Seg Ter Qua Qui Sex
ru:
  name_spelling_list: Словарные слова
  spelling_list: Выучи эти слова. Каждый день ставь галочку.
  days: Пн Вт Ср Чт Пт
tr:
  name_spelling_list: Kelime listesi
  spelling_list: Bu kelimeleri öğren. Her gün bir kutuyu işaretle.
  days: Pzt Sal Çar Per Cum
uk:
  name_spelling_list: Словникові слова
  spelling_list: Вивчи ці слова. Щодня став позначку в клітинці.
  days: Пн Вт Ср Чт Пт
