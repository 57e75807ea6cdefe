import pytest

from tests.helpers import build, common_words, errors, page_texts, remarks, sheet


def spec(rows, words):
    return f"words: [{words}]\ngrid: |\n" + "".join(f"  {row}\n" for row in rows)


@pytest.mark.parametrize("fields", [{"skill": "easy"}, {"skill": "hard", "shape": "heart"}])
def test_a_generated_grid_can_be_kept_for_ever(fields):
    words = [*common_words(12), "sun", "sunflower"]
    made = sheet(words=words, **fields)
    rows = [" ".join(cell or "." for cell in row) for row in made["grid"]]
    assert sheet(words=words, grid=rows, skill=fields["skill"]) == made


def test_a_word_that_is_not_there_is_an_error():
    [error] = errors(spec(["cat", "zzz"], "cat, dog"))
    assert '"dog" is not in the grid' in error.message


def test_second_readings_and_blocked_words_are_warnings():
    again, blocked = remarks(spec(["catz", "zzzz", "tacz", "damn"], "cat"))
    assert "can also be read" in again.message
    assert "blocked word" in blocked.message


def test_the_instruction_is_true_of_the_grid():
    student, _ = page_texts(build(spec(["tac", "zzz"], "cat"), skill="easy").pdf())
    assert "all eight directions" in student


def test_a_ragged_row_is_named():
    [error] = errors(spec(["cat", "zzz", "zz"], "cat"))
    assert error.place.line == 5


def test_warnings_that_stop_say_how_many_more_there_were():
    *shown, last = remarks(spec(["catzz"] * 25, "cat"))
    assert (len(shown), last.message) == (20, "this grid has 50 more such faults")
