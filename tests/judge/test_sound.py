"""No marks come for nothing. Each script here is an idle student's, who knows the rule."""

import random
from fractions import Fraction
from itertools import combinations, product
from statistics import mean

import pytest

import gtlib as gt
from gtcourse.sheets import checked_paper
from gtcourse.sheets.dealing import game_in, instance_of
from gtlib.matrix.simplex import Tableau
from gtlib.methods.steps import in_rows, listing
from gtlib.methods.trees import paths
from tests.judge.problems import WITH_STEPS, dealt, earned, lost

STUDENTS = [f"s{k}" for k in range(8)]


def even(size, used=2):
    return listing([Fraction(1, used)] * used + [0] * (size - used))


def blind_scripts(height, width):
    """Working that knows only the shape of the game."""
    rows, cols = range(1, height + 1), range(1, width + 1)
    letter, replies = (
        ("p", [f"column {j}" for j in cols]) if height == 2 else ("q", [f"row {i}" for i in rows])
    )
    lines = [f"line {x}: {y}" for x, y in zip(replies, ["p", "1-p", "2", "3"], strict=False)]
    zeros = [[0] * (height + width + 1)] * (height + 1)
    yield "\n".join([*lines, "equation p = 1 - p", "p = 1/2"]).replace("p", letter)
    yield "multiply 1\nnothing more\nno saddle"
    yield f"add 10\npivot (1, 1)\ntableau {in_rows(zeros)}"
    yield f"minima {listing([0] * height)}\nmaxima {listing([0] * width)}"
    yield "\n".join(f"against column {j}: {j}" for j in cols)
    yield "weights rows 1, 1\nweights columns 1, 1"
    yield "saddle (1, 1)"
    yield "; ".join(f"saddle at row {i}, column {j}" for i in rows for j in cols)
    yield "\n".join([*(f"remove row {i}" for i in rows), *(f"remove column {j}" for j in cols)])
    yield "\n".join(
        [*(f"remove row {i}" for i in rows[2:]), *(f"remove column {j}" for j in cols[2:])]
    )
    yield "\n".join(f"{a} + {b}{letter}" for a in range(-9, 10, 3) for b in range(-8, 9, 4))
    yield "\n".join(f"maximin {k}" for k in range(-9, 10))
    yield "\n".join(f"{x}{k} = v" for x in "pq" for k in (1, 2, 3))


def guesses(problem, height, width):
    every = {"p": even(height), "q": even(width), "value": "0", "payoff": "0", "best": "1"}
    every |= {"maximin": "0", "minimax": "0", "saddles": "none", "rows": "1, 2", "cols": "1, 2"}
    every |= {"intervals": "(0, 1/2, 2), (1/2, 1, 1)", "optimal": "no", "up": "0", "down": "0"}
    return {name: x for name, x in every.items() if name in problem.fields}


def problems():
    for number in (6, 7):
        for key, problem in checked_paper(number).sheet.problems.items():
            if problem.takes_steps:
                yield f"{number}.{key}", [(problem, checked_paper(number, x)) for x in STUDENTS]
    for kind in WITH_STEPS:
        yield kind, [dealt(kind, x) for x in STUDENTS]


@pytest.mark.slow
def test_a_script_that_ignores_the_entries_earns_under_a_tenth():
    """For each problem, the idle student is given whichever script does best on average."""
    shares = {}
    for name, copies in problems():
        gains = []
        for problem, paper in copies:
            instance = instance_of(problem, paper)
            if name == "backward":
                shape = 2, 2
                scripts = [
                    "\n".join(f"node {x}: {k}" for x in paths(instance.tree)) for k in (0, 3)
                ]
            else:
                scripts = blind_scripts(*(shape := instance.game.shape))
            boxes = guesses(problem, *shape)
            guessed = earned(problem, paper, boxes)
            gains.append([earned(problem, paper, boxes | {"steps": x}) - guessed for x in scripts])
        shares[name] = max(map(mean, zip(*gains, strict=True))) / problem.out_of
    # To name one of four entries is to guess the answer to 7.15a, and that earns its working too.
    assert shares.pop("7.15a") < 0.35
    assert max(shares.values()) < 0.1, shares


