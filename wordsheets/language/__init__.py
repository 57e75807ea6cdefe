"""Letters into cells; alphabets, labels, blocked words, patterns, dictionary and word bank."""
