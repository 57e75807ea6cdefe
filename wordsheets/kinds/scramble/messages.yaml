too-long-to-scramble:
  message: '{word:quoted} is over the limit of {most} letters to scramble'
  hint: Shorten it, or split it into two entries.
cannot-scramble:
  message: '{word:quoted} cannot be scrambled, so it is one to copy'
