letters: {text: Letters taught so far, help: Such as satpin. Word searches are filled with these.}
size: {text: Grid size, help: '15, or 12x20 for rows and columns. Empty fits the words.'}
directions:
  text: Directions
  help: With none ticked, the level decides.
  choices:
    E: → Across
    S: ↓ Down
    SE: ↘ Down and right
    NE: ↗ Up and right
    W: ← Backwards
    N: ↑ Up
    SW: ↙ Down and left
    NW: ↖ Up and left
bonus_words: {text: Bonus words, help: 'Hidden too, but not listed. With commas between them.'}
shape: {text: Shape, choices: {? '' : Rectangle}}
message: {text: Hidden message, help: The letters left over spell it.}
grid: {text: A grid that you already have, help: 'Type its rows to print it afresh, with a key.'}
key_style: {text: The key shows, choices: {highlight: The whole grid, bare: Only the answers}}
