"""From what a person typed to an exact fraction, and back to readable text."""

import math
import re
from collections.abc import Iterable, KeysView, Mapping, Sequence, Set
from contextlib import suppress
from decimal import Context, Decimal
from fractions import Fraction
from numbers import Number, Rational
from operator import mul
from typing import Any, TypeAlias, TypeVar

import numpy as np

T = TypeVar("T")
Numbers: TypeAlias = Sequence[Fraction | int]
"""Exact numbers, such as the payoffs in one row."""

MAX_DIGITS = 1000
"""The most digits in a typed number, counting those that an exponent stands for."""

# A float is recognised as a fraction with a denominator up to 10,000. Narrow floats hold too
# few digits to tell so many fractions apart.
_SIMPLE: dict[type, int] = {np.float16: 10, np.float32: 100}
_ROUNDING = 1e-15
_READABLE = 10**20  # numerator times denominator, past which a fraction is shown rounded
_DECIMAL = r"[+-]?(?:\d++(?:\.\d*+)?|\.\d++)(?:[eE][+-]?\d++)?"
_SMALL = re.compile(r"(-?[0-9]{1,18})(?:/([1-9][0-9]{0,17}))?")
_NUMBER = re.compile(rf"({_DECIMAL})(?:\s*/\s*({_DECIMAL}))?")
_TYPESET = str.maketrans({"\N{MINUS SIGN}": "-", "\N{EN DASH}": "-", "\N{FRACTION SLASH}": "/"})


class NotANumberError(ValueError):
    """Text that stands where a number should, and is none. It may be a letter or a word."""


class Listing(tuple[T, ...]):
    """A tuple that also equals a list of the same things, since readers type lists."""

    def __eq__(self, other: object) -> bool:
        if is_bare_number(other):
            raise TypeError(f"{quoted(self)} is a list of numbers. Compare it with a list.")
        try:
            if isinstance(other, list | np.ndarray):
                return len(self) == len(other) and all(map(self._same, self, other))
            return super().__eq__(other)  # another tuple must be exactly equal, and so hash alike
        except TypeError:  # one holds a bare number where the other holds a list or a result
            return False

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()

    def _same(self, mine: T, theirs: object) -> bool:
        return mine == theirs


class Vector(Listing[Fraction]):
    """A tuple of fractions that prints, and compares, as it would be written.

    >>> p = Vector([Fraction(7, 12), Fraction(5, 12)])
    >>> p, p == [7 / 12, "5/12"]
    ((7/12, 5/12), True)
    """

    def __repr__(self) -> str:
        return f"({listed((show(x, beside=self[:20]) for x in self), most=20)})"

    def __bool__(self) -> bool:
        return any(self)

    def _same(self, mine: Fraction, theirs: object) -> bool:
        with suppress(ValueError):
            return mine == fraction(theirs)
        return False


def is_bare_number(value: object) -> bool:
    """Whether a value is a number, as against a truth or a result that holds one."""
    return isinstance(value, Number) and not isinstance(value, bool)


def fraction(value: object) -> Fraction:
    """The exact number that ``value`` stands for. A float means what was typed.

    >>> [str(fraction(x)) for x in ("1/3", 0.1 + 0.2, 1 - 7 / 12, 1e-5)]
    ['1/3', '3/10', '5/12', '1/100000']
    """
    if isinstance(value, Fraction):
        return value
    if isinstance(value, int | np.integer | np.bool_):
        return Fraction(int(value))
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, float | np.floating):
        return _from_float(value)
    if isinstance(value, complex | np.complexfloating) and value.imag == 0:
        return _from_float(value.real)
    if isinstance(value, str | Decimal):
        return _from_text(str(value))
    raise ValueError(f"{quoted(value)} is not a real number.")


def not_a_number(text: str) -> ValueError:
    """The refusal of text that can't be read as an exact number."""
    if "sqrt" in text or "√" in text:
        return ValueError(
            f"{quoted(text)} has a square root, and only whole numbers, decimals and fractions can "
            "be solved exactly. Write a decimal that is near enough, such as 1.414 for √2."
        )
    return NotANumberError(f"{quoted(text)} is not a number. Write one like 3, -0.25 or 7/12.")


