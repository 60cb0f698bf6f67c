"""From what any keyboard, word processor or LaTeX writes, to the signs of plain arithmetic."""

import re
import unicodedata

from gtlib.exact import MAX_DIGITS, quoted
from gtlib.typed.formula import UnreadableError

MAX_LENGTH = 2 * MAX_DIGITS + 10
"""The most characters in one piece of typed mathematics: room for the longest fraction."""

PUNCTUATION = " .,;:!?…"
"""What may end a phrase and make no difference to it."""

_STRAIGHT = str.maketrans("‘’ʼ´`′“”", "''''''\"\"")
_ONLY_NUMBERS = re.compile(r"[-0-9/,;. ]*")  # as most text is, and it needs no respelling
_VULGAR = "[¼-¾⅐-⅞]"
_RAISED = "[⁰¹²³⁴-⁹⁻]"
_RECURRING = r"(?<![\w.])(\d{1,9})\.(?:\((\d{1,99})\)|(\d{0,99})\\(?:overline|bar)\{(\d{1,99})\})"

# Each pattern, and what is put in its place, in this order.
_RESPELLINGS = (
    (r"[−–—‐‑‒]", "-"),
    (r"[⁄∕÷]|\\div\b", "/"),
    (r"\bFraction\( *(-?\d+) *, *(\d+) *\)", r"(\1/\2)"),  # as Python prints one
    (r"\b(?:np\.(?:float|int)\d+|(?:np\.)?array)(?=\()", ""),
    (r"\*\*", "^"),
    (r"[×·⋅∙∗]|\\times|\\cdot", "*"),
    (r"[、،]", ","),
    (r"。", "."),
    (r"≈|≃|~|\\approx", "≈"),
    (r"√|\\sqrt", " sqrt "),
    (r"\\\\", ";"),
    (r"\\begin\{[pbB]?matrix\}", "("),
    (r"\\end\{[pbB]?matrix\}", ")"),
    (r"\\(?:text|mathrm|mathbf|boxed)\s*\{([^{}]*)\}", r"\1"),
    (r"[$`\u200b-\u200f\ufeff]|\\(?:left|right|[bB]igg?[lr]?|displaystyle)\b|\\[()\[\]!]", ""),
    (r"\\[,;: ]|\\q?quad", " "),
    (r"\\([%{}])", r"\1"),
    (r"\{,\}", ","),
    (r"(?<=[A-Za-z])_(?:\{(\d+)\}|(\d+))", r"\1\2"),
    (r"\\[tdc]?frac\s*(?:(\d)|\{(\d+)\})\s*(?:(\d)|\{(\d+)\})", r"\\frac{\1\2}{\3\4}"),
    (r"\\[tdc]frac", r"\\frac"),
    (r"(?<![\w./^,])(\d+) *\\frac\{(\d+)\}\{(\d+)\}", r"(\1 \2/\3)"),
)


def respelt(text: str) -> str:
    r"""The same mathematics in plain signs. Only ``\frac`` is left of LaTeX.

    >>> respelt("$−1¾ × ２²$")
    '-(1 3/4) * 2^(2)'
    """
    if len(text) > MAX_LENGTH:
        raise UnreadableError(f"{quoted(text)} has more than {MAX_LENGTH:,} characters, the limit.")
    if _ONLY_NUMBERS.fullmatch(text):
        return text.strip()
    # Unicode's own respelling would run these into the digits before them.
    text = re.sub(
        rf"(?:(?<![\d.])(\d+) ?)?((?<!{_RAISED}){_RAISED}++[⁄/][₀-₉]+|{_VULGAR})",
        _in_brackets,
        text,
    )
    text = re.sub(f"{_RAISED}+", r"^(\g<0>)", text).replace("ᵀ", "^T")
    text = unicodedata.normalize("NFKC", text)
    text = re.sub(_RECURRING, _as_fraction, text)
    for pattern, plain in _RESPELLINGS:
        text = re.sub(pattern, plain, text)
    return text.strip()


def same_words(words: str) -> str:
    """What is left of words without their capitals, last punctuation and apostrophes' shapes.

    >>> same_words("It’s a  King.") == same_words("it's a king")
    True
    """
    plain = " ".join(unicodedata.normalize("NFC", words).translate(_STRAIGHT).casefold().split())
    return plain.rstrip(PUNCTUATION) or plain


def _as_fraction(match: re.Match[str]) -> str:
    """A recurring decimal, exactly."""
    whole, in_brackets, fixed, barred = match.groups("")
    period = in_brackets or barred
    above = int(whole + fixed + period) - int(whole + fixed)
    return f"({above}/{'9' * len(period)}{'0' * len(fixed)})"


def _in_brackets(match: re.Match[str]) -> str:
    whole, part = match.groups()
    part = unicodedata.normalize("NFKC", part)
    return f"({whole} {part})" if whole else f"({part})"
