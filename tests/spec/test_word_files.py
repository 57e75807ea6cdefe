import datetime
import json
import zipfile

import openpyxl
import pytest

import wordsheets
from tests.helpers import EXPECTED, INPUTS, errors, listed, sheets, write
from wordsheets.readers import xlsx


def read(name, content=None, **fields):
    spec = wordsheets.load(name if content is None else write(name, content), **fields)
    return {one.title: [entry.text for entry in one.entries] for one in spec.sheets}


def workbook(name, **worksheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in worksheets.items():
        worksheet = book.create_sheet(title)
        for row in rows:
            worksheet.append(row)
    book.save(name)
    return name


@pytest.mark.parametrize(
    "name", [n for n in EXPECTED if "sheets" in EXPECTED[n] and not n.endswith(".yaml")]
)
def test_files_as_teachers_keep_them(name, run, inputs):
    outcome, expected = run("build", name, "--format", "json"), EXPECTED[name]
    made = json.loads(outcome.out)["sheets"]
    assert [listed(one) for one in made] == expected["sheets"]
    titles = [one["title"] for one in made]
    assert titles == expected.get("titles", [expected["title"]] if "title" in expected else titles)
    assert "warning" not in outcome.err
    assert [listed(one) for one in sheets(f"words_from: {name}")] == expected["sheets"]


@pytest.mark.parametrize(
    "name", ["numbered.txt", "lessons.txt", "term.csv", "weeks.xlsx", "phrases.yaml"]
)
def test_standard_input_is_recognised_by_its_content(name, run, inputs, folder):
    outcome = run("build", "-", "--format", "json", stdin=(folder / name).read_bytes())
    assert [listed(one) for one in json.loads(outcome.out)["sheets"]] == EXPECTED[name]["sheets"]


def test_standard_input_makes_wordsheet_pdf(run, folder):
    assert run("build", "-", stdin="cat\ndog").status == 0
    assert (folder / "wordsheet.pdf").exists()


def test_what_was_assumed_is_said(run, inputs):
    assert "Windows-1252" in run("check", "excel-french.csv").err
    assert 'column B ("Word")' in run("check", "term.csv").err
    assert '"Week 4: soft c" is read as the title' in run("check", "numbered.txt").err


@pytest.mark.parametrize(
    "content",
    [
        "café\nice cream\ndog",
        "café\r\n\r\nice cream\r\n\r\ndog\r\n",
        "1. café\n2.ice cream\n10) dog",
        "1 café\n2 ice cream\n3 dog",
        "a) café\nb) ice cream\nc) dog",
        "• café\n* ice cream\n- dog",
        "1. café  2. ice cream  3. dog",
        "# mine\ncafé # hard\n// more\nice cream\n-----\ndog",
        "café, ice cream, dog,",
        "café; ice cream;\ndog",
        "café\tice cream\tdog",
        "café - Sells tea\nice cream: Cold, sweet\ndog\tBarks",
        *("café\nice cream\ndog".encode(e) for e in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
    ],
)
@pytest.mark.parametrize("name", ["mine.txt", "mine"])
def test_untidy_lists_read_as_a_clean_one(name, content):
    assert read(name, content) == {"Mine": ["café", "ice cream", "dog"]}


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Animals\n\ncat\ndog", {"Animals": ["cat", "dog"]}),
        ("Animals:\ncat\ndog", {"Animals": ["cat", "dog"]}),
        ("Animals\n=======\nCat\nDog", {"Animals": ["Cat", "Dog"]}),
        ("Title: Animals\ncat\ndog", {"Animals": ["cat", "dog"]}),
        ("Our spelling words\ncat, dog", {"Our spelling words": ["cat", "dog"]}),
        ("London\n\nParis\nRome", {"A": ["London", "Paris", "Rome"]}),
        ("February\nday\nweek", {"A": ["February", "day", "week"]}),
        ("ice cream\n\ncat\ndog", {"A": ["ice cream", "cat", "dog"]}),
        ("1. cat\ndog\n3. hen", {"A": ["cat", "dog", "hen"]}),
        ("Pets\ncat\ndog\n\nFarm\nhen\ncow", {"Pets": ["cat", "dog"], "Farm": ["hen", "cow"]}),
        ("## Week 1\ncat\n## Week 2\nhen", {"Week 1": ["cat"], "Week 2": ["hen"]}),
        (
            "Week 1: cat, dog\nWeek 2: hen, cow",
            {"Week 1": ["cat", "dog"], "Week 2": ["hen", "cow"]},
        ),
        (
            "Autumn\n\nWeek 1\ncat\nWeek 2\nhen",
            {"Autumn: Week 1": ["cat"], "Autumn: Week 2": ["hen"]},
        ),
        ("title: Pets\nwords: [cat, dog]", {"Pets": ["cat", "dog"]}),
    ],
)
def test_titles_and_headings_are_told_from_words(content, expected):
    assert read("a.txt", content) == expected


