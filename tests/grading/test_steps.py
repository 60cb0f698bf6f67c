"""Steps in real notebooks, through ``gtlib grade``."""

import json
import re
from fractions import Fraction
from itertools import combinations, pairwise

import nbclient
import nbformat
import pytest

import gtlib as gt
from gtcourse.handouts.keys import worked
from gtcourse.notebooks.notebook import Work, notebook_text
from gtcourse.sheets import Paper, checked_paper, read_sheet
from gtcourse.sheets.wording import statement_of
from tests.grading.classroom import answer_cell, blank, graded, photograph, table, write_up
from tests.grading.typed_steps import KEYS, answer, by_a_route, fill, route
from tests.judge.problems import is_followed
from tests.judge.students import EasierError


def test_every_valid_route_earns_full_marks_with_no_marker(course):
    for k in range(25):
        course.hand_in(f"{k}.ipynb", by_a_route(f"s{k}"))
    rows = course.grade().values()
    assert {(x["score"], x["out_of"], x["status"]) for x in rows} == {("30", "30", "ok")}
    assert not table(course.out / "written.csv")


@pytest.mark.slow
def test_a_slip_at_each_place_costs_exactly_one_mark(course):
    slipped = []
    for student in ("ada", "bo", "cy", "di"):
        for place in range(max(route(student, key).places for key in KEYS)):
            notebook = blank(7, student)
            for key in KEYS:
                try:
                    solver = route(student, key, place)
                except EasierError:
                    continue
                if place < solver.places and is_followed(solver.matrix, solver.lines):
                    fill(notebook, key, solver.lines)
                    slipped.append((f"{student}-{place}.ipynb", key))
            course.hand_in(f"{student}-{place}.ipynb", notebook)
    rows = course.grade()
    assert len(slipped) > 120 and {key for _, key in slipped} == set(KEYS[1:])
    assert [(file, key) for file, key in slipped if rows[file][key] != "4"] == []
    summary = course.page("summary.html")
    assert "Where the steps first went wrong" in summary
    assert "<td>a line</td>" in summary and "<td>the answer, after right steps</td>" in summary
    assert "<td>steps</td>" in summary and "<td>follows</td>" not in summary


def averaging(matrix, slip_at):
    """Problem 6.12, with a slip in one of its five numbers."""
    payoffs = [Fraction(a + 2 * b, 3) for a, b in zip(*matrix, strict=True)]
    payoffs = [x - 20 if j == slip_at else x for j, x in enumerate(payoffs)]
    steps = "\n".join(f"against column {j}: {x}" for j, x in enumerate(payoffs, 1))
    total = sum(x / n for x, n in zip(payoffs, (6, 4, 4, 3), strict=True))
    if slip_at == 4:
        total += 1
    return steps, {"payoff": total, "best": payoffs.index(min(payoffs)) + 1}


def responding(matrix, slip_at, error=Fraction(1, 50)):
    """Problem 6.13, with a slip in one of the eight numbers of its lines, or in a corner."""
    numbers = [x for a, b in zip(*matrix, strict=True) for x in (b, a - b)]
    numbers = [x + error if k == slip_at else Fraction(x) for k, x in enumerate(numbers)]
    lines = list(zip(numbers[::2], numbers[1::2], strict=True))
    sums = [f"{start} + ({slope})p" for start, slope in lines]
    roots = {(c - a) / (b - d) for (a, b), (c, d) in combinations(lines, 2) if b != d}
    starts = {}
    for low, high in pairwise(sorted({0, 1} | {x for x in roots if 0 < x < 1})):
        heights = [start + slope * Fraction(low + high, 2) for start, slope in lines]
        starts.setdefault(heights.index(min(heights)), low)
    steps = [f"line column {j}: {x}" for j, x in enumerate(sums, 1)]
    steps += [f"equation {sums[j]} = {sums[k]}" for j, k in pairwise(starts)]
    ends = [x + error if k == slip_at else x for k, x in enumerate([*starts.values(), 1], 100)]
    spans = (f"({a}, {b}, {j + 1})" for (a, b), j in zip(pairwise(ends), starts, strict=True))
    return "\n".join(steps), {"intervals": ", ".join(spans)}


