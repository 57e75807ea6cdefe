england-year-1:
  title: Year 1 words
  language: en-GB
  source: &england England's national curriculum (Department for Education, Open Government Licence v3.0)
england-year-2:
  title: Year 2 words
  language: en-GB
  source: *england
england-years-3-4:
  title: Years 3 and 4 words
  language: en-GB
  source: *england
england-years-5-6:
  title: Years 5 and 6 words
  language: en-GB
  source: *england
dolch-pre-primer:
  title: Pre-primer sight words
  language: en
  source: &dolch Edward W. Dolch's sight words (1936)
dolch-primer:
  title: Primer sight words
  language: en
  source: *dolch
dolch-grade-1:
  title: Grade 1 sight words
  language: en
  source: *dolch
dolch-grade-2:
  title: Grade 2 sight words
  language: en
  source: *dolch
dolch-grade-3:
  title: Grade 3 sight words
  language: en
  source: *dolch
