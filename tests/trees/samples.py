"""Trees for tests."""

from hypothesis import strategies as st

import gtlib as gt
from tests.games import small_fractions

move, chance = gt.Tree.move, gt.Tree.chance
PAYOFFS, SHARES = small_fractions(-5, 5, 2), small_fractions(0, 1, 4)


def holding(card, result):
    answer = move(2, {"fold": 1, "call": 2 * result}, knows="a bet")
    return move(1, {"check": result, "bet": answer}, knows=card)


BLUFF = chance({"King": holding("King", 1), "Jack": holding("Jack", -1)}, name="Bluff")


@st.composite
def trees(draw):
    """Trees with perfect recall, in which each move is either seen by the others or hidden."""
    movers = draw(st.lists(st.integers(0, 2), min_size=1, max_size=4))
    seen = [[draw(st.booleans()) or mover == k for k in range(3)] for mover in movers]

    def grow(path):
        level = len(path)
        if level == len(movers) or (level and not draw(st.integers(0, 5))):
            return draw(PAYOFFS)
        mover, moves = movers[level], {x: grow(path + x) for x in "ab"}
        if not mover:
            share = draw(SHARES)
            return chance(moves, [share, 1 - share])
        known = "".join(x if seen[k][mover] else "?" for k, x in enumerate(path))
        return move(mover, moves, knows=f"<{known}>")

    return grow("")


HIDDEN = """EFG 2 R "" { "I" "II" }
p "" 1 1 "" { "up" "down" } 0
p "" 2 1 "" { "left" "right" } 0
t "" 1 "" { 3, -3 }
t "" 2 "" { 1, -1 }
p "" 2 1 "" { "left" "right" } 0
t "" 3 "" { 0, 0 }
t "" 4 "" { 2, -2 }
"""
