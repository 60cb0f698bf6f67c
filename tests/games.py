"""Games for tests to draw on."""

from fractions import Fraction

from hypothesis import strategies as st

import gtlib as gt
from gtlib.matrix import dominance


def small_fractions(low, high, denominator):
    """What ``st.fractions`` draws from, simplest first. It is many times slower about it."""
    belows = range(1, denominator + 1)
    every = {Fraction(a, b) for b in belows for a in range(low * b, high * b + 1)}
    return st.sampled_from(sorted(every, key=lambda x: (x.denominator, abs(x), -x)))


# A narrow range makes ties, flat lines and copies common.
entries = st.integers(-3, 3) | st.integers(-1, 1) | small_fractions(-9, 9, 4)


@st.composite
def matrices(draw, rows=(1, 5), cols=(1, 5)):
    height, width = draw(st.integers(*rows)), draw(st.integers(*cols))
    row = st.lists(entries, min_size=width, max_size=width)
    return draw(st.lists(row, min_size=height, max_size=height))


thin_matrices = matrices(rows=(2, 2), cols=(1, 7)) | matrices(rows=(1, 7), cols=(2, 2))


def assert_optimal(matrix, value, p, q):
    """The certificate, worked out without gtlib."""
    matrix = [[Fraction(x) for x in row] for row in matrix]
    assert sum(p) == sum(q) == 1
    assert min(*p, *q) >= 0
    columns = zip(*matrix, strict=True)
    assert min(sum(x * a for x, a in zip(p, col, strict=True) if x) for col in columns) == value
    assert max(sum(y * a for y, a in zip(q, row, strict=True) if y) for row in matrix) == value


def dominated(game, player, index, alive, weak):
    """The removal of one strategy from what is alive, or None if it can't go."""
    by = dominance.replacement(dominance.gains_of(game, player, alive), index, weak, False)
    return dominance._removal(game, player, index, by, alive[3 - player]) if by else None


def hidden_ship():
    """A ship of three cells on a board of 4 by 4."""
    lines = ["ABCD", "EFGH", "IJKL", "MNOP", "AEIM", "BFJN", "CGKO", "DHLP"]
    places = [line[k : k + 3] for line in lines for k in (0, 1)]
    return gt.Game.from_rule(list("".join(lines[:4])), places, lambda x, ship: int(x in ship))


def silent_duel():
    """The duel with six moments at which to fire."""

    def payoff(x, y):
        return x - (1 - x) * y if x < y else -payoff(y, x) if y < x else 0

    moments = [gt.fraction(k) / 5 for k in range(6)]
    return gt.Game.from_rule(moments, moments, payoff)
