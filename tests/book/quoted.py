"""Finding numbers in prose, whatever the words around them and however they are written."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

MOST_BETWEEN = 3  # other numbers that may stand between two values of one statement

WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
SPELT = {word: number for number, word in enumerate(WORDS.split())}
NOT_QUOTED = re.compile(
    r"""
      \]\([^)]*\) | \{[\w:]+\}`[^`]*` | ^\([\w-]+\)=            # links, roles and labels
    | \[[^][]*\]\([^)]*\#[^)]*\)                                 # a reference, spelt out
    | ^:(?!:+\{dropdown\}).*                                    # a directive, but not an option
    | ^\ *:enumerator:.*
    | (Chapter|Exercise|Player|Part)\ [\d.]*\d
    | [_^](\{[^}]*\}|\d)                                        # subscripts and powers
    | ^\ *-\                                                    # a bullet is no minus sign
    """,
    re.VERBOSE | re.MULTILINE,
)
TOKEN = re.compile(
    rf"""
      (?P<name>(Row|Column)\s\d+)
    | \b(?P<word>(?i:{"|".join(SPELT)}))\b
    | (?P<minus>(?<!\w)[-−]\s*)? (?<![\w.])
      (?P<digits>\d+(,\d\d\d(?!\d))* (\.(?P<places>\d+)|/[1-9]\d*)?) (?P<percent>\\?%)?
    """,
    re.VERBOSE,
)


class Token(NamedTuple):
    """A number, with its decimal places if it may be rounded, or a name such as "Row 2"."""

    value: Fraction | str
    places: int | None = None
    spelt: bool = False
    fraction: bool = False

    def matches(self, value):
        if isinstance(value, float) and self.places:
            return round(Fraction(value), self.places) == self.value
        return value == self.value


def plain(text):
    """Text with TeX's ways of writing a number made ordinary."""
    text = re.sub(r"\\[td]?frac\s*(?:\{(\d+)\}|(\d))\s*(?:\{(\d+)\}|(\d))", r" \1\2/\3\4 ", text)
    text = re.sub(r"\b10\^(?:\{(\d+)\}|(\d))", lambda x: str(10 ** int(x[1] or x[2])), text)
    return text.replace("{,}", ",")


@lru_cache(maxsize=2000)
def tokens(text):
    return tuple(_tokens(text))


def _tokens(text):
    for found in TOKEN.finditer(NOT_QUOTED.sub(" ", plain(text))):
        if found["name"]:
            yield Token(" ".join(found["name"].split()))
        elif found["word"]:
            yield Token(Fraction(SPELT[found["word"].lower()]), spelt=True)
        else:
            shift = 2 if found["percent"] else 0
            size = Fraction(found["digits"].replace(",", "")) / 10**shift
            places = len(found["places"] or "") + shift
            yield Token(-size if found["minus"] else size, places, fraction="/" in found["digits"])


def fractions(text):
    """The values of the fractions in a text, in order."""
    return tuple(token.value for token in tokens(text) if token.fraction)


def entries(value):
    """The entries of a vector or a matrix, or else the value alone."""
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [entry for item in value for entry in entries(item)]
    return [value]


def statements(found, values):
    """Each way to find the values among some tokens, as the places where they stand."""

    def between(start, stop):
        # "One" is often no number at all, and a row may be named at any point.
        return sum(not x.spelt and not isinstance(x.value, str) for x in found[start:stop])

    # For each place where a way ends, the places on all the ways that end there.
    ways = None
    for value in values:
        for k, entry in enumerate(entries(value)):
            room = 0 if k else MOST_BETWEEN
            places = [at for at, token in enumerate(found) if token.matches(entry)]
            if ways is None:
                ways = {at: {at} for at in places}
                continue
            longer = {}
            for at in places:
                before = [ways[end] for end in ways if end < at and between(end + 1, at) <= room]
                if before:
                    longer[at] = {at}.union(*before)
            ways = longer
    return list(ways.values()) if ways else []


def has_numbers(text, *values):
    """Whether the values stand in order and close together, and a vector's entries side by side.

    A float may be rounded, or a percentage. Any other number must be exact.
    """
    return bool(statements(tokens(text), values))


def fractions_quoted(text, *values):
    """Which of a text's fractions, counted from 0, stand in some statement of the values."""
    found = tokens(text)
    places = set().union(*statements(found, values))
    every = [at for at, token in enumerate(found) if token.fraction]
    return [k for k, at in enumerate(every) if at in places]


def fractions_shown(text, *formulas):
    """Which of a text's fractions, counted from 0, are also in one of the formulas."""
    sizes = {abs(x) for formula in formulas for x in fractions(formula)}
    return [k for k, x in enumerate(fractions(text)) if abs(x) in sizes]


def has_formula(text, formula):
    """Whether the formula is a whole side of an equation, however it is spaced or aligned."""

    def bare(tex):
        return re.sub(r"\\\\|\\[,;]|\\left|\\right|[&\s]", "", plain(tex))

    return bool(re.search(rf"(?<![\d/+-]){re.escape(bare(formula))}(?![\d/+-]|\.\d)", bare(text)))
