# Every child gets a named sheet with a grid of their own, at their own level.
title: Minibeasts
words: [ant, bee, beetle, butterfly, centipede, earwig, ladybird, moth, slug, snail, spider, worm]
pupils_from: class-list.csv
keys_per_page: 4
