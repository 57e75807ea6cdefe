from tests.helpers import write


def test_lookup_says_which_words_are_known(run):
    assert run("lookup", "Necessary", "ox")[:2] == (
        0,
        b"Necessary: in the dictionary\nox: in the dictionary\n",
    )
    outcome = run("lookup", "cat", "recieve")
    assert outcome.status == 1
    assert "recieve: not in the dictionary. Did you mean receive?" in outcome.out


def test_a_pattern_lists_the_commonest_first(run):
    words = run("lookup", "--pattern", "*igh*").out.split()
    assert all("igh" in word for word in words)
    assert words.index("night") < words.index("knight") < words.index("blighter")
    assert run("lookup", "--pattern", "*igh*", "--limit", "5").out.split() == words[:5]
    assert {"boat", "best"} <= set(run("lookup", "--pattern", "B??T").out.split())
    assert run("lookup", "--pattern", "[zq(").status == 1


def test_offensive_words_are_never_offered_unasked(run):
    assert "shit" not in run("lookup", "--pattern", "s?it*").out
    assert "shit" not in run("lookup", "shiit").out
    assert "shit" in run("lookup", "--pattern", "s?it", "--unfiltered").out.split()


def test_own_dictionaries_replace_the_bundled_one_and_are_joined(run):
    own = ["--dictionary", write("a.txt", "Perro\r\ngato"), "--dictionary", write("b.txt", "ёж")]
    assert run("lookup", "perro", "ЁЖ", *own).status == 0
    assert run("lookup", "cat", *own).status == 1


def test_lookup_needs_something_to_look_up(run):
    assert run("lookup").status == 2