@pytest.mark.parametrize(
    "content",
    [
        "cat\ndog\nhen",
        "cat,dog,hen",
        "Word\ncat\ndog\nhen",
        "sep=;\nword;clue\ncat;Purrs, often\ndog;Barks\nhen;Clucks",
        "\n,,\nNo.,Word,Notes\n1,cat,\n2,dog,hard\n\n3,hen,\n",
        "1,cat\n2,dog\n3,hen",
        "It purrs,cat\nIt barks,dog\nIt clucks,hen",
        "Clue\tWord\nPurrs\tcat\nBarks\tdog\nClue\tWord\nClucks\then",
        "Term,Definition\ncat,Purrs\ndog,Barks\nhen,Clucks",
        "Word,Clue\ncat,Purrs, often\ndog,Barks\nhen,Clucks",
        'Word,Clue\ncat,"Purrs\noften"\ndog,Barks\nhen,Clucks',
    ],
)
def test_untidy_tables_read_as_a_clean_one(content):
    assert read("a.csv", content) == {"A": ["cat", "dog", "hen"]}


@pytest.mark.parametrize(
    "content",
    [
        "Week,Word\n1,cat\n2,hen\n1,dog",
        "Week 1,Week 2\ncat,hen\ndog,",
        "Week 1,cat\n,dog\nWeek 2,hen",
        'Term,Week,Words\nAutumn,1,"cat, dog"\nAutumn,2,hen',
        "Word\nWeek 1\ncat\ndog\nWeek 2\nhen",
    ],
)
def test_tables_of_several_weeks(content):
    assert read("a.csv", content) == {"Week 1": ["cat", "dog"], "Week 2": ["hen"]}


def test_two_columns_that_could_be_the_words_need_a_choice(run):
    table = write("a.csv", "English,French\ncat,chat\ndog,chien")
    outcome = run("build", table)
    assert outcome.status == 1
    assert all(text in outcome.err for text in ("a.csv:1", "English", "French", "--column"))
    for column in ("french", "B", 2):
        assert read(table, column=column) == {"A": ["chat", "chien"]}
    [one] = sheets("words_from: {file: a.csv, column: French, clue_column: English}")
    assert [(a["word"], a["clue"]) for a in one["answers"]] == [("chat", "cat"), ("chien", "dog")]
    assert "Its columns are" in run("build", table, "--column", "German").err


def test_group_by_chooses_or_turns_off_the_lessons():
    table = write("a.csv", "Week,Sound,Word\n1,sh,ship\n1,ch,chip\n2,sh,shop")
    assert read(table, group_by="sound") == {"sh": ["ship", "shop"], "ch": ["chip"]}
    assert read(table, group_by="none") == {"A": ["ship", "chip", "shop"]}


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("Word,Clue\ncat,Purrs\n,Barks", "a.csv:3: warning"),
        ('Word,Clue\ncat,"Purrs\ndog,Barks\n', "a.csv:2: this quotation mark"),
        ("Word\ncat\n#NAME?", "a.csv:3: warning"),
        ("Word,Clue\n", "there are no words"),
        ("|\n: ", "a.csv:1"),
        ("café\nthé\n".encode() + b"na\xefve", 'a.csv:1: warning: "cafÃ©" seems to have garbled'),
    ],
)
def test_nothing_is_misread_silently(run, content, complaint):
    assert complaint in run("check", write("a.csv", content)).err