def _from_text(text: str) -> Fraction:
    if small := _SMALL.fullmatch(text):  # as most entries are, and a large table has many
        return Fraction(int(small[1]), int(small[2])) if small[2] else Fraction(int(text))
    too_long = f"{quoted(text)} has more than {MAX_DIGITS:,} digits, which is the limit."
    plain = text.translate(_TYPESET).strip()
    if len(plain) > 2 * MAX_DIGITS + 10:
        raise ValueError(too_long)
    match = _NUMBER.fullmatch(plain)
    if not match:
        raise not_a_number(text)
    for part in match.groups("1"):
        digits, _, exponent = part.lower().partition("e")
        if sum(map(str.isdigit, digits)) + abs(int(exponent or 0)) > MAX_DIGITS:
            raise ValueError(too_long)
    top, bottom = (Fraction(Decimal(part)) for part in match.groups("1"))
    if bottom == 0:
        raise ValueError(f"{quoted(text)} divides by zero.")
    return top / bottom


def _from_float(value: Any) -> Fraction:
    """A simple fraction that rounds to ``value``, or else its shortest decimal."""
    if isinstance(value, np.longdouble) and float(value) == value:
        value = float(value)
    typed = Decimal(str(value))
    if not typed.is_finite():
        raise ValueError(f"{value} is not a finite number.")
    top, bottom = _nearest(value.as_integer_ratio(), _SIMPLE.get(type(value), 10_000))
    decimal = Fraction(typed)
    simpler = top != 0 and bottom < decimal.denominator
    if simpler and abs(type(value)(top / bottom) - value) <= _ROUNDING:
        return Fraction(top, bottom)
    return decimal


def _nearest(ratio: tuple[int, int], limit: int) -> tuple[int, int]:
    """The last convergent of ``ratio`` with a denominator up to ``limit``.

    It is several times quicker than ``Fraction.limit_denominator``, which matters in a large game.
    """
    a, b, c, d, top, bottom = 0, 1, 1, 0, *ratio
    while bottom and b + top // bottom * d <= limit:
        times = top // bottom
        a, b, c, d, top, bottom = c, d, a + times * c, b + times * d, bottom, top % bottom
    return c, d


def whole(value: object, name: str, least: int, most: int) -> int:
    """``value`` as a whole number in that range, which error messages call ``name``."""
    with suppress(ValueError):
        number = fraction(value)
        if not isinstance(value, bool) and number.denominator == 1 and least <= number <= most:
            return int(number)
    allowed = f"a whole number from {least:,} to {most:,}"
    if most == least + 1:
        allowed = f"{least} or {most}"
    raise ValueError(f"{name} should be {allowed}, but it is {quoted(value)}.")


def sequence(values: object, what: str) -> list[Any]:
    """``values`` as a list. Text, sets and mappings are refused: they only look like lists."""
    if isinstance(values, KeysView):  # a set, but one with an order
        return list(values)
    scalar = isinstance(values, np.ndarray) and values.ndim == 0
    if (
        scalar
        or isinstance(values, str | bytes | Set | Mapping)
        or not isinstance(values, Iterable)
    ):
        raise ValueError(f"{what} should be a list, but it is {quoted(values)}.")
    return list(values)


def probabilities(values: object, length: int, name: str = "p") -> Vector:
    """A checked probability vector, which error messages call ``name``.

    >>> probabilities([2 / 3, "1/3", 1 - 2 / 3 - 1 / 3], 3)
    (2/3, 1/3, 0)
    """
    entries = sequence(values, name)
    if len(entries) != length:
        raise ValueError(
            f"{name} has {count(len(entries), 'entry', 'entries')}, "
            f"but it needs {length}, one for each strategy."
        )
    result = []
    for position, entry in enumerate(entries, 1):
        dust = isinstance(entry, float | np.floating) and abs(float(entry)) < _ROUNDING
        try:
            number = Fraction(0) if dust else fraction(entry)
        except ValueError as error:
            raise ValueError(f"Entry {position} of {name}: {error}") from None
        if number < 0:
            raise ValueError(
                f"Entry {position} of {name} is {show(number)}, "
                "but a probability can't be negative."
            )
        result.append(number)
    numerators, denominator = whole_numbers(result)
    total = Fraction(sum(numerators), denominator)
    floats = [k for k, entry in enumerate(entries) if isinstance(entry, float) and result[k]]
    if floats and abs(total - 1) < _ROUNDING:  # as in [t, 1 - t], where 1 - t has been rounded
        result[max(floats, key=result.__getitem__)] += 1 - total
    elif total != 1:
        gap = f"{show(abs(total - 1))} too {'much' if total > 1 else 'little'}"
        sum_shown = show(total, beside=[1])
        raise ValueError(f"The entries of {name} sum to {sum_shown}, not 1: that is {gap}.")
    return Vector(result)