def copying_scripts(game):
    """Working that copies the entries into every form that it can, and solves nothing."""
    player = 1 if len(game.rows) == 2 else 2
    letter = "pq"[player - 1]
    lines = [f"({x[0]}){letter} + ({x[1]})(1 - {letter})" for x in game.lines(3 - player)]
    crossings = [f"{a} = {b}" for a, b in combinations(lines, 2)]
    yield "\n".join([*lines, *crossings])
    yield "\n".join([*lines, *crossings, f"{letter} = 1/2"])
    yield "\n".join([*lines, "saddle (1, 1)"])
    yield "\n".join(
        " + ".join(f"({x}){name}{k}" for k, x in enumerate(line, 1)) + " = v"
        for name, side in (("p", 2), ("q", 1))
        for line in game.lines(side)
    )
    *rows, _ = Tableau.first([[x + 10 for x in row] for row in game.matrix]).rows
    yield f"add 10\ntableau {in_rows([*rows, [0] * len(rows[0])])}"
    yield f"add 10\npivot (1, 1)\ntableau {in_rows([*rows, [0] * (len(rows[0]) - 1) + [1]])}"


@pytest.mark.slow
def test_a_script_that_copies_the_entries_and_solves_nothing_earns_under_three_tenths():
    best = []
    for key, problem in checked_paper(7).sheet.problems.items():
        marks = []
        for paper in (checked_paper(7, x) for x in STUDENTS):
            game = game_in(problem, paper)
            answers = [
                guesses(problem, *game.shape),
                {"p": "Row 1", "q": "Column 1", "value": game.entry(0, 0)},
            ]
            tries = product(copying_scripts(game), answers)
            marks.append([earned(problem, paper, y | {"steps": x}) for x, y in tries])
        best.append((key, max(map(mean, zip(*marks, strict=True)))))
    assert mean(marks for _, marks in best) < 1.5, best


@pytest.mark.parametrize(
    "text", ["", "p = 5/7", "equation 7p = 5", "keep columns 2, 3\nweights rows 5/7, 2/7"]
)
def test_an_answer_alone_is_not_working(text):
    answer = "\np = 5/7, 2/7\nq = 0, 5/7, 2/7, 0\nvalue = 17/7"
    result = gt.check_working([[2, 3, 1, 5], [4, 1, 6, 0]], text + answer)
    assert {x.verdict for x in result.steps} == {"right"} and not result
    assert result.marks(2) == 0


@pytest.mark.parametrize("seed", range(5))
def test_invented_numbers_earn_nothing_however_many_marks_the_working_has(seed):
    dice = random.Random(seed)
    problem, paper = dealt("payoff", game=[[1, 2], [4, 3]], q=["1/2", "1/2"], working=10)
    steps = "\n".join(f"against column {j}: {dice.randint(10, 99)}" for j in (1, 2))
    assert earned(problem, paper, {"steps": steps}) == 0


@pytest.mark.parametrize(
    ("made_up", "honest"),
    [
        ("p = (12 - 2)/(15 - 1) = 5/7\np = (9 - 3 - 1)/(8 - 1)", "p = (6 - 1)/(3 - 1 + 6 - 1)"),
        ("8p + 1 = p + 6\np = 5/7", "2p + 1 = 6 - 5p\np = 5/7"),
    ],
)
def test_a_sum_made_up_to_fit_a_copied_answer_is_not_working(made_up, honest):
    problem, paper = dealt("solve", game=[[3, 1], [1, 6]])
    assert (lost(problem, paper, made_up), lost(problem, paper, honest)) == (3, 0)


def test_a_row_copied_out_is_no_check_of_a_mix():
    text = "p = (1, 0)\nAgainst column 1: 3\nAgainst column 2: 1"
    assert gt.check_working([[3, 1], [1, 6]], text).milestones == 0


def test_lines_earn_nothing_towards_a_payoff_until_p_is_put_in():
    problem, paper = dealt("payoff", game=[[1, 2], [4, 3]], q=["1/2", "1/2"])
    steps = "Column 1: 1p + 4(1 - p)\nColumn 2: 2p + 3(1 - p)"
    assert earned(problem, paper, {"steps": steps}) == 0
    assert lost(problem, paper, steps) == 0
