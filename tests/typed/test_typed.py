"""The reader of typed mathematics: each spelling, each doubt and each limit."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gtlib.typed import LengthError, UnreadableError, read_formula, read_number, read_numbers
from gtlib.typed.rounding import is_rounding_of
from gtlib.typed.spelling import respelt

NUMBERS = {
    "7/4": [
        *("1 3/4", "1¾", "1 ¾", "1,75", "v = 7/4", "1 + 3/4", "７／４", r"\frac{7}{4}", "$7/4$"),
        *("14/8", r"\tfrac74", r"1\frac{3}{4}", r"$v=\dfrac{7}{4}$", "175%", "175 %", "⁷⁄₄"),
        *("The value is 7/4.", "v* = 1.75", "val(A) = 7/4", "v = 7/4 = 1.75", "7÷4", "(7/4)"),
        *("2 − 1/4", "7 × 2^-2", "7/2²", "value: 7/4", '"7/4"', "1{,}75", "sqrt(49/16)", "+7/4"),
        *(r"\left(\frac{7}{4}\right)", "(1/4)(4) + (3/4)(1)", "1.75 = 7/4", "7/4 ≈ 1.8"),
    ],
    "-4/3": ["-1.(3)", r"-1.\overline{3}", r"v = -1.3\bar{33}"],
    "-7/4": ["- 7/4", "-(7/4)", "-1 3/4", "−1¾", r"-\frac{7}{4}", "7/-4", "v=-1,75", "–7/4"],
    "4706": ["4,706", "4 706", "4\N{NARROW NO-BREAK SPACE}706", "4.706e3"],
    "1234567.5": ["1,234,567.5", "1 234 567,5"],
    "0.125": ["0,125", ".125", "12,5%"],
    "4.7061": ["4,7061"],
    "10/11": ["10/11 ≈ 0.91", "10/11 = 0.909", "0.909 = 10/11"],
    "-4": ["-2^2", "-2**2"],
}


@pytest.mark.parametrize(("exact", "text"), [(k, x) for k, each in NUMBERS.items() for x in each])
def test_one_number(exact, text):
    assert read_number(text) == Fraction(exact)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        *((x, "not a number") for x in ("ten", "", "=", "2 3", "(1", "1/4, 3/4", "2v = 7", "1:3")),
        ("__import__('os')", "not a number"),
        ("1 7/4", "no sign between"),
        ("7/4 = 2", "two different numbers"),
        ("1/2(3)", "two ways"),
        ("1/(2 - 2)", "divides by zero"),
        ("sqrt(2)", "not a fraction"),
        ("9^(9^9)", "above 100"),
        ("((9^50)^50)^50", "above 100"),
        ("1e900 * 1e900", "1,000 digits"),
        ("1 + 1e9999", "too many digits"),
        ("-" * 500 + "1", "within one another"),
        ("1+" * 2000, "characters"),
    ],
    ids=lambda x: x[:20],
)
def test_what_is_no_number_is_told_why(text, words):
    with pytest.raises(UnreadableError, match=words):
        read_number(text)


@pytest.mark.parametrize(
    "text",
    [
        *("25%, 75%", "0,25; 0,75", "¼, ¾", "p = (1/4, 3/4)", "(1/4, 1 - 1/4)", "（1/4，3/4）"),
        *("(1/4, 3/4)^T", "1/4 and 3/4", "0,25 0,75", "0,25, 0,75", "1/4 1 - 1/4", "¼ ¾"),
        *("p1 = 1/4, p2 = 3/4", "p = 1/4, 1 - p = 3/4", "(p, 1-p) = (1/4, 3/4)", "p*=[.25 .75]"),
        *("(1, 3)/4", "1/4 (1, 3)", r"\frac{1}{4}(1,3)", "['1/4', '3/4']", "1/4\n3/4", "25 % 75 %"),
        *(r"\begin{pmatrix} \frac14 \\ \frac34 \end{pmatrix}", "[[1/4], [3/4]]", "[[1/4, 3/4]]"),
        *(r"$p^* = \left(\tfrac{1}{4}, \tfrac{3}{4}\right)^\top$", "1 / 4, 3 / 4.", "(¼, ¾)ᵀ"),
        *("p₁ = ¼; p₂ = ¾", "1/4,3/4", "(1/4), (3/4)", "{1/4, 3/4}"),
    ],
)
def test_a_list_of_two(text):
    assert read_numbers(text, 2) == [Fraction(1, 4), Fraction(3, 4)]


@pytest.mark.parametrize(
    ("text", "length", "entries"),
    [
        ("1 3/4", 1, ["7/4"]),
        ("1 3/4", 2, [1, "3/4"]),
        ("1 3/4", None, [1, "3/4"]),
        ("1,0", 2, [1, 0]),
        ("1 -2", 2, [1, -2]),
        ("1 3/4, 2", 2, ["7/4", 2]),
        ("1,000, 2,000", 2, [1000, 2000]),
        ("100,200", 2, [100, 200]),
        ("1/4, 1/4 and 1/2", 3, ["1/4", "1/4", "1/2"]),
        ("0,1/2,1/2", 3, [0, "1/2", "1/2"]),
    ],
)
def test_the_shape_chooses_the_reading(text, length, entries):
    assert read_numbers(text, length) == list(map(Fraction, entries))


@pytest.mark.parametrize("text", ["1/4", "1,0,0", "1 - 1/4", "p = (1, 2, 3)", "0,5, 0,25, 0,25"])
def test_a_list_of_another_length_is_wrong_and_not_unreadable(text):
    with pytest.raises(LengthError, match="should have 2 entries"):
        read_numbers(text, 2)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1,2 3/4", r"may be \(1, 11/4\) or \(6/5, 3/4\)"),
        ("p3 = 3/4, p1 = 1/4", "have names"),
        ("Down: 3/4, Up: 1/4", "have names"),
        ("1/4, x", "not a number"),
    ],
)
def test_a_list_in_doubt_is_asked_about(text, words):
    with pytest.raises(UnreadableError, match=words):
        read_numbers(text, 2)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *(("4 - 2p", 0), ("2p + 4(1 - p)", 0), ("p/2", 1), ("(1/2)p", 1), ("½p", 1), ("-p^2", -4)),
        *(("3pq^2", 54), (r"\frac{3p}{p + 1}", 2), ("p(q - 1)", 4), ("gain/2", 5), ("√(2p)", 2)),
        *(("2 gain", 20), ("p_1 + p₁", 14)),
    ],
)
def test_a_formula(text, value):
    values = {"p": Fraction(2), "q": Fraction(3), "gain": Fraction(10), "p1": Fraction(7)}
    assert read_formula(text, values).value(values) == value


@pytest.mark.parametrize(
    ("text", "words"),
    [("1/2p", "two ways"), ("1/-2p", "two ways"), ("2x", "only p"), ("p 2", "missing sign")],
)
def test_a_formula_in_doubt(text, words):
    with pytest.raises(UnreadableError, match=words):
        read_formula(text, ["p"])


@pytest.mark.parametrize(
    ("decimal", "exact", "expected"),
    [
        ("0.09", "2/25", False),
        ("0.07", "2/25", False),
        ("0.34", "1/3", False),
        ("-0.34", "-1/3", False),
        ("0.67", "2/3", True),
        ("-0.66", "-2/3", True),
        ("0.13", "1/8", True),
        ("0.5833333333329", "7/12", True),
    ],
)
def test_only_a_rounding_is_called_one(decimal, exact, expected):
    assert is_rounding_of(Fraction(decimal), Fraction(exact)) == expected


@given(
    st.lists(st.fractions(-999, 999, max_denominator=20), min_size=1, max_size=5),
    st.sampled_from([",", ", ", " ", "; ", "\n", " , "]),
    st.sampled_from(["{}", "({})", "[{}]"]),
)
def test_plain_numbers_are_read_as_they_stand(entries, gap, brackets):
    text = brackets.format(gap.join(map(str, entries)))
    assert read_numbers(text) == read_numbers(text, len(entries)) == entries


@given(st.lists(st.sampled_from([*"0123 ,;./-+^()[]{}=%p¾²$", r"\frac", "sqrt"]), max_size=12))
def test_any_text_is_read_or_refused_in_words(letters):
    for read in (read_number, lambda text: read_numbers(text, 2)[0]):
        try:
            assert isinstance(read("".join(letters)), Fraction)
        except (UnreadableError, LengthError) as error:
            assert str(error).endswith(".")


@given(st.text("-0123456789/,;. "))
def test_plain_numbers_are_spelt_as_they_would_be_in_a_formula(text):
    assert respelt(text) == respelt(f"${text}$")
