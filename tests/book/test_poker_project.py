"""What the poker project says, against what gtlib does."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest

import gtlib as gt
from gtcourse.tournament import marks
from gtcourse.tournament.process import MEGABYTES, SECONDS
from gtlib import poker
from gtlib.poker.agents.bayesian import TYPES
from gtlib.poker.match import HANDS
from tests.book.lesson import Lesson

PROJECT = Lesson("../assignments/poker-project")
KUHN = poker.Kuhn(players=3)


def cell(text):
    return next(c for c in PROJECT.cells if c.cell_type == "code" and text in c.source)


def results(text):
    """The rows of a cell's stored table, which nbval keeps true."""
    shown = cell(text).outputs[0].data["text/plain"]
    return {name: float(x) for name, x in re.findall(r"^(\w+) +([-+][\d.]+)", shown, re.M)}


def test_the_rules():
    PROJECT.quotes("page", HANDS)
    PROJECT.quotes("page", len(KUHN.situations))
    PROJECT.quotes("page", SECONDS, MEGABYTES)
    PROJECT.quotes("page", len(TYPES))
    PROJECT.quotes("page", *(share / 100 for share in marks.WEIGHTS.values()))
    PROJECT.quotes("page", [marks.MIDDLE, marks.SWING])
    assert all(f"`{name}`" in PROJECT.markdown for name in poker.EXAMPLES)


def test_the_practice_results():
    first, second, field = map(results, ['{"ours": STRATEGY}', "exec(CODE", "hands=1000"])
    assert list(first)[-1] == list(second)[-1] == "ours"
    PROJECT.quotes("page", -second["ours"], -first["ours"])
    assert min(field.values()) > 0 and max(field, key=field.get) == "coin_flip"


def test_the_hands_in_the_text():
    values = poker.move_values(KUHN, [poker.example("equilibrium")] * 3, player=1)
    assert values["K"][0] > values["K"][1] and values["Kpbb"] == (-1, -2)
    assert KUHN.chips("KJA", "pbpb") == (3, -2, -1) and KUHN.showdown("pbpb") == (0, 1)
    check, works, fails = (KUHN.chips("JQK", history)[0] for history in ("ppp", "bpp", "bbp"))
    PROJECT.shows("page", f"f > {Fraction(check - fails, works - fails)}")


def test_the_example_of_marking(tmp_path):
    field = dict.fromkeys("abcdefghijk", poker.example("coin_flip"))
    result = poker.knock_out(field, 3, seed=1)
    names = tuple(field)
    ranking = tuple(replace(s, beats=names[:7], beaten_by=names[7:8]) for s in result)
    mark = marks.competition_marks(replace(result, ranking=ranking))[ranking[1].agent]
    (tmp_path / "marks.csv").write_text(f"agent,presentation,report,competition\na,70,80,{mark}")
    sheet = marks.ProjectMarks(tmp_path / "marks.csv")
    sheet.add_up()
    PROJECT.quotes("page", mark, [70, 80], gt.fraction(sheet.rows[1][sheet.columns["total"]]))


@pytest.mark.slow
def test_handing_in_is_safe_to_repeat(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, file = {"gt": gt}, tmp_path / "Les as.py"
    hand_in = cell("TEAM =").source.replace('TEAM = ""', 'TEAM = "Les as"')
    with pytest.raises(NameError):  # run before the agent's cell
        exec(hand_in, names)
    exec(cell("CODE =").source, names)
    assert not list(tmp_path.iterdir())
    file.touch()
    exec(hand_in, names)
    assert gt.save_agent(names["CODE"], "Les as") and list(tmp_path.iterdir()) == [file]
    assert "earlier" in gt.save_agent("STRATEGY = {}", "Les as").text()
    assert (tmp_path / "earlier/Les as-1.py").read_text() == names["CODE"]
    for code, team in [("", "Les as"), ("x", "a/b"), ("x", "random"), ("x", None)]:
        with pytest.raises(ValueError):
            gt.save_agent(code, team)
    assert file.read_text() == "STRATEGY = {}"
