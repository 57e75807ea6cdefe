# A class in three spelling groups. Each child gets their own group's list, and their own words.
title: Autumn spellings
language: en-GB
words_from: words.csv
pupils_from: pupils.csv
activities: [look-cover-write, wordsearch, spelling-test]
