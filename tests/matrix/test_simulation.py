from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gtlib as gt
from tests.games import small_fractions

PENNIES = gt.games.matching_pennies()
FAIR, BIASED = [0.5, 0.5], [0.7, 0.3]


def test_a_seed_fixes_the_run_and_a_longer_run_extends_it():
    short, long, other = (
        gt.simulate(PENNIES, FAIR, BIASED, rounds, seed)
        for rounds, seed in ((100, 3), (1000, 3), (100, 4))
    )
    assert short.payoffs.tolist() == long.payoffs[:100].tolist() != other.payoffs.tolist()


@given(
    st.lists(st.lists(small_fractions(-9, 9, 6), min_size=3, max_size=3), min_size=2),
    st.integers(0, 1000),
)
def test_the_record_agrees_with_exact_bookkeeping(matrix, seed):
    p, q = [Fraction(1, len(matrix))] * len(matrix), [Fraction(1, 4), 0, Fraction(3, 4)]
    run = gt.simulate(matrix, p, q, 50, seed)
    paid = [matrix[i][j] for i, j in zip(run.rows, run.cols, strict=True)]
    assert run.average == sum(paid) / 50
    assert run.averages == pytest.approx([sum(paid[:t]) / t for t in range(1, 51)])
    assert run.counts.sum() == 50
    assert not run.counts[:, 1].any()
    cells = [(p[i] * q[j], x) for i, row in enumerate(matrix) for j, x in enumerate(row)]
    assert run.expected == sum(w * x for w, x in cells)
    assert run.variance == sum(w * (x - run.expected) ** 2 for w, x in cells)


def test_the_players_choose_independently_with_their_own_probabilities():
    p, q = [0.2, 0.3, 0.5], [0.6, 0, 0.4]
    run = gt.simulate(gt.games.paper_scissors_rock(), p, q, 1e6)
    assert run.counts / 1e6 == pytest.approx(np.outer(p, q), abs=0.002)


def test_the_band_holds_the_average_about_95_times_in_100():
    runs = [gt.simulate(gt.games.odd_or_even(), FAIR, BIASED, 400, seed) for seed in range(1000)]
    inside = sum(abs(run.averages[-1] - float(run.expected)) <= run.margins[-1] for run in runs)
    assert 930 <= inside <= 970


def test_pure_strategies_give_a_constant_run():
    run = gt.simulate(gt.games.penalty_kicks(), "L", "L", 1000)
    assert set(run.averages) == {58.3}
    assert not run.margins.any()


@pytest.mark.parametrize("unit", ["1e-90", "1e-9", "1e18", "1e99"])
def test_the_scale_of_the_payoffs_only_scales_the_result(unit):
    run = gt.simulate([[unit, f"-{unit}"], [f"-{unit}", unit]], FAIR, BIASED, 100)
    plain = gt.simulate(PENNIES, FAIR, BIASED, 100)
    assert run.averages / float(unit) == pytest.approx(plain.averages)
    assert run.margins / float(unit) == pytest.approx(plain.margins)
    assert run.average == plain.average * Fraction(unit)


def test_it_shows_a_line_for_each_power_of_ten():
    lines = repr(gt.simulate(PENNIES, "Heads", FAIR, 250, seed=1)).splitlines()
    assert [line.split()[0] for line in lines[3:]] == ["10", "100", "250"]
    assert lines[4].endswith("± 0.196")


def test_long_fractions_are_shown_as_decimals():
    text = repr(gt.simulate(gt.games.penalty_kicks(), [0.3998, 0.6002], "L", 5))
    assert "p = (0.3998, 0.6002) against q = (1, 0). The expected payoff is ≈79.0729." in text
    assert "payoff is 92.91." in repr(gt.simulate(gt.games.penalty_kicks(), "R", "L", 5))


def test_a_result_cannot_be_changed():
    with pytest.raises(ValueError, match="read-only"):
        gt.simulate(PENNIES, FAIR, FAIR, 5).averages[0] = 3


@pytest.mark.parametrize(
    ("change", "message"),
    [
        *(
            ({"rounds": bad}, "rounds should be a whole number from 1 to 10,000,000")
            for bad in (0, -5, 2.5, "many", None, True, 10**30, float("nan"), float("inf"))
        ),
        ({"seed": -1}, "seed should be a whole number"),
        ({"seed": None}, "seed should be a whole number"),
        ({"p": [0.5, 0.6]}, "sum to 11/10"),
        ({"q": [1]}, "q has 1 entry, but it needs 2"),
        ({"q": "Edge"}, "'Heads' or 'Tails'"),
        ({"game": [["1e400", 0], [0, 1]]}, "1e-100 to 1e100, and these reach"),
        ({"game": [["1e-400", 0], [0, 0]]}, "differ by only 1e-400"),
    ],
)
def test_bad_input_is_named(change, message):
    with pytest.raises(ValueError, match=message):
        gt.simulate(**{"game": PENNIES, "p": FAIR, "q": FAIR} | change)
