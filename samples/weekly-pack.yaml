# One list, practised five ways.
title: Weather words
skill: easy
activities: [look-cover-write, scramble, alphabetical, wordsearch, crossword]
words:
  breeze: A gentle wind
  cloud: It floats in the sky and may bring rain
  drizzle: Very light rain
  forecast: It tells you about tomorrow's weather
  frost: A white coat on the grass on a cold morning
  heat wave: Many hot days in a row
  lightning: A flash in a storm
  puddle: A small pool to splash in
  rainbow: An arch of seven colours
  shower: Rain that soon stops
  thunder: The rumble after a flash
  umbrella: It keeps your head dry
