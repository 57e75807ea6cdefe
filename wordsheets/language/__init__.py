"""Letters into cells; alphabets, labels, blocked words and the dictionary."""
