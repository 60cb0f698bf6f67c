"""What must hold of any marks, tried on seeded students who take random routes."""

import random
from functools import cache

import pytest

import gtlib as gt
from gtcourse.notebooks.notebook import Work, notebook_text
from gtcourse.pages.assignments import for_page
from gtcourse.pages.problems import check
from gtcourse.pages.scorm import merge, pack
from gtcourse.sheets import checked_paper
from gtcourse.sheets.judging import feedback_on
from tests.grading.classroom import graded
from tests.judge.problems import dealt, earned, given, is_followed, random_game
from tests.judge.students import EasierError, Student


def scripts(seeds, slips=3):
    """Each student's right working, and then some with one slip."""
    for seed in seeds:
        matrix = random_game(seed)
        right = Student(matrix, seed)
        for place in [
            None,
            *random.Random(seed).sample(range(right.places), min(right.places, slips)),
        ]:
            try:
                yield matrix, place, Student(matrix, seed, place).lines
            except EasierError:
                continue


@cache
def problem_on(rows):
    return dealt("solve", game=[list(row) for row in rows], working=4)


def marks(matrix, lines):
    return earned(*problem_on(tuple(map(tuple, matrix))), given(lines))


def test_reordering_independent_lines_changes_no_mark():
    dice = random.Random(0)
    for matrix, _, lines in scripts(range(60)):
        words = ("remove", "line", "maximin", "minimax", "keep", "weights", "saddle")
        free = [k for k, line in enumerate(lines) if line.startswith(words)]
        if "pivot" not in "".join(lines):
            moved = dict(zip(free, dice.sample(free, len(free)), strict=True))
            shuffled = [lines[moved.get(k, k)] for k in range(len(lines))]
            assert marks(matrix, shuffled) == marks(matrix, lines), (matrix, shuffled)


def true_lines(matrix):
    game = gt.Game(matrix)
    yield from (
        "I think this is the way.",
        "# a remark",
        "2 + 2 = 4",
        "try p = 1/2",
        "p1 + p2 >= 0",
    )
    yield f"maximin {gt.maximin(game).value}"
    yield f"Column maxima: {', '.join(str(max(x)) for x in game.lines(2))}"
    for removal in gt.eliminate(game, weak=False).steps[:1]:
        yield f"{removal.label} is dominated"
    if len(matrix) == 2:
        first, *_, last = (f"({a})p + ({b})(1 - p)" for a, b in game.lines(2))
        yield from (f"column 1: {first}", f"{first} = {last}")


@pytest.mark.slow
def test_adding_a_true_line_or_a_remark_lowers_no_mark():
    dice = random.Random(1)
    for matrix, _, lines in scripts(range(40), 2):
        before = marks(matrix, lines)
        for line in dice.sample([*true_lines(matrix)], 4):
            k = dice.randint(0, len(lines) - 3)
            more = [*lines[:k], line, *lines[k:]]
            assert marks(matrix, more) >= before, (matrix, more)


@pytest.mark.slow
def test_one_slip_that_is_followed_costs_one_mark_and_mending_it_lowers_none():
    costs = []
    for matrix, place, lines in scripts(range(110), 8):
        cost = 7 - marks(matrix, lines)
        assert cost == 0 if place is None else cost > 0, (matrix, lines)
        if place is not None and is_followed(matrix, lines):
            costs.append(cost)
    # By chance, a slip may be true of another row or column, and so is not seen to be one.
    assert len(costs) > 450 and costs.count(1) >= 0.99 * len(costs)


@pytest.mark.parametrize("seed", range(25))
def test_a_box_and_a_line_that_say_the_same_get_the_same_verdict(seed):
    dice = random.Random(seed)
    for matrix, _, lines in scripts([seed], 2):
        k = dice.randint(-3, -1)
        name, right = lines[k].split(" = ")
        problem, paper = dealt("solve", game=matrix)
        for text in (
            right,
            ", ".join(right.split(", ")[::-1]),
            right.replace("0, ", ""),
            f"1{right}",
        ):
            if name == "value" or "," in text:
                changed = lines.copy()
                changed[k] = f"{name} = {text}"
                boxed = feedback_on(problem, paper, given(changed))
                written = feedback_on(problem, paper, {"steps": "\n".join(changed)})
                (box,) = (x.verdict for x in boxed.results if x.name == name)
                assert written.working.steps[k].verdict == box.state, written
                assert (written.marks, written.working_marks) == (boxed.marks, boxed.working_marks)


@pytest.mark.parametrize("place", [None, 0, 1, 4])
def test_the_page_the_notebook_and_the_package_give_the_marks_of_the_grader(place):
    paper, homework = checked_paper(7, "ada"), gt.assignment(7, "ada")
    answer = given(Student(homework.game("15c").matrix, "ada15c", place).lines)
    told = homework.answer("15c", **answer)
    result = graded(notebook_text(paper, {"15c": Work(answer)}).encode()).results["15c"]
    assert result.mark == told.marks + told.working_marks == 5 - (place is not None)
    said = check(for_page(paper.sheet), "ada", {"15c": answer})["summary"]
    assert said.startswith(f"{told.marks} of 3 marks for the answer, and {told.working_marks} of 2")
    (edition,) = merge(for_page(paper.sheet), "ada", "", [])["editions"]
    packed = pack(for_page(paper.sheet), "ada", [edition | {"answers": {"15c": answer}}], 0)
    assert packed["marks"] == result.mark
