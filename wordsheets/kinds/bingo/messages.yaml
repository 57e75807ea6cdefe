too-few-cards:
  message: there are {cards:count card} for {pupils} pupils
  hint: Leave it out, to get one for each pupil.
too-few-words-for-bingo:
  message: '{words:count word} cannot make {cards:count different card} of {side} x {side} for bingo: that takes {needed}'
  hint: Add words. The smallest card, of 3 x 3, takes 8 words; 30 different cards take 10.
heading-misfit:
  message: '{text:quoted} has {letters:count letter}, and these cards have {side} columns'
  hint: Give one letter for each, such as {example}.<{short:if} Or add words, to get a card of {letters} columns.>
