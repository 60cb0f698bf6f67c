"""How a deck is read, and what every deck must hold."""

import re
import shutil
from pathlib import Path

import pytest
import slides
from sphinx.errors import ExtensionError

import gtlib as gt
from gtlib.views import frames
from tests.book.lesson import Lesson

BOOK = Path(__file__).parents[2] / "book"
DECKS = sorted(BOOK.glob("slides/*.md"))
CELL = "```{{code-cell}}\n{}\n```\n".format


@pytest.fixture
def read(tmp_path):
    (tmp_path / "slides").mkdir()
    (tmp_path / "chapters").mkdir()
    shutil.copy(BOOK / "chapters/06-graphical-method.ipynb", tmp_path / "chapters/deck.ipynb")

    def read(text):
        (tmp_path / "slides/deck.md").write_bytes(text.encode())
        return slides.read(tmp_path / "slides/deck.md")

    return read


def test_every_chapter_has_a_deck():
    assert {deck.stem for deck in DECKS} == {x.stem for x in BOOK.glob("chapters/*.ipynb")}


@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck.stem)
def test_each_class_fills_fifty_minutes_and_has_a_vote(deck, monkeypatch):
    monkeypatch.setattr(slides, "evaluate", lambda code, names: None)  # the build runs the code
    classes = []
    for slide in slides.read(deck)[1:]:
        if slide.level == "h2":
            classes.append([])
        else:
            classes[-1].append(slide)
    assert len(classes) >= 2
    for lecture in classes:
        assert 10 <= len(lecture) <= 18 and all(slide.notes for slide in lecture)
        assert sum(float(slide.minutes) for slide in lecture) == 50
        votes = [slide.words for slide in lecture if 'class="vote"' in slide.words]
        assert {vote.count("custom right") for vote in votes} == {1}


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_values_are_worked_out_in_order_wherever_they_stand(read, saved):
    text = "# T\n" + CELL("x = 1") + "$a < {{ x }}$\n" + CELL("# A comment\nx += 1")
    (slide,) = read(saved(text + ":::{notes} 3\nNow {{ x }}.\n:::\n"))
    assert slide.words == '<p><span class="math inline">\\(a &lt; 1\\)</span></p>\n'
    assert (slide.minutes, slide.notes, slide.results) == ("3", "<p>Now 2.</p>\n", [])


def test_a_deck_borrows_a_cell_from_its_chapter(read):
    borrow = CELL('import gtlib as gt\nfrom_chapter("crowded = gt.Game")')
    (slide,) = read("# T\n" + borrow + "{{ crowded.shape }}")
    assert "(2, 3)" in slide.words and "<img" in slide.results[0][0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# T\n\n{{ v }}", "deck.md, line 3.*'v' is not defined"),
        ("# T\n" + CELL("7"), "line 2.*Put a number in the text"),
        ("# T\n" + CELL("from_chapter('no such words')"), "but 0 do"),
        ("# T\n:::{prf:theorem}\nA\n:::", "knows only"),
        ("# T\n```{figure} a.png\n```", "knows only"),
        ("# T\n:::{vote} ask-lost\n:::", "a vote on ask-lost, but"),
        ("Words\n# T", "must begin with its title"),
    ],
)
def test_a_faulty_deck_says_what_is_wrong(read, text, message):
    with pytest.raises(ExtensionError, match=message):
        read(text)


def test_a_vote_is_its_chapters_question_with_the_replies_as_notes(read, tmp_path):
    shutil.copy(BOOK / "chapters/01-strategic-form.ipynb", tmp_path / "chapters/deck.ipynb")
    question = Lesson("01-strategic-form").questions["ask-1-plans"]
    (slide,) = read("# T\n:::{notes} 4\nVote.\n:::\n:::{vote} ask-1-plans\n:::\n")
    items = re.findall(r"<li(.*?)>(.*?)</li>", slide.words)
    assert [(words, "right" in look) for look, words in items] == [
        (option.words, option.is_right) for option in question.options
    ]
    assert slide.minutes == "4" and slide.notes.count("<p>") == 1 + len(items)


def test_stars_come_by_rows_and_then_by_columns():
    shown = [frame.text().split()[-2:] for frame in frames.stars([[1, 2], [4, 3]])]
    assert shown == [["4", "3"], ["4", "★3"], ["4★", "[★3★]"]]


def test_an_envelope_comes_a_line_at_a_time_and_its_value_last():
    graph = gt.envelope([[2, 3, 1, 5], [4, 1, 6, 0]])
    drawings = [frame.drawing for frame in frames.lines(graph)]
    assert [len(x.named_lines(x.panels[0])) for x in drawings] == [1, 2, 3, 4, 4, 4]
    assert ["5/7" in x.panels[0].x.ticks.values() for x in drawings] == [False] * 5 + [True]
    assert len({x.panels[0].y.limits for x in drawings}) == 1


def test_a_picture_is_included_or_missed_with_its_line(read, tmp_path):
    deck = "# Trees\n\n![A tree](tree.svg)\n"
    with pytest.raises(ExtensionError, match=r"line 3: there is no picture 'tree\.svg'"):
        read(deck)
    (tmp_path / "slides/tree.svg").write_text("<svg/>")
    assert 'src="data:image/svg+xml;base64,PHN2Zy8+" alt="A tree"' in read(deck)[0].words