@pytest.mark.parametrize(
    ("key", "solver", "places"),
    [("12", averaging, range(5)), ("13", responding, [*range(8), 101, 102])],
)
def test_assignment_6_is_marked_by_the_same_rule(course, key, solver, places):
    expected = {}
    for student in ("ada", "bo", "cy"):
        for place in (None, *places):
            steps, boxes = solver(gt.assignment(6, student).game(key).matrix, place)
            notebook = blank(6, student)
            answer(notebook, key, steps, **boxes)
            course.hand_in(f"{student}-{place}.ipynb", notebook)
            expected[f"{student}-{place}.ipynb"] = "5" if place is None else "4"
    assert {file: row[key] for file, row in course.grade().items()} == expected
    assert {x["problem"] for x in table(course.out / "written.csv")} == {"11", "14"}


@pytest.mark.parametrize("corner", [101, 102])
@pytest.mark.parametrize("error", [-1, Fraction(-1, 3), Fraction(1, 3), 1])
def test_a_wrong_corner_costs_one_mark_even_if_an_interval_then_runs_backwards(corner, error):
    homework = gt.assignment(6, "ada")
    steps, boxes = responding(homework.game("13").matrix, corner, error)
    feedback = homework.answer("13", steps=steps, **boxes)
    assert (feedback.marks, feedback.working_marks) == (2, 2)
    assert homework.answer("13", **boxes).marks <= 1


def test_two_corners_run_together_are_not_one_slip():
    homework = gt.assignment(6, "ada")
    steps, boxes = responding(homework.game("13").matrix, None)
    a, b, c = re.findall(r"(\d)\)", boxes["intervals"])
    squashed = f"(0, 1, {a}), (1, 1, {b}), (1, 1, {c})"
    assert homework.answer("13", steps=steps, intervals=squashed).marks == 0


def test_an_answer_alone_earns_nothing_for_working_and_needs_no_marker():
    notebook = blank()
    for key in KEYS:
        fill(notebook, key, route("ada", key).lines[-3:])
    file = graded(notebook)
    assert (file.final, file.out_of, file.status) == (18, 30, "ok")


@pytest.mark.parametrize("student", ["ada", "bo", "cy"])
def test_wrong_moves_to_a_wrong_answer_earn_at_most_half_of_the_working(student):
    notebook = blank(7, student)
    for key in KEYS:
        game = gt.assignment(7, student).game(key)
        (height, width), best = game.shape, gt.solve(game)
        i, j = next(
            (i, j)
            for i in range(height)
            for j in range(width)
            if best.p[i] != 1 and best.q[j] != 1 and game.matrix[i][j] != best.value
        )
        steps = f"maximin {gt.maximin(game).value}\nsaddle ({i + 1}, {j + 1})"
        answer(notebook, key, steps, value=game.matrix[i][j], p=f"Row {i + 1}", q=f"Column {j + 1}")
    for result in graded(notebook).results.values():
        assert result.answer_mark == 0 and result.writing_mark <= 1


def test_long_steps_are_read_from_the_cell():
    notebook, lines = blank(), route("ada", "15c").lines
    fill(notebook, "15c", [f"# {'a long remark ' * 300}", *lines])
    assert graded(notebook).results["15c"].mark == 5


def test_a_test_stores_no_verdict_and_is_graded_as_usual(course, tmp_path):
    """The steps are long and in a variable, so the grader takes them from the cell's record."""
    sheet = tmp_path / "test.yml"
    sheet.write_text(
        "title: Test\nfeedback: none\nproblems: [{kind: solve, game: [[3, 1], [0, 2]], working: 2}]"
    )
    notebook = nbformat.v4.reads(notebook_text(Paper(read_sheet(sheet), "ada")))
    answer_cell(notebook, "1").source = (
        'mine = "#" * 3000 + "\\nline column 1: 4p\\nline column 2: 2 - p\\nequation 4p = 2 - p"\n'
        'hw.answer("1", value=8/5, p=[2/5, 3/5], q=[1/4, 3/4], steps=mine).correct'
    )
    nbclient.execute(notebook)
    outputs = json.dumps([x.get("outputs") for x in notebook.cells], ensure_ascii=False)
    assert "Recorded" in outputs and "? of 3: marked later" in outputs
    assert not re.search("[✓✗→]|follows|Correct|\\d of \\d", outputs)
    course.hand_in("ada.ipynb", notebook)
    row = course.grade("--sheet", sheet)["ada.ipynb"]
    assert (row["score"], row["out_of"], row["status"]) == ("4", "5", "ok")
    assert "follows from your slip in step 1" in course.page("feedback/test-ada.html")