def test_the_language_chooses_the_legacy_encoding():
    assert read("a.txt", "кошка\nёж".encode("cp1251"), language="ru") == {"A": ["кошка", "ёж"]}


def test_cells_that_a_spreadsheet_converted(run):
    name = workbook("a.xlsx", Sheet1=[["Word"], [True], [7], [1.5], ["cat"]])
    assert read(name) == {"A": ["true", "7", "1.5", "cat"]}
    dated = workbook("b.xlsx", Sheet1=[["Word"], [datetime.date(2026, 2, 1)]])
    assert "b.xlsx:2: warning" in run("check", dated).err


def test_one_worksheet_can_be_chosen():
    name = workbook("a.xlsx", Pets=[["cat"], ["dog"]], Empty=[], Farm=[["hen"], ["cow"]])
    assert list(read(name)) == ["Pets", "Farm"]
    assert read(name, worksheet="farm") == {"Farm": ["hen", "cow"]}
    assert "Farm" in errors("words_from: {file: a.xlsx, worksheet: Fram}")[0].hint


def ods(name, rows):
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"'
        for n in ("office", "table", "text")
    )
    with zipfile.ZipFile(name, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet1">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return name


def ods_row(word, repeats=1):
    return (
        f'<table:table-row table:number-rows-repeated="{repeats}"><table:table-cell '
        f'table:number-columns-repeated="{repeats}" office:value-type="string"><text:p>{word}'
        '</text:p></table:table-cell><table:table-cell table:number-columns-repeated="16000"/>'
        "</table:table-row>"
    )


def test_opendocument():
    assert read(ods("a.ods", ods_row("cat") + ods_row("dog"))) == {"A": ["cat", "dog"]}
    with pytest.raises(wordsheets.InputError, match="limit of 5,000,000 cells"):
        read(ods("b.ods", ods_row("cat", 16000)))


def test_paths_start_from_the_file_that_names_them():
    write("term/lists/a.txt", "cat\ndog")
    assert read("term/w.yaml", "words_from: lists/a.txt\nwords: [hen]") == {
        "W": ["cat", "dog", "hen"]
    }


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        (
            "a.csv",
            "Actual\nAddress\nAnswer\nAppear",
            {"A": ["Actual", "Address", "Answer", "Appear"]},
        ),
        ("a.csv", "answer\nappear", {"A": ["answer", "appear"]}),
        ("a.csv", "name\ncame\ngame", {"A": ["name", "came", "game"]}),
        ("a.csv", "Spellings\n\nWord\ncat", {"Spellings": ["cat"]}),
        ("a.csv", "cat,a small pet\nword,meaning\ndog,a loyal pet", {"A": ["cat", "word", "dog"]}),
        ("a.csv", "Ban|gor\nBala", {"A": ["Bangor", "Bala"]}),
        (
            "a.csv",
            "Week,Word 1,Word 2\n1,cat,dog\n2,hen,",
            {"Week 1": ["cat", "dog"], "Week 2": ["hen"]},
        ),
        (
            "a.csv",
            "Term,Week,Word\nAutumn,1,cat\n,2,dog\nSpring,1,hen",
            {"Autumn, Week 1": ["cat"], "Autumn, Week 2": ["dog"], "Spring, Week 1": ["hen"]},
        ),
        (
            "a.csv",
            "Week 1,Week 2,Extra\ncat,dog,yak\nWeek 3,,\nhen,,",
            {"Week 1": ["cat"], "Week 2": ["dog"], "Extra": ["yak"], "Week 3": ["hen"]},
        ),
        ("a.txt", "o\tcat\nØ\tdog\n§\then\niv. owl", {"A": ["cat", "dog", "hen", "owl"]}),
        ("a.txt", "cat: The ____ purrs\ndog: Barks", {"A": ["cat", "dog"]}),
        ("a.txt", ",\n:\ncat\nPets:\ndog", {"A": ["cat"], "Pets": ["dog"]}),
        ("a.txt", "cat—a pet\nhen—a bird", {"A": ["cat", "hen"]}),
        ("a.txt", "This week's words: cat, dog", {"This week's words": ["cat", "dog"]}),
        ("a.txt", "cat, dog and hen.", {"A": ["cat", "dog", "hen"]}),
        ("a.txt", "Name: _____  Date: ____\n\ncat\ndog", {"A": ["cat", "dog"]}),
        ("a.txt", "author: who wrote it\ntitle: its name", {"A": ["author", "title"]}),
        (
            "a.txt",
            "alkali\nGroup 1 metals\nhalogen",
            {"A": ["alkali", "Group 1 metals", "halogen"]},
        ),
        ("a.yaml", "words:\n  1. cat\n  • dog", {"A": ["cat", "dog"]}),
        ("a.yaml", "words:\n- word: cat\n- word: dog", {"A": ["cat", "dog"]}),
        ("a.yaml", "words:\n- word: letters together\n- cat: a pet", {"A": ["word", "cat"]}),
        ("a.yaml", "language: Russian\nwords: [кот]".encode("cp1251"), {"A": ["кот"]}),
    ],
)
def test_lists_that_are_easy_to_misread(name, content, expected):
    assert read(name, content) == expected


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        (
            "a.csv",
            'Word,Clue\ncat,"a pet\ndog,barks\nfish,"swims, a lot"\nhen,clucks',
            "never closed",
        ),
        ("a.csv", "word\nwork\nworld", "read as a heading"),
        ("a.csv", "Week,Words\n1,rain train pain", "one entry"),
        ("a.txt", "rain\tboat\ntrain\tcoat", "read as clues"),
        ("a.txt", "cat\ndog\nPlease return the sheet to me on Friday", "one entry"),
        ("a.yaml", "words:\n- {word: cat, hint: a pet}", 'no field called "hint"'),
        ("a.yaml", "words:\n- rain - wet weather\n- snow", "one entry"),
        ("a.yaml", "words:\n  cat: purrs\n  skill: hard", "left edge"),
        ("a.yaml", "words: [cat]\nlanguage: uk", "en-GB"),
        ("a.yaml", "words: [cat]\ngrid: [cat]\nversions: 2", "does not change"),
    ],
)
def test_doubtful_readings_fail_a_strict_build(run, name, content, complaint):
    outcome = run("check", write(name, content), "--strict")
    assert outcome.status == 1
    assert complaint in outcome.err


