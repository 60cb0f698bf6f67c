"""What a reader does on a page."""

import re
from pathlib import Path

import nbformat
from playwright.sync_api import expect

from gtcourse.sheets.solutions import right_answer
from gtlib.files.disk import MAX_BYTES

SOLVER = "book/reference/solve-your-own-game.html"


CHAPTERS = sorted((Path(__file__).parents[2] / "book" / "chapters").glob("*.ipynb"))


PATIENCE = 120_000  # milliseconds, for a busy machine


def soon(locator, words):
    expect(locator).to_contain_text(words, timeout=PATIENCE)


def press(place, name):
    place.get_by_role("button", name=name, exact=True).press("Enter")


def field(page, name):
    return page.get_by_label(name, exact=True)


def answers(paper, key):
    """A right answer, as it is typed in the boxes."""
    answer = right_answer(paper.sheet.find(key), paper)
    return [re.sub(r"[]['\"]", "", str(part)) for part in answer.values()]


def type_in(page, first, texts):
    first.focus()
    for k, text in enumerate(texts):
        page.keyboard.type(text)
        page.keyboard.press("Tab" if texts[k + 1 :] else "Enter")


def start(page, student):
    field(page, "Your ID").fill(student)
    page.keyboard.press("Enter")
    soon(page.locator(".gt-desk"), f"These games are for {student}.")


def hand_in(page, folder):
    with page.expect_download(timeout=PATIENCE) as download:
        press(page, "Hand in")
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    nbformat.validate(nbformat.read(path, 4))
    return path


def too_large(folder):
    """A file one byte past the limit, which takes no room on disk."""
    with (path := folder / "huge.ipynb").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    return path
