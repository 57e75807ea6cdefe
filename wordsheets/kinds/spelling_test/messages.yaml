homophone-on-list:
  message: '{word:quoted} sounds like <{others:quoted+or}|another word on the list>'
  hint: 'Give it a sentence to read out:  {{word: {word}, sentence: ...}}'
  editor: Give it a sentence to read out. Use "Clues and pictures", above the words.
  dialog: entries
homophones:
  message: 'these sound like other words, so say them in a sentence: {words:some}'
