"""The words that teachers head their lists and columns with."""

import re
from collections.abc import Iterable

from wordsheets.language.languages import language_headed

LESSON_WORDS = (
    "week|wk|lesson|unit|list|set|group|topic|chapter|day|stage|phase|term|year|grade|semaine|leçon"
    "|liste|semana|lección|lição|lista|woche|lektion|settimana|lezione|les|tydzień|lekcja|hafta|ders"
    "|wythnos|gwers|εβδομάδα|μάθημα|неделя|урок|тиждень|שבוע|שיעור|الأسبوع|الدرس|सप्ताह|पाठ"
)
#: "Week 3", "Lesson 2: sh", "Unit four".
NUMBERED_HEADING = re.compile(
    rf"({LESSON_WORDS}|level|module|section|part|test)"
    r"(?:\s*#?\d+|\s+(?:one|two|three|four|five|six|seven|eight|nine|ten)\b)",
    re.IGNORECASE,
)
ABOUT_WORDS = re.compile(
    r"\b(?:spellings?|words|word ?(?:list|search|bank)"
    r"|vocab\w*|vokabeln|wortschatz|mots|palabras)\b",
    re.IGNORECASE,
)

WORD = re.compile(
    r"(?:spelling |target |key |vocab(?:ulary)? )?words?(?: ?\d+)?|spellings?"
    r"|word ?list|vocab(?:ulary)?"
    r"|answers?|mots?|palabras?|wort|wörter|parol[ae]|palavras?|woord(?:en)?|słow[oa]|kelime(?:ler)?"
    r"|gair|geiriau|λέξη|λέξεις|слов[оа]|מילה|מילים|(?:ال)?كلمة|शब्द"
)
CLUE = re.compile(
    r"clues?|hints?|meanings?|d[eé]finitions?|indices?|definición|pistas?|significado|bedeutung"
    r"|hinweis|definizione|definição|betekenis|definicja|anlam|cliw|ορισμός|значение|значення|הגדרה"
    r"|translations?|traduction|traducción|tradução|übersetzung|перевод|back|questions?|description"
)
#: The pupils that a word is for. Each group's words are a lesson too.
PUPIL_GROUP = re.compile(
    r"(?:(?:spelling|ability|phonics) )?(?:groups?|groupe|grupo|gruppe|gruppo|groep)(?: name)?"
)
LESSON_COLUMN = re.compile(
    rf"(?:{LESSON_WORDS})(?: (?:no|number|#|beginning|commencing))?|{PUPIL_GROUP.pattern}"
)
NAME = re.compile(
    r"(?:full |pupil |student |child )?names?|pupils?|students?|child|nom|nombre|élève"
)

#: The words, if no column is headed as one of `WORD`.
TERM = re.compile(r"terms?|front|expressions?|phrases?|headword|lemma|kanji|hanzi|entry")
SENTENCE = re.compile(
    r"(?:(?:example|sample|dictation) )?sentences?|examples?|exemple|ejemplo|beispiel"
)
PICTURE = re.compile(r"pictures?|images?|emojis?|imagen|imagem|immagine|bild|afbeelding")
OTHER = re.compile(
    r"#|no|nr|n°|number|id|notes?|comments?|date|tags?|type|pos|part of speech|category|level"
    r"|difficulty|reading|pronunciation|pinyin|romaji|ipa|gender|plural|audio|score"
)


def heading_of(cell: str) -> str:
    return re.sub(r"[\s_-]+", " ", cell.lower()).strip(' :.*"#') or cell.strip()


def is_known_heading(cell: str) -> bool:
    heading, kinds = heading_of(cell), (WORD, TERM, CLUE, SENTENCE, LESSON_COLUMN, OTHER, NAME)
    return any(kind.fullmatch(heading) for kind in kinds) or bool(language_of_heading(cell))


def language_of_heading(cell: str) -> str | None:
    """Of French, FR or "French word"."""
    return language_headed(re.sub(r"^word | (?:words?|meaning|translation)$", "", heading_of(cell)))


def names_words(cells: Iterable[str]) -> bool:
    return any(WORD.fullmatch(heading_of(cell)) for cell in cells)
