"""Where a typed list comes apart. Nothing inside brackets is ever cut."""

import re
from collections.abc import Iterator

from gtlib.typed.spelling import respelt

_OPENING, _CLOSING = "([{", ")]}"

# The gaps between items. The first two always part them. A comma with no space may be inside a
# number, and so may a space.
_LINE = r"[;\n]"
_COMMA = r",(?!\d)|(?<!\d),|\band\b|[&\t]"
_TIGHT_COMMA = r"(?<=\d),(?=\d)"
_SPACE = r"(?<![-+*/^=: ])(?<!sqrt) +(?![*/^%=: ]|[-+] )"


def outside(text: str) -> str:
    """``text`` with each bracket, and all that is in it, blanked out by underscores.

    >>> outside("(1, 2), 3")
    '______, 3'
    """
    if set(_OPENING).isdisjoint(text):
        return text
    depth, letters = 0, []
    for letter in text:
        if letter in _OPENING:
            depth += 1
        letters.append("_" if depth > 0 else letter)
        if letter in _CLOSING:
            depth -= 1
    return "".join(letters)


def unwrapped(text: str) -> str:
    """``text`` without the one pair of brackets that goes round all of it, if there is one."""
    inside = text[1:-1]
    if text and text[0] in _OPENING and text[-1] in _CLOSING and _balanced(inside):
        return inside.strip()
    return text


def _balanced(text: str) -> bool:
    depth = 0
    for letter in text:
        depth += (letter in _OPENING) - (letter in _CLOSING)
        if depth < 0:
            return False
    return depth == 0


def cut(text: str, gap: str) -> list[str]:
    """The pieces of ``text`` between the gaps that match this pattern."""
    found, start = [], 0
    for match in re.finditer(gap, outside(text)):
        found.append(text[start : match.start()])
        start = match.end()
    found.append(text[start:])
    return [piece for x in found if (piece := x.strip(", \t\r\n"))]


def splittings(text: str) -> Iterator[list[str]]:
    """Each different way to take a list apart, from the likeliest.

    >>> next(splittings("0,25; 0,75")), next(splittings("1,0")), next(splittings("1 -2"))
    (['0,25', '0,75'], ['1', '0'], ['1', '-2'])
    """
    sure = f"{_LINE}|{_COMMA}"
    commas, spaces = f"{sure}|{_TIGHT_COMMA}", f"{sure}|{_SPACE}"
    if re.search(_LINE, outside(text)):
        likeliest = sure
    elif re.search(commas, outside(text)):
        likeliest = commas
    else:
        likeliest = spaces
    ways = []
    for gap in dict.fromkeys((likeliest, sure, commas, spaces)):
        if (way := cut(text, gap)) not in ways:
            ways.append(way)
            yield way


def pieces(text: str) -> list[str]:
    """The items of a list of names, or of other lists.

    >>> pieces("[(1, 2) (2, 1)]"), pieces("3 and 4"), pieces("1 2; 3 4")
    (['(1, 2)', '(2, 1)'], ['3', '4'], ['1 2', '3 4'])
    """
    text = unwrapped(re.sub(r"([)\]])([(\[])", r"\1 \2", respelt(text)))
    if re.search(_LINE, outside(text)):
        return cut(text, _LINE)
    return next(splittings(text))


def split_rows(text: str) -> list[str]:
    """The rows of a list of lists. One row alone needs no second pair of brackets.

    >>> split_rows("A = [[1, 2], [3, 4]]"), split_rows("(0, 1 - 1/2, 2)")
    (['[1, 2]', '[3, 4]'], ['(0, 1 - 1/2, 2)'])
    """
    text = re.sub(r"^[A-Za-z]\w* *= *", "", respelt(text))
    found = pieces(text)
    if re.search(_LINE, outside(unwrapped(text))) or all(x != unwrapped(x) for x in found):
        return found
    return [text]
