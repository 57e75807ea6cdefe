# Turkish. The labels are model-written.
code_page: windows-1254
alphabet: {A: 11.9, B: 2.8, C: 1.0, Ç: 1.2, D: 4.7, E: 8.9, F: 0.5, G: 1.3, Ğ: 1.1, H: 1.2, I: 5.1,
  İ: 8.6, J: 0.1, K: 4.7, L: 5.9, M: 3.8, N: 7.5, O: 2.5, Ö: 0.8, P: 0.9, R: 6.7, S: 3.0, Ş: 1.8,
  T: 3.3, U: 3.2, Ü: 1.9, V: 1.0, Y: 3.3, Z: 1.5}
capitals: {i: İ, ı: I}
sorts_as: {Î: İ}
labels:
  name: Ad
  date: Tarih
  answer_key: Cevap anahtarı
  sheet: Kâğıt {code}
  contents: İçindekiler
  easy: Kolay
  medium: Orta
  hard: Zor
  expert: Uzman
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
  position: sat. {row} süt. {column}
  crossword_clues: İpuçlarını çöz ve bulmacayı doldur.
  crossword_pictures: Her resmin adını bulmacaya yaz.
  crossword_words: Kelimeleri bulmacaya yerleştir.
  crossword_apart: Bazı kelimeler ayrı durur.
  clues_across: Soldan sağa
  clues_down: Yukarıdan aşağıya
  letters_one: 1 harfli
  letters: "{count} harfli"
  squares: "{count} kareli"
  scramble: Harfleri sırala ve her kelimeyi yaz.
  copy: Aynısını yaz
  alphabetical: Kelimeleri alfabetik sırayla yaz.
  look_cover_write: Kelimeye bak. Kâğıdı katlayıp kapat. Yaz, sonra kontrol et.
  look: Bak
  write: Yaz
  trace: Üzerinden geç
  name_wordsearch: Kelime avı
  name_crossword: Çapraz bulmaca
  name_scramble: Karışık harfler
  name_alphabetical: Alfabetik sıralama
  name_look_cover_write: Bak, kapat, yaz
  name_spelling_list: Kelime listesi
  name_spelling_test: Dikte
  name_missing_letters: Eksik harfler
  name_gap_fill: Boşluk doldurma
  name_matching: Eşleştirme
  name_bingo: Tombala
  name_flashcards: Kelime kartları
  spelling_list: Bu kelimeleri öğren. Her gün bir kutuyu işaretle.
  days: Pzt Sal Çar Per Cum
  spelling_test: Dinle ve her kelimeyi yaz.
  spelling_test_key: Önce kelimeyi, sonra cümlesini, sonra yine kelimeyi okuyun.
  score: Puan
  missing_letters: Eksik harfleri tamamla, sonra kelimeyi yaz.
  gap_fill: Her cümledeki eksik kelimeyi yaz.
  matching: Her kelimeyi çizgiyle eşine bağla.
  bingo: Okunan her kelimeyi kapat. Bir sırayı tamamlayan kazanır.
  bingo_key: Bunları sırayla okuyun.
  bingo_winner: İlk sırayı {card} numaralı kart, {call}. okumada tamamlar.
  card: Kart {number}
  free: Joker
  flashcards: Kesikli çizgilerden kes.
  flashcards_fold: Kesikli çizgilerden kes, noktalı çizgilerden katla.
  play_hint: İpucu
  play_answers: Cevapları göster
  play_reset: Baştan başla
  play_count: "{done} / {total}"
  play_right: Aferin!
  play_wrong: Henüz değil. Tekrar dene.
  play_finished: Başardın! Hepsi bitti.
  play_check: Kontrol et
  play_check_word: Kelimeyi kontrol et
  play_check_all: Hepsini kontrol et
  play_menu: Tüm sayfalar
  play_next: Sonraki
  play_back: Önceki
  play_listen: Dinle
  play_no_voice: Bu cihazda bu kelimeler için ses yok. Bir yetişkinden okumasını iste.
  play_adult: Yetişkin için
  play_cover: Kapat
  play_flip: Çevir
  play_picture: Resim
  play_search: Kelimenin üzerinde sürükle ya da ilk ve son harfine dokun.
  play_look: Kelimeye bak. Kapat, yaz, sonra kontrol et.
  play_matching: Bir kelime seç, sonra eşini seç.
  play_missing: Eksik harfleri tamamla.