def test_steps_from_a_page_reach_the_grader_as_they_were_typed():
    lines = route("ada", "15c").lines
    steps = "\n".join(['# """ \\n “so”', *lines[:-3]])
    given = dict(x.split(" = ") for x in lines[-3:]) | {"steps": steps}
    notebook = notebook_text(checked_paper(7, "ada"), {"15c": Work(given)})
    result = graded(notebook.encode()).results["15c"]
    assert (result.steps, result.mark) == (steps, 5)


def test_what_waits_for_the_marker(course):
    notebook = by_a_route()
    write_up(notebook, "15a", "Full marks already, so nobody need read this.")
    fill(notebook, "15b", route("ada", "15b").lines[-3:])
    write_up(notebook, "15b", "I used the formula.")
    fill(notebook, "15c", ["<b>and then</b> 3p <= 2", *route("ada", "15c").lines[-3:]])
    fill(notebook, "15d", route("ada", "15d", 0).lines)
    write_up(notebook, "15d", "See my graph.")
    answer_cell(notebook, "15e").source += " ("
    fill(notebook, "15f", route("ada", "15f", 0).lines)
    course.hand_in("ada.ipynb", notebook)
    row = course.grade()["ada.ipynb"]
    waiting = [x["problem"] for x in table(course.out / "written.csv") if x["part"] == "working"]
    assert waiting == ["15b", "15c", "15d", "15e"]
    assert "15c: some lines could not be checked" in row["status"] and row["15f"] == "4"
    page = course.page("written.html")
    assert "&lt;b&gt;and then" in page and "gtlib gave this 1 of 2" in page


def test_a_photograph_beside_the_notebook_goes_to_the_marker(course):
    notebook = by_a_route()
    fill(notebook, "15b", route("ada", "15b").lines[-3:])
    course.hand_in("ada/work.ipynb", notebook)
    course.hand_in("ada/page.jpg", photograph(size=(40, 30)))
    course.grade()
    assert [x["problem"] for x in table(course.out / "written.csv")] == ["15b"]


def test_a_marker_can_overrule_where_nothing_waits(course):
    notebook = by_a_route()
    course.hand_in("ada.ipynb", notebook)
    course.grade()
    row = json.loads(re.search(r"data-row='([^']*)'", course.page("written.html"))[1])
    change = {"row": row | {"mark": "0"}, "was": {"mark": [""]}, "ids": {"mark": "x"}}
    saved = {"version": 1, "saved": "2026-01-01T00:00:00Z", "marks": [change]}
    (course.out / "marks-20260101T000000000Z.json").write_text(json.dumps(saved))
    assert course.grade()["ada.ipynb"]["score"] == "28"
    assert course.grade()["ada.ipynb"]["status"] == "ok"
    fill(notebook, "15a", ["maximin 99", *route("ada", "15a").lines])
    course.hand_in("ada.ipynb", notebook)
    assert "15a: working changed since it was marked" in course.grade()["ada.ipynb"]["status"]


def test_writing_that_repeats_gtlib_is_flagged():
    paper, notebook = checked_paper(7, "ada"), blank()
    for key in KEYS[:3]:
        write_up(notebook, key, repr(gt.explain(gt.assignment(7, "ada").game(key))))
    for key in KEYS[3:]:
        write_up(notebook, key, repr(worked(paper)[f"Problem {key}"]))
    assert f"{', '.join(KEYS)}: the working repeats gtlib's own" in graded(notebook).status
    notebook = blank()
    own = "No row dominates another. There is no saddle point, so I drew the lower envelope."
    write_up(notebook, "15c", f"{statement_of(paper.sheet.find('15c'), paper)} {own}")
    assert "repeats" not in graded(notebook).status


@pytest.mark.parametrize("number", [5, 6])
def test_a_pasted_key_is_flagged_in_any_problem(number):
    paper, notebook = checked_paper(number, "ada"), blank(number)
    for key in paper.sheet.problems:
        write_up(notebook, key, repr(worked(paper)[f"Problem {key}"]))
    assert all(result.copied for result in graded(notebook).results.values())


def test_a_notebook_of_format_1_has_no_steps():
    notebook = nbformat.v4.reads(notebook_text(checked_paper(7, "ada", 1)))
    assert "steps" not in json.dumps(notebook)
    fill(notebook, "15c", route("ada", "15c").lines)
    file = graded(notebook)
    assert (file.score, file.out_of, len(file.unmarked)) == (3, 18, 6)
