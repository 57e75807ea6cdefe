en:
  name_bingo: Bingo
  bingo: Cover each word that is called. A whole line wins.
  bingo_clues: Listen to each clue, and cover its word. A whole line wins.
  bingo_key: Call these in order.
  bingo_winner: Card {card} makes the first line, at call {call}.
  card: Card {number}
  free: Free
ar:
  name_bingo: بينغو
  bingo: غط كل كلمة تسمعها. من يكمل خطًا يفوز.
  bingo_clues: استمع إلى كل تلميح وغط كلمته. من يكمل خطًا يفوز.
  bingo_key: اقرأ هذه الكلمات بالترتيب.
  bingo_winner: البطاقة {card} تكمل أول خط عند النداء رقم {call}.
  card: بطاقة {number}
  free: خانة حرة
cy:
  name_bingo: Bingo
  bingo: Gorchuddiwch bob gair sy’n cael ei alw. Llinell gyfan sy’n ennill.
  bingo_clues: Gwrandewch ar bob cliw a chuddiwch y gair. Mae llinell gyfan yn ennill.
  bingo_key: Galwch y rhain yn eu trefn.
  bingo_winner: Cerdyn {card} sy’n cael y llinell gyntaf, ar alwad {call}.
  card: Cerdyn {number}
  free: Am ddim
de:
  name_bingo: Bingo
  bingo: Decke jedes genannte Wort ab. Eine volle Reihe gewinnt.
  bingo_clues: Hör dir jeden Hinweis an und decke das Wort ab. Eine volle Reihe gewinnt.
  bingo_key: In dieser Reihenfolge vorlesen.
  bingo_winner: Karte {card} hat die erste volle Reihe, bei Aufruf {call}.
  card: Karte {number}
  free: Frei
el:
  name_bingo: Μπίνγκο
  bingo: Σκέπασε κάθε λέξη που ακούς. Μια ολόκληρη γραμμή κερδίζει.
  bingo_clues: Άκουσε κάθε ορισμό και κάλυψε τη λέξη του. Μια ολόκληρη σειρά κερδίζει.
  bingo_key: Διαβάστε τα με τη σειρά.
  bingo_winner: Η κάρτα {card} συμπληρώνει πρώτη γραμμή, στην εκφώνηση {call}.
  card: Κάρτα {number}
  free: Ελεύθερο
es:
  name_bingo: Bingo
  bingo: Tapa cada palabra que oigas. Gana quien complete una línea.
  bingo_clues: Escucha cada pista y tapa su palabra. Gana una línea completa.
  bingo_key: Léelas en este orden.
  bingo_winner: El cartón {card} hace la primera línea, en el turno {call}.
  card: Cartón {number}
  free: Libre
fr:
  name_bingo: Loto des mots
  bingo: Couvre chaque mot annoncé. Une ligne complète gagne.
  bingo_clues: Écoute chaque définition et couvre son mot. Une ligne complète gagne.
  bingo_key: À annoncer dans l’ordre.
  bingo_winner: Le carton {card} fait la première ligne, au tirage {call}.
  card: Carton {number}
  free: Libre
he:
  name_bingo: בינגו
  bingo: כסו כל מילה שמקריאים. שורה מלאה מנצחת.
  bingo_clues: הקשיבו לכל רמז וכסו את המילה שלו. שורה מלאה מנצחת.
  bingo_key: הקריאו לפי הסדר.
  bingo_winner: לוח {card} משלים שורה ראשון, בהקראה מספר {call}.
  card: לוח {number}
  free: חופשי
hi:
  name_bingo: बिंगो
  bingo: जो शब्द बोला जाए, उसे ढको। पूरी पंक्ति बनाने वाला जीतेगा।
  bingo_clues: हर संकेत सुनो और उसका शब्द ढको। पूरी पंक्ति बनाने वाला जीतेगा।
  bingo_key: इन्हें क्रम से बोलें।
  bingo_winner: कार्ड {card} की पंक्ति सबसे पहले, बारी {call} पर पूरी होती है।
  card: कार्ड {number}
  free: मुफ़्त
it:
  name_bingo: Tombola
  bingo: Copri ogni parola chiamata. Vince chi completa una fila.
  bingo_clues: Ascolta ogni indizio e copri la sua parola. Vince una fila completa.
  bingo_key: Chiamale in questo ordine.
  bingo_winner: La cartella {card} completa la prima fila, alla chiamata {call}.
  card: Cartella {number}
  free: Jolly
nl:
  name_bingo: Bingo
  bingo: Bedek elk woord dat je hoort. Een volle rij wint.
  bingo_clues: Luister naar elke omschrijving en bedek het woord. Een volle rij wint.
  bingo_key: Lees ze op volgorde voor.
  bingo_winner: Kaart {card} heeft de eerste volle rij, bij beurt {call}.
  card: Kaart {number}
  free: Vrij
pl:
  name_bingo: Bingo
  bingo: Zakryj każde wyczytane słowo. Pełna linia wygrywa.
  bingo_clues: Posłuchaj podpowiedzi i zakryj pasujące słowo. Wygrywa pełna linia.
  bingo_key: Wyczytuj po kolei.
  bingo_winner: Plansza {card} pierwsza ma pełną linię, w turze {call}.
  card: Plansza {number}
  free: Wolne pole
pt:
  name_bingo: Bingo
  bingo: Tape cada palavra que ouvir. Ganha quem completar uma linha.
  bingo_clues: Ouça cada pista e cubra a sua palavra. Uma linha completa ganha.
  bingo_key: Leia por esta ordem.
  bingo_winner: O cartão {card} faz a primeira linha, na chamada {call}.
  card: Cartão {number}
  free: Livre
ru:
  name_bingo: Лото
  bingo: Закрывай названные слова. Побеждает тот, кто закроет целый ряд.
  bingo_clues: Слушай подсказки и закрывай слова. Выигрывает полный ряд.
  bingo_key: Называйте по порядку.
  bingo_winner: Первый ряд закроется на карточке {card}, на ходу {call}.
  card: Карточка {number}
  free: Бонус
tr:
  name_bingo: Tombala
  bingo: Okunan her kelimeyi kapat. Bir sırayı tamamlayan kazanır.
  bingo_clues: Her ipucunu dinle ve kelimesini kapat. Tam bir sıra kazanır.
  bingo_key: Bunları sırayla okuyun.
  bingo_winner: İlk sırayı {card} numaralı kart, {call}. okumada tamamlar.
  card: Kart {number}
  free: Joker
uk:
  name_bingo: Лото
  bingo: Закривай названі слова. Перемагає той, хто закриє цілий ряд.
  bingo_clues: Слухай підказки й закривай слова. Виграє повний ряд.
  bingo_key: Називайте по порядку.
  bingo_winner: Перший ряд закриється на картці {card}, на ході {call}.
  card: Картка {number}
  free: Бонус
