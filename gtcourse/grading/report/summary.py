"""``summary.html``: how the class did, its commonest mistakes, and the files to look at."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from gtcourse.grading.mark.results import Marked, MarkedClass, Result
from gtcourse.grading.report.mistakes import commonest_mistakes
from gtcourse.rendering import render
from gtcourse.sheets.wording import worded_for
from gtcourse.typesetting import as_typed
from gtlib.exact import listed
from gtlib.files.disk import save
from gtlib.views.drawing import Area, Axis, Drawing, Panel, numbered, rectangle, shortened
from gtlib.views.picture import Picture
from gtlib.views.style import BLACK, BLUE, ORANGE, WHITE

_LOOKS = (
    Area([], [], BLUE, BLACK, 0.6, "", "Full marks"),
    Area([], [], "#B9DFF5", BLACK, 0.6, "/", "Some marks"),
    Area([], [], ORANGE, BLACK, 0.6, "|", "No marks"),
    Area([], [], WHITE, BLACK, 0.6, "", "Blank or not graded"),
)
_OUTCOMES = [look.label for look in _LOOKS]


class Tally(NamedTuple):
    """How the class did on one problem: the number with each outcome, and the mean share."""

    name: str
    title: str
    outcomes: Counter[str]
    mean: str


def write_summary(
    marked: MarkedClass, paths: list[Path], notes: list[str], out: Path, book: str
) -> None:
    """Write the page. ``paths`` are the files' pages of feedback, and ``book`` is the site."""
    by_problem = [pairs for _, pairs in marked.by_problem()]
    tallies = list(map(_tally, by_problem))
    problems = list(zip(tallies, by_problem, strict=True))
    scores = [x.score / (x.out_of or 1) for x in marked.files if x.score is not None]
    page = render(
        "summary.html",
        "Class summary",
        files=[(x, path.name, x.concerns) for x, path in zip(marked.files, paths, strict=True)],
        graded=len(scores),
        mean=_mean(scores),
        unmarked=sum(len(file.unmarked) for file in marked.files),
        tallies=tallies,
        outcomes=_OUTCOMES,
        chart=_chart(tallies) if tallies else None,
        mistakes=[(tally, x) for tally, pairs in problems if (x := commonest_mistakes(pairs))],
        first_wrong=[(tally, at) for tally, pairs in problems if (at := _first_wrong(pairs))],
        choices=[choice for sheet in marked.sheets for choice in sheet.choose],
        book=book,
        as_typed=as_typed,
        missing=marked.missing,
        notes=notes,
    )
    save(page, out / "summary.html")


def _mean(shares: list[Fraction]) -> str:
    return f"{float(sum(shares) / len(shares)):.0%}" if shares else "–"


def _tally(pairs: list[tuple[Marked, Result]]) -> Tally:
    results, paper = [result for _, result in pairs], pairs[0][0].paper
    assert paper
    problem = worded_for(results[0].problem, paper)
    full, some, none, blank = _OUTCOMES
    outcomes: Counter[str] = Counter()
    for x in results:
        if x.mark is None or not (x.mark or x.feedback.answered or x.writing):
            outcomes[blank] += 1
        elif x.mark == x.out_of:
            outcomes[full] += 1
        elif x.mark:
            outcomes[some] += 1
        else:
            outcomes[none] += 1
    mean = _mean([x.mark / (x.out_of or 1) for x in results if x.mark is not None])
    name = problem.key if paper.sheet.own else problem.name
    return Tally(name, problem.words.get("title", ""), outcomes, mean)


def _first_wrong(pairs: list[tuple[Marked, Result]]) -> list[tuple[str, int]]:
    """Where those who gave steps first went wrong, and how many did so there."""
    found: Counter[str] = Counter()
    for _, result in pairs:
        working = result.feedback.working
        if working is None:
            continue
        if working.first_wrong is not None:
            claim = working.steps[working.first_wrong].judged
            found[claim.topic if claim else ""] += 1
        elif not working.complete:
            found["stopping short of the answer"] += 1
        elif not result.feedback.correct:
            found["the answer, after right steps"] += 1
        else:
            found["nowhere"] += 1
    return sorted(found.items(), key=lambda item: (-item[1], item[0]))


def _chart(tallies: list[Tally]) -> Picture:
    bars = []
    for row, tally in enumerate(tallies):
        left = 0
        for look in _LOOKS:
            if files := tally.outcomes[look.label]:
                place = rectangle((left, left + files), (row - 0.4, row + 0.4))
                bars.append(replace(look, xs=place.xs, ys=place.ys))
                left += files
    most = max(tally.outcomes.total() for tally in tallies)
    whole_ticks = numbered([str(k) for k in range(most + 1)]) if most < 10 else None
    names = numbered([shortened(tally.name) for tally in tallies])
    panel = Panel(
        bars,
        Axis("Number of files", (0, most), whole_ticks),
        Axis("Problem", (len(tallies) - 0.4, -0.6), names),
    )
    full = listed((f"{x.outcomes['Full marks']} on {x.name}" for x in tallies), " and ", 12)
    return Picture.of(
        Drawing([panel], (6.6, 1.2 + 0.35 * len(tallies)), _LOOKS),
        f"A bar for each problem, split by the marks earned. Files with full marks: {full}.",
        "Marks by problem, counting the writing where it has been marked.",
    )
