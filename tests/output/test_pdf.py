import pytest

from tests.helpers import (
    SAMPLES,
    build,
    common_words,
    errors,
    font_descriptors,
    in_process,
    page_texts,
    read_pdf,
    sheet,
    write,
)

WORDS = ["bright", "knight", "right angle", "o'clock", "office"]


def squeezed(text):
    return text.replace(" ", "")


def test_both_pages_have_the_title_words_grid_and_code():
    fields = {"title": "Tom & Ann's <b>list</b> (1\\2)", "words": WORDS}
    one, pages = sheet(**fields), page_texts(build(**fields).pdf())
    assert len(pages) == 2
    for text in pages:
        for expected in (fields["title"], one["code"], *WORDS, *map(" ".join, one["grid"])):
            assert expected in text


def test_only_the_key_says_where_words_are():
    one, (student, key) = sheet(words=WORDS), page_texts(build(words=WORDS).pdf())
    assert "Answer key" in key
    assert "Answer" not in student
    assert "Name Date" in student
    for answer in one["answers"]:
        start = f"r{answer['row']} c{answer['column']}"
        assert f"{answer['word']} {start}" in key
        assert start not in student


def test_a_student_page_differs_between_puzzles_only_in_its_text():
    def drawing(seed):
        page = read_pdf(build(words=WORDS, size=12, seed=seed).pdf()).pages[0]
        return [op for op in page.get_contents().operations if op[1] not in (b"TJ", b"Tm")]

    assert drawing(1) == drawing(2)


def test_a_clue_sheet_keeps_its_words_for_the_key():
    student, key = page_texts(build("words: {zebra: Has stripes, ice cream: Cold}").pdf())
    assert "Has stripes (5)" in student
    assert "Cold (3, 5)" in student
    assert "zebra" not in student
    assert "zebra" in key


def test_show_none_lists_nothing():
    student, key = page_texts(build(words=["zebra"], show="none").pdf())
    assert "zebra" not in student
    assert "zebra" in key


def test_a_bare_key_has_only_the_placed_letters():
    _, key = page_texts(build(words=["zzz"], size=9, key_style="bare", title="T").pdf())
    assert squeezed(key.split("diagonally.")[1]).startswith("ZZZzzz")


def test_lower_case_changes_the_grid_but_not_the_list():
    one = sheet(words=["Paris"], case="lower")
    assert one["answers"][0]["cells"] == list("paris")
    assert " ".join(one["grid"][0]) in page_texts(build(words=["Paris"], case="lower").pdf())[0]


@pytest.mark.parametrize("words", [["γάτα", "σκύλος"], ["кошка", "ёж"], ["Việt", "żółć"]])
def test_other_alphabets_are_real_text_in_embedded_fonts(words):
    pdf = build(words=words).pdf()
    assert all(word in page_texts(pdf)[0] for word in words)
    fonts = font_descriptors(pdf)
    assert all("/FontFile2" in font for font in fonts)
    assert any("Andika" in font["/FontName"] for font in fonts)


def test_a_character_that_no_font_has_is_named():
    first, second = errors("title: A \U0010fff0\nwords:\n  - cat\n  - dog \U0010fff1")
    assert (first.place.line, second.place.line) == (1, 4)
    assert "U+10FFF0" in first.message
    assert "font:" in first.hint


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper(paper, size):
    box = read_pdf(build(words=WORDS, paper=paper).pdf()).pages[0].mediabox
    assert (round(box.width), round(box.height)) == size


@pytest.mark.parametrize(("region", "width"), [("en_US.UTF-8", 612), ("fr_CA", 612), ("C", 595)])
def test_paper_follows_the_region(region, width, monkeypatch):
    monkeypatch.setenv("LC_PAPER", region)
    assert round(read_pdf(build(words=WORDS).pdf()).pages[0].mediabox.width) == width


def test_the_same_spec_gives_the_same_bytes_under_any_hash_seed():
    spec = write("a.yaml", f"words: [{', '.join(common_words(15))}, café, γάτα]\nskill: expert")
    first, second = (in_process("build", spec, "-o", "-", env={"PYTHONHASHSEED": s}) for s in "12")
    assert first.stdout.startswith(b"%PDF")
    assert first.stdout == second.stdout


def test_one_sheet_is_a_small_file(run):
    assert 10_000 < len(run("build", SAMPLES / "spelling-week3.yaml", "-o", "-").data) < 60_000
