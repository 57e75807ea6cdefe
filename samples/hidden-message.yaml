title: The solar system
skill: hard
words: [Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune, asteroid, comet, crater,
  eclipse, gravity, moon, orbit]
message: The Sun is a star