def whole_numbers(values: Iterable[Fraction | int]) -> tuple[list[int], int]:
    """The numerators of ``values`` over their least common denominator, and that denominator."""
    numbers: list[Any] = list(values)
    if set(map(type, numbers)) == {int}:
        return numbers, 1
    common = math.lcm(*{x.denominator for x in numbers})
    return [x.numerator * (common // x.denominator) for x in numbers], common


def weighted_sums(weights: Numbers, lines: Iterable[Numbers]) -> Vector:
    """For each line, the sum of its numbers times their weights.

    >>> weighted_sums([Fraction(1, 3), Fraction(2, 3)], [[3, 0], [1, 1]])
    (1, 1)
    """
    # Cancelling once, at the end, is far quicker than adding long fractions one by one.
    tops, bottom = whole_numbers(weights)
    return Vector(
        Fraction(sum(map(mul, tops, line)), bottom * unit)
        for line, unit in map(whole_numbers, lines)
    )


def spread(weights: Mapping[int, Fraction | int], length: int) -> Vector:
    """The probabilities with these relative weights, by index, and 0 everywhere else."""
    total, zero = sum(weights.values()), Fraction(0)
    return Vector(Fraction(weights[k], total) if k in weights else zero for k in range(length))


def rounded(number: Fraction, digits: int = 6) -> str:
    """``number`` as a decimal of so many significant digits, however large or small it is."""
    context = Context(prec=digits)
    decimal = context.divide(number.numerator, number.denominator).normalize(context)
    return format(decimal, "f" if -5 <= decimal.adjusted() < digits else "e")


def show(number: Fraction | int, beside: Iterable[Fraction | int] = ()) -> str:
    """``number`` in full or, if that is too long to read, rounded and marked as such.

    It keeps enough digits to be told from the other numbers that it stands ``beside``.

    >>> long = Fraction(1, 3) + Fraction(1, 10**10 + 1)
    >>> show(Fraction(7, 12)), show(long), show(long, beside=[Fraction(1, 3)])
    ('7/12', '≈0.333333', '≈0.33333333343')
    """
    number = fraction(number)
    if abs(number.numerator) * number.denominator < _READABLE:
        return str(number)
    top, bottom = number.as_integer_ratio()
    pairs = ((top * x.denominator, bottom * x.numerator) for x in beside)
    shared = max(
        (math.log10(abs(a)) - math.log10(abs(a - b)) for a, b in pairs if a != b), default=0
    )
    text = rounded(number, max(6, int(shared) + 2))
    return text if Fraction(Decimal(text)) == number else f"≈{text}"


def quoted(value: object) -> str:
    """What a person typed, cut short enough to quote in a one-line message."""
    number = isinstance(value, int | Fraction) and not isinstance(value, bool)
    text = show(fraction(value)) if number else " ".join(repr(value).split())
    return text if len(text) <= 40 else f"{text[:39]}…"


def count(number: int, one: str, many: str = "") -> str:
    """A number with its noun: ``1 row``, ``2 rows``."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], last: str = ", ", most: int = 8) -> str:
    """Items joined by commas, with ``last`` before the final one; a long list is cut short.

    >>> listed("abc", " and ")
    'a, b and c'
    """
    words = list(items)
    if len(words) > most:
        return f"{', '.join(words[: most - 1])} and {len(words) - most + 1:,} more"
    return last.join([", ".join(words[:-1]), words[-1]]) if len(words) > 1 else "".join(words)
