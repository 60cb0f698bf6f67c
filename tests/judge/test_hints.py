"""Hints go on with the student's own method, and after a slip they are about that line."""

import random

import pytest

import gtlib as gt
from gtcourse.judge.by_hand import judge
from gtcourse.sheets.dealing import instance_of
from tests.judge.problems import WITH_STEPS, dealt, random_game
from tests.judge.students import EasierError, Student


def finished(check, lines):
    """The lines, after taking each last hint in turn."""
    while (result := check("\n".join(lines))).hints:
        assert len(result.hints) == 3 and result.first_wrong is None and len(lines) < 60, result
        lines.append(result.hints[-1].removeprefix("Next: "))
    return result


@pytest.mark.parametrize("seed", range(90))
def test_hints_finish_any_route_from_anywhere_on_it(seed):
    matrix = random_game(seed)
    lines = Student(matrix, seed).lines
    lines = lines[: random.Random(seed).randrange(len(lines))]
    assert finished(lambda text: gt.check_working(matrix, text), lines)


@pytest.mark.parametrize("kind", WITH_STEPS)
def test_each_task_can_be_done_by_its_hints(kind):
    for student in "abc":
        problem, paper = dealt(kind, student)
        task = instance_of(problem, paper).task()
        result = finished(lambda text, task=task, x=problem: judge(task, text, {}, x.asked), [])
        assert result.marks(3) == 3 and result.first_wrong is None
        assert {x.state for part, x in result.answer.items() if part != "optimal"} == {"right"}


@pytest.mark.slow
def test_after_a_slip_at_each_place_the_hints_mend_that_line_and_no_other_is_crossed():
    tried = missed = 0
    for seed in range(70):
        matrix = random_game(seed)
        right = Student(matrix, seed)
        for place in range(min(right.places, 12)):
            try:
                lines = Student(matrix, seed, place).lines[:-3]
            except EasierError:
                continue
            k = next(
                (
                    k
                    for k, pair in enumerate(zip(lines, right.lines, strict=False))
                    if len(set(pair)) > 1
                ),
                None,
            )
            result = gt.check_working(matrix, "\n".join(lines))
            if k is None or result.steps[k].verdict == "right":
                missed += k is not None  # by chance, it is true of something else
                continue
            tried += 1
            assert [j for j, x in enumerate(result.steps) if x.verdict == "wrong"] == [k], result
            assert all(f"step {k + 1}" in x.says for x in result.steps if x.verdict == "follows")
            nudge, _, mend = result.hints
            assert nudge.startswith(f"Look again at step {k + 1}.")
            lines[k] = mend.removeprefix(f"In place of step {k + 1}: ")
            mended = gt.check_working(matrix, "\n".join(lines[: k + 1])).steps[k]
            assert mended.verdict == "right", (result, mended)
            assert mended.judged.topic == result.steps[k].judged.topic
    assert tried > 400 and missed < tried / 50


def test_a_hint_about_an_equation_is_in_the_students_own_letter():
    result = gt.check_working([[8, 1], [3, 4]], "3 + 5x = 4 - 2x")
    assert result.hints[-1] == "In place of step 1: equation 3 + 5x = 4 - 3x"
    assert gt.check_working([[8, 1], [3, 4]], "3 + 5x = 4 - 3x").hints[-1] == "Next: x = 1/8"


def test_a_root_that_is_no_probability_points_back_to_the_slip():
    text = "line column 1: 3 + 5p\nline column 2: 4 + 13/3 p\n"
    text = text.replace("13/3 p", "(13/3)p") + "3 + 5p = 4 + (13/3)p\np = 3/2"
    result = gt.check_working([[8, 1], [3, 4]], text)
    assert [x.verdict for x in result.steps] == ["right", "wrong", "follows", "follows"]
    assert "3/2 can't be a probability. So look again at step 2." in result.steps[3].says


def test_a_slip_that_moves_the_peak_to_an_end_must_be_mended_first():
    text = "line column 1: 3 + 5p\nline column 2: -4 + 7p\nkeep column 2\np = 1, 0\nq = 0, 1\nv = 3"
    result = gt.check_working([[-2, 3], [3, -4]], text)
    assert [x.verdict for x in result.steps] == ["wrong", "right", *["follows"] * 4]
    assert "look again at step 1" in result.steps[2].says and "mend it" in result.steps[3].says
    assert not result.followed and result.marks(4) == 2