@pytest.mark.parametrize("cell", ['=A1&"s"', "#N/A"])
def test_a_cell_with_no_value_is_a_warning(run, cell):
    assert "a.xlsx:2: warning" in run("check", workbook("a.xlsx", S=[["cat"], [cell], ["dog"]])).err


def test_a_worksheet_of_notes_is_left_out_with_a_warning(run):
    name = workbook("a.xlsx", Notes=[["Saved on Monday"]], Pets=[["Word"], ["cat"]])
    assert read(name) == {"Pets": ["cat"]}
    assert "warning: this worksheet is left out" in run("check", name).err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("words", [["ÉTÉ", "ÉLÈVE"], ["BÉBÉ"], ["Ça"], ["cat"]], ids="".join)
def test_a_short_list_is_never_taken_for_another_encoding(words, encoding):
    spec = wordsheets.load(write("a.txt", "\n".join(words).encode(encoding)), language="fr")
    assert [entry.text for entry in spec.sheets[0].entries] == words


def test_a_workbook_is_parsed_once(run, monkeypatch):
    parsed, read = [], xlsx.read_xlsx
    monkeypatch.setattr(xlsx, "read_xlsx", lambda file: parsed.append(file.name) or read(file))
    write("lists/weeks.xlsx", (INPUTS / "weeks.xlsx").read_bytes())
    items = (f"- words_from: {{file: lists/weeks.xlsx, worksheet: {n}}}\n" for n in (1, 2))
    for source in (write("a.yaml", f"sheets:\n{''.join(items)}"), "lists"):
        parsed.clear()
        assert (run("check", source).status, len(parsed)) == (0, 1)
