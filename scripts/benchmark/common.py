"""The seeded word lists, and the peer that is measured beside wordsheets."""

import json
import random
import subprocess
import sys
from functools import cache
from pathlib import Path

import wordsheets

HERE = Path(__file__).parent
PEER_NAME = "word-search-generator"
PEER_BIN = HERE.parent.parent / ".venv-peer" / ("Scripts" if sys.platform == "win32" else "bin")
PEER_SCRIPT = [str(PEER_BIN / "python"), str(HERE / "peer.py")]


@cache
def common_words():
    english = wordsheets.Dictionary.english()
    words = (word for word in english.words() if 4 <= len(word) <= 9 and word.isascii())
    return [word for word in words if english.is_common(word) and word != word[::-1]]


def word_list(seed, count=None, letters=None):
    """The peer discards palindromes and words inside words, so no list has either."""
    words = []
    for word in random.Random(seed).sample(common_words(), 200):
        if len(words) == count or (letters and len("".join(words)) >= letters):
            break
        forms = (word, word[::-1])
        if not any(form in other or other in form for other in words for form in forms):
            words.append(word)
    return words


def ask_peer(request):
    done = subprocess.run(
        PEER_SCRIPT, input=json.dumps(request).encode(), capture_output=True, check=True
    )
    return json.loads(done.stdout)


def table(title, header, rows):
    print(f"\n### {title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
