# ch, dd, ff, ng, ll, ph, rh and th each fill one cell. A | keeps two letters apart.
title: Lliwiau a lleoedd
language: cy
words: [coch, gwyrdd, llwyd, melyn, porffor, arth, ffenestr, llong, Caerdydd, Ban|gor, Llanelli]
