blank-backs:
  message: 'with no clue, these cards have blank backs: {words:quoted+some}'
