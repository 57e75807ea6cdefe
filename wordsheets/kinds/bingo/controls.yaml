cards: {text: Number of cards, help: 'Empty gives one for each pupil, or 30.'}
card_size:
  text: Card size
  choices: {? '' : To suit the list, '3': 3 by 3, '4': 4 by 4, '5': 5 by 5}
card_heading: {text: Letters over the columns, help: Such as BINGO.}
cards_per_page: {text: Cards on a page, choices: {? '' : To suit their size}}
