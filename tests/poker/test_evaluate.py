from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings

from gtlib import poker
from tests.poker.members import MEMBERS, THREE, TWO, always, exact, outcomes, profiles


@pytest.mark.parametrize(
    ("kuhn", "chance", "payoffs", "gains", "nash_conv"),
    [
        (TWO, 0.5, "1/8 -1/8", "3/8 13/24", "11/12"),
        (TWO, 1, "0 0", "1/3 1/3", "2/3"),
        (TWO, 0, "0 0", "1 1", "2"),
        (THREE, 0.5, "15/64 -3/64 -3/16", "35/64 133/192 79/96", "33/16"),
        (THREE, 1, "0 0 0", "1/2 1/2 1/2", "3/2"),
        (THREE, 0, "0 0 0", "2 2 2", "6"),
    ],
)
def test_simple_profiles(kuhn, chance, payoffs, gains, nash_conv):
    profile = [always(kuhn, chance)] * kuhn.players
    assert poker.payoffs(kuhn, profile) == exact(payoffs)
    assert poker.gains(kuhn, profile) == exact(gains)
    assert poker.nash_conv(kuhn, profile) == Fraction(nash_conv)


@pytest.mark.parametrize(("chance", "mean"), [(0.5, "235/1152"), (1, "1/4"), (0, "3/16")])
def test_an_equilibrium_against_simple_pairs(chance, mean):
    seatings = [
        [MEMBERS["A"] if s == k else always(THREE, chance) for s in range(3)] for k in range(3)
    ]
    assert sum(poker.payoffs(THREE, seatings[k])[k] for k in range(3)) / 3 == Fraction(mean)


def test_the_spread_of_one_hand():
    spreads = []
    for player in (1, 2, 3):
        chances = outcomes(THREE, [MEMBERS["A"]] * 3, player).items()
        mean, square = (sum(x * chips**power for chips, x in chances) for power in (1, 2))
        spreads.append(round((square - mean**2) ** 0.5, 2))
    assert spreads == [1.52, 1.63, 1.64]


@settings(max_examples=15)
@given(profiles(THREE))
@pytest.mark.slow
def test_results_agree_with_each_other(profile):
    payoffs = poker.payoffs(THREE, profile)
    assert sum(payoffs) == 0
    for seat in range(3):
        chances = outcomes(THREE, profile, seat + 1)
        assert sum(chances.values()) == 1
        assert sum(chips * x for chips, x in chances.items()) == payoffs[seat]
        best = poker.best_response(THREE, profile, seat + 1)
        switched = [best.strategy if s == seat else own for s, own in enumerate(profile)]
        assert poker.payoffs(THREE, switched)[seat] == best.value == payoffs[seat] + best.gain
        for situation, (passive, bold) in poker.move_values(THREE, profile, seat + 1).items():
            assert best.strategy[situation] == (
                bold > passive or (bold == passive and "A" in situation)
            )
            assert "b" not in situation or passive == -1


@settings(max_examples=5)
@given(profiles(TWO))
def test_no_pure_strategy_beats_the_best_response(profile):
    own = [s for s in TWO.situations if TWO.seat(s[1:]) == 0]
    pure = (dict(zip(own, moves, strict=True)) for moves in product((0, 1), repeat=6))
    best = max(poker.payoffs(TWO, [first, profile[1]])[0] for first in pure)
    assert poker.best_response(TWO, profile, 1).value == best


@pytest.mark.parametrize(
    ("profile", "player", "message"),
    [
        (always(TWO, 0), 1, r"write \[strategy\] \* 2"),
        ([always(TWO, 0)], 1, "2 players, but the list has 1 strategy"),
        ([always(TWO, 0), {"Jp": 1}], 1, "Player II's strategy leaves out 5 situations"),
        ([always(THREE, 0)] * 2, 1, "Player I's strategy has the key 'A'"),
        ([always(TWO, 0)] * 2, 0, "The player should be .* but it is 0"),
        ([always(TWO, 0)] * 2, 3, "The player should be .* but it is 3"),
    ],
)
def test_bad_profiles(profile, player, message):
    with pytest.raises(ValueError, match=message):
        poker.best_response(TWO, profile, player)
