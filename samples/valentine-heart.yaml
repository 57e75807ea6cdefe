title: Kind words
shape: heart
order: alphabetical
words: [caring, cheerful, friendly, generous, gentle, helpful, honest, loyal, patient, polite,
  share, smile, thanks, welcome]
bonus_words: [hug]
