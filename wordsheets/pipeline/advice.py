"""Tries the fixes that problems suggest, so that a value is named only if it builds."""

from dataclasses import replace
from itertools import groupby

from wordsheets.files import Files
from wordsheets.pipeline.generate import Document, Puzzles, generate
from wordsheets.pipeline.layout import lay_out
from wordsheets.pipeline.plan import Plan
from wordsheets.problems import Advice, Fix, Problem, Problems, Report, has_error
from wordsheets.spec.overrides import read_overrides

_MOST_TRIED = 3  # Problems. Trying a fix makes every sheet of a list again.


def advised(problems: Problems, planned: Plan, made: Puzzles = ()) -> Problems:
    """Puzzles that are already `made` need not be made again to try another way of printing."""
    trials: dict[tuple[tuple[int, str], tuple[Fix, ...]], list[Fix]] = {}

    def checked(problem: Problem) -> Problem:
        hint = problem.hint
        if not isinstance(hint, Advice) or hint.untried is None:
            return problem
        trial = hint.untried, hint.fixes
        if trial not in trials and len(trials) < _MOST_TRIED:
            sheets = tuple(s for s in planned.sheets if (s.lesson, s.kind) == hint.untried)
            own = tuple(p for p in made if (p.sheet.lesson, p.kind) == hint.untried)
            trials[trial] = _working(hint.fixes, planned._replace(sheets=sheets), own)
        fixes = tuple(trials.get(trial, ()))
        named = " or ".join(f'"{fix.field}: {fix.value}"' for fix in fixes)
        text = f"Use {named}, which was tried and works." if fixes else str(hint)
        return problem._replace(hint=Advice.of(text, fixes))

    return tuple(map(checked, problems))


def _working(fixes: tuple[Fix, ...], planned: Plan, made: Puzzles) -> list[Fix]:
    """The first for each field."""
    by_field = groupby(fixes, key=lambda fix: fix.field)
    firsts = (next((fix for fix in own if _works(fix, planned, made)), None) for _, own in by_field)
    return list(filter(None, firsts))


def _works(fix: Fix, planned: Plan, made: Puzzles) -> bool:
    given = read_overrides({fix.field: fix.value}, Files.holding({}), Report()).given
    sheets = tuple(replace(sheet, options=given.over(sheet.options)) for sheet in planned.sheets)
    changed = Plan(planned.title, given.over(planned.printing), sheets)
    if changed == planned:
        return False
    again = not made or sheets != planned.sheets
    document, problems = generate(changed) if again else (Document(*changed[:2], made), ())
    if not has_error(problems):
        problems += lay_out(document, True, True, lambda _: None)[1]
    return not has_error(problems) and not any(isinstance(p.hint, Advice) for p in problems)
