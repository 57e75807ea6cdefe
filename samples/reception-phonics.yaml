# For children who cannot read yet: pictures stand for the words, and sh, ch and ck each take one cell.
title: Our new sounds
language: en-GB
template: early-reader
skill: easy
pictures: auto
show: pictures
graphemes: [sh, ch, ck, ng, ll]
letters: [s, a, t, p, i, n, m, d, g, o, c, e, u, r, h, b, f, l, sh, ch, ck, ng, ll]
activities: [spelling-list, matching, missing-letters, scramble, wordsearch, flashcards]
words: [ship, fish, shell, chick, duck, sock, ring, bell]
