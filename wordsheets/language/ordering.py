"""Says when an alphabetical order cannot be vouched for."""

from wordsheets.language.languages import Language, bundled_codes
from wordsheets.problems import Place, Report


def warn_of_unknown_order(language: Language, place: Place, report: Report) -> None:
    if language.code not in bundled_codes():
        message = f'the alphabetical order of "{language.tag}" may differ from the one used here'
        report.warn(place, message, "Check the order before you teach or mark with it.")
