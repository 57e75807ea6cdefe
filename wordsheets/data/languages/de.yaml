# German. The labels are model-written.
alphabet: {A: 6.0, Ä: 0.5, B: 1.9, C: 3.0, D: 5.1, E: 17.0, F: 1.7, G: 3.0, H: 4.8, I: 7.6, J: 0.3,
  K: 1.2, L: 3.4, M: 2.5, N: 9.8, O: 2.3, Ö: 0.3, P: 0.8, Q: 0.1, R: 7.0, S: 7.3, ẞ: 0.3, T: 6.2,
  U: 3.8, Ü: 0.6, V: 0.7, W: 1.9, X: 0.1, Y: 0.1, Z: 1.1}
sorts_as: {Ä: A, Ö: O, Ü: U, ẞ: SS}
articles: der die das den dem ein eine einen
labels:
  name: Name
  date: Datum
  answer_key: Lösung
  sheet: Blatt {code}
  contents: Inhalt
  easy: Leicht
  medium: Mittel
  hard: Schwer
  expert: Profi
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
  position: Z{row} S{column}
  crossword_clues: Löse das Kreuzworträtsel.
  crossword_pictures: Schreibe das Wort zu jedem Bild in das Gitter.
  crossword_words: Trage die Wörter in das Gitter ein.
  crossword_apart: Manche Wörter stehen für sich.
  clues_across: Waagerecht
  clues_down: Senkrecht
  letters_one: 1 Buchstabe
  letters: "{count} Buchstaben"
  squares: "Kästchen: {count}"
  scramble: Ordne die Buchstaben und schreibe jedes Wort auf.
  copy: Schreibe ab
  alphabetical: Schreibe die Wörter in alphabetischer Reihenfolge auf.
  look_cover_write: Lies das Wort. Knicke das Blatt, um es zu verdecken. Schreibe es und prüfe.
  look: Lies
  write: Schreibe
  trace: Spure nach
  name_wordsearch: Suchsel
  name_crossword: Kreuzworträtsel
  name_scramble: Schüttelwörter
  name_alphabetical: Nach dem Abc ordnen
  name_look_cover_write: Lesen, abdecken, schreiben
  name_spelling_list: Lernwörter
  name_spelling_test: Wörterdiktat
  name_missing_letters: Lückenwörter
  name_gap_fill: Lückentext
  name_matching: Zuordnen
  name_bingo: Bingo
  name_flashcards: Lernkarten
  spelling_list: Übe diese Wörter. Hake jeden Tag ein Kästchen ab.
  days: Mo Di Mi Do Fr
  spelling_test: Höre zu und schreibe jedes Wort auf.
  spelling_test_key: Das Wort vorlesen, dann den Satz, dann noch einmal das Wort.
  score: Punkte
  missing_letters: Ergänze die fehlenden Buchstaben und schreibe das Wort.
  gap_fill: Setze in jeden Satz das fehlende Wort ein.
  matching: Verbinde, was zusammengehört.
  bingo: Decke jedes genannte Wort ab. Eine volle Reihe gewinnt.
  bingo_key: In dieser Reihenfolge vorlesen.
  bingo_winner: Karte {card} hat die erste volle Reihe, bei Aufruf {call}.
  card: Karte {number}
  free: Frei
  flashcards: Schneide an den gestrichelten Linien.
  flashcards_fold: Schneide an den gestrichelten Linien und falte an den gepunkteten.
  play_hint: Tipp
  play_answers: Lösungen zeigen
  play_reset: Neu anfangen
  play_count: "{done} von {total}"
  play_right: Gut gemacht!
  play_wrong: Noch nicht. Versuch es noch einmal.
  play_finished: Geschafft! Du bist fertig.
  play_check: Prüfen
  play_check_word: Wort prüfen
  play_check_all: Alles prüfen
  play_menu: Alle Blätter
  play_next: Weiter
  play_back: Zurück
  play_listen: Anhören
  play_no_voice: Dieses Gerät hat keine Stimme für diese Wörter. Bitte einen Erwachsenen, sie vorzulesen.
  play_adult: Für Erwachsene
  play_cover: Abdecken
  play_flip: Umdrehen
  play_picture: Bild
  play_search: Ziehe über ein Wort oder tippe auf den ersten und letzten Buchstaben.
  play_look: Sieh dir das Wort an. Decke es ab, schreibe es und prüfe.
  play_matching: Wähle ein Wort und dann, was dazu passt.
  play_missing: Ergänze die fehlenden Buchstaben.
