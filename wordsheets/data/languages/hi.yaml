# Hindi. The labels are model-written.
alphabet: {अ: 2, आ: 2, इ: 1.5, ई: 1.5, उ: 1.5, ऊ: 0.3, ऋ: 0.1, ए: 1.5, ऐ: 0.3, ओ: 0.4, औ: 0.8, क: 7,
  ख: 1, ग: 2.5, घ: 0.5, ङ: 0.02, च: 1.5, छ: 0.6, ज: 2, झ: 0.4, ञ: 0.02, ट: 1.2, ठ: 0.4, ड: 0.6,
  ढ: 0.3, ण: 0.6, त: 3.5, थ: 0.8, द: 2.2, ध: 0.8, न: 5, प: 4, फ: 0.7, ब: 2.5, भ: 1, म: 4, य: 2,
  र: 8, ल: 3.5, व: 2, श: 1.2, ष: 0.4, स: 4.5, ह: 3.5}
sorts_as: {"\u0901": "\u0902", "\u093C": ""}
vowels: अआइईउऊऋएऐओऔ
labels:
  name: नाम
  date: दिनांक
  answer_key: उत्तर कुंजी
  sheet: पत्रक {code}
  contents: विषय सूची
  easy: आसान
  medium: मध्यम
  hard: कठिन
  expert: विशेषज्ञ
  find_one: शब्द खोजो।
  find: "{count} शब्द खोजो।"
  find_clues: संकेत हल करो, फिर शब्द खोजो।
  find_pictures: हर चित्र का नाम बोलो, फिर वह शब्द खोजो।
  ways_one: यह {ways} लिखा है।
  ways: ये {ways} लिखे हैं।
  across: बाएँ से दाएँ
  down: ऊपर से नीचे
  up: नीचे से ऊपर
  backwards: उलटे
  diagonally: तिरछे
  every_way: आठों दिशाओं में
  and: "{first} और {last}"
  hint: पहले अक्षरों पर गोला बना है।
  bonus_one: क्या तुम 1 बोनस शब्द भी खोज सकते हो?
  bonus: क्या तुम {count} बोनस शब्द भी खोज सकते हो?
  bonus_word: बोनस
  message: "बचे हुए अक्षरों को क्रम से लिखो और छिपा संदेश पढ़ो:"
  message_key: "छिपा संदेश:"
  position: पंक्ति {row} स्तंभ {column}
  crossword_clues: संकेत पढ़कर वर्ग पहेली भरो।
  crossword_pictures: हर चित्र का नाम वर्ग पहेली में लिखो।
  crossword_words: शब्दों को खानों में भरो।
  crossword_apart: कुछ शब्द अलग रखे गए हैं।
  clues_across: बाएँ से दाएँ
  clues_down: ऊपर से नीचे
  letters_one: 1 अक्षर
  letters: "{count} अक्षर"
  squares: "खाने: {count}"
  scramble: अक्षरों को सही क्रम में लगाकर शब्द लिखो।
  copy: देखकर लिखो
  alphabetical: शब्दों को वर्णमाला के क्रम में लिखो।
  look_cover_write: शब्द देखो। पन्ना मोड़कर उसे ढको। लिखो, फिर जाँचो।
  look: देखो
  write: लिखो
  trace: ऊपर लिखो
  name_wordsearch: शब्द खोज
  name_crossword: वर्ग पहेली
  name_scramble: उलटे-पुलटे अक्षर
  name_alphabetical: वर्णमाला क्रम
  name_look_cover_write: देखो, ढको, लिखो
  name_spelling_list: वर्तनी सूची
  name_spelling_test: श्रुतलेख
  name_missing_letters: छूटे हुए अक्षर
  name_gap_fill: खाली स्थान भरो
  name_matching: मिलान करो
  name_bingo: बिंगो
  name_flashcards: शब्द कार्ड
  spelling_list: ये शब्द याद करो। हर दिन एक खाने में सही का निशान लगाओ।
  days: सोम मंगल बुध गुरु शुक्र
  spelling_test: सुनो और हर शब्द लिखो।
  spelling_test_key: शब्द बोलें, फिर उसका वाक्य, फिर दोबारा वही शब्द।
  score: अंक
  missing_letters: छूटे हुए अक्षर भरो, फिर पूरा शब्द लिखो।
  gap_fill: हर वाक्य में छूटा हुआ शब्द लिखो।
  matching: रेखा खींचकर हर शब्द को उसके जोड़े से मिलाओ।
  bingo: जो शब्द बोला जाए, उसे ढको। पूरी पंक्ति बनाने वाला जीतेगा।
  bingo_key: इन्हें क्रम से बोलें।
  bingo_winner: कार्ड {card} की पंक्ति सबसे पहले, बारी {call} पर पूरी होती है।
  card: कार्ड {number}
  free: मुफ़्त
  flashcards: डैश वाली रेखाओं पर काटो।
  flashcards_fold: डैश वाली रेखाओं पर काटो और बिंदु वाली रेखाओं पर मोड़ो।
  play_hint: संकेत
  play_answers: उत्तर दिखाओ
  play_reset: फिर से शुरू करो
  play_count: "{total} में से {done}"
  play_right: शाबाश!
  play_wrong: अभी नहीं। फिर कोशिश करो।
  play_finished: तुमने कर दिखाया! सब पूरा हुआ।
  play_check: जाँचो
  play_check_word: शब्द जाँचो
  play_check_all: सब जाँचो
  play_menu: सभी पन्ने
  play_next: आगे
  play_back: पीछे
  play_listen: सुनो
  play_no_voice: इस उपकरण में इन शब्दों के लिए आवाज़ नहीं है। किसी बड़े से पढ़ने को कहो।
  play_adult: बड़ों के लिए
  play_cover: ढको
  play_flip: पलटो
  play_picture: चित्र
  play_search: शब्द पर उँगली फेरो, या उसका पहला और आखिरी अक्षर छुओ।
  play_look: शब्द देखो। उसे ढको, लिखो, फिर जाँचो।
  play_matching: एक शब्द चुनो, फिर उसका जोड़ा।
  play_missing: छूटे हुए अक्षर भरो।
