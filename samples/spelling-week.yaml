# Monday to Friday from one list: it goes home, is practised, and is tested.
title: "Week 4: the sound igh"
language: en-GB
activities: [spelling-list, look-cover-write, missing-letters, gap-fill, wordsearch, spelling-test]
words:
  - {word: bright, sentence: The moon is very bright tonight.}
  - {word: knight, sentence: A brave knight rode to the castle.}
  - {word: sigh, sentence: Grandad sat down with a long sigh.}
  - {word: flight, sentence: Our flight to Spain was late.}
  - {word: lightning, sentence: We saw lightning and then heard thunder.}
  - {word: higher, sentence: The kite flew higher than the trees.}
  - {word: fright, sentence: The loud bang gave me a fright.}
  - {word: tight, sentence: My old shoes are too tight.}
  - {word: midnight, sentence: The clock struck twelve at midnight.}
  - {word: delight, sentence: The baby laughed with delight.}
