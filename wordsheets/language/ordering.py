"""Says when an alphabetical order cannot be vouched for."""

from wordsheets.language.languages import Language, bundled_codes
from wordsheets.problems import Place, Report


def warn_of_unknown_order(language: Language, place: Place, report: Report) -> None:
    if language.code not in bundled_codes():
        report.warn(place, "unknown-order", language=language.tag)
