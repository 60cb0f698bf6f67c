"""A chapter's code, run and changed on its page."""

import json
import re
from html import unescape

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.acting import CHAPTERS, PATIENCE, press, soon
from tests.browser.page_scripts import page_with
from tests.conftest import SERVED

CHAPTER = "book/chapters/06-graphical-method.html"
# So that a test presses Stop only once a loop has printed.
LISTEN = """
window.heard = "";
window.Worker = class extends Worker {
    constructor(...settings) {
        super(...settings);
        this.addEventListener("message", ({ data }) => (heard = (heard + data.said).slice(-200)));
    }
};
"""


def retype(page, cell, code):
    """Replace a cell's code, and run it."""
    if (button := cell.get_by_role("button", name="Edit")).is_visible():
        button.click()
    cell.get_by_label("Python code").press("ControlOrMeta+a")
    page.keyboard.insert_text(code)
    page.keyboard.press("Shift+Enter")


@SERVED
def test_a_reader_runs_changes_stops_and_resets(page, site, address):
    page.set_viewport_size({"width": 375, "height": 800})
    page.add_init_script(LISTEN)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url[:200]))
    page.goto(address(site / CHAPTER))
    unfolded = page.locator(".cell:not(.tag_hide-input)")
    first, later = unfolded.nth(0), unfolded.nth(2)
    expect(later.get_by_role("button", name="Run")).to_be_visible()
    assert not [url for url in fetched if re.search("pyodide|gtlib.js|codemirror", url)]
    stored = later.locator(".cell_output:visible").inner_text()

    press(later, "Run")
    soon(later, "Done.")
    expect(later.locator(".gt-cell-output")).to_be_visible()
    assert stored.split()[:9] == later.locator(".cell_output:visible").inner_text().split()[:9]
    assert not [url for url in fetched if "codemirror" in url]
    assert len(page.workers) == 1  # the one that judges the exercises has not started

    retype(page, later, 'print("<img src=x>")\ngt.explore(gt.Game([[5, 0], [0, 1]]), "mix")')
    soon(later.locator(".gt-cell-output"), "<img src=x>")
    expect(later.locator(".gt-cell-output .gt-live")).to_be_visible()
    retype(page, later, "gt.lab(gt.Game([[5, 0], [0, 1]]))")
    expect(later.locator(".gt-cell-output .gt-lab input").first).to_be_visible()

    retype(page, first, "x = 1\ny = x / 0")
    soon(first, "Line 2: ZeroDivisionError")
    expect(first.locator(".gt-marked-line")).to_have_text("y = x / 0")
    soon(later, "Code above has changed")
    press(later, "Run")
    soon(later, "Done.")
    retype(page, later, "y")
    soon(later, "needs y, from a cell above it that failed")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert serious_faults(page, ".cell:not(.tag_hide-input)") == []
    press(first, "Reset")

    retype(page, later, "1 / 0")
    soon(later, "Line 1: ZeroDivisionError")
    retype(page, later, "while True: print(1)")
    page.wait_for_function("heard.includes('too long')", timeout=PATIENCE)
    press(later, "Stop")
    soon(later.locator(".gt-cell-output"), "1\n1\n")
    soon(later, "Python was stopped in this cell.")
    expect(later).not_to_contain_text("ZeroDivisionError")
    retype(page, later, "gt.solve([[5, 0], [0, 1]]).value")
    soon(later.locator(".gt-cell-output"), "Fraction(5, 6)")

    fetched.clear()
    page.reload()
    soon(later.get_by_label("Python code"), "gt.solve([[5, 0]")
    soon(later, "not yet run")
    assert not [url for url in fetched if "pyodide" in url]
    press(later, "Reset")
    assert later.locator(".cell_output:visible").inner_text() == stored
    page.reload()
    expect(later.get_by_role("button", name="Edit")).to_be_visible()
    expect(page.locator(".gt-editor")).to_have_count(0)


def test_no_output_passes_for_that_of_code_which_did_not_give_it(page, site):
    page.add_init_script(LISTEN)
    page.goto((site / CHAPTER).as_uri())
    unfolded = page.locator(".cell:not(.tag_hide-input)")
    first, later = unfolded.nth(0), unfolded.nth(2)
    stored = later.locator(".cell_output:visible").inner_text().split()[:9]
    book = first.locator(".cell_input pre").inner_text()

    retype(page, first, f"{book}\nprint('so far')\nwhile True: pass")
    press(first, "Stop")
    drawn = page.locator(".cell", has=page.locator("img[src^='data:image/png']")).last
    expect(drawn.get_by_text("still from the book's own code")).to_be_visible()
    folded = page.locator(".cell.tag_hide-input", has_text="Run it now").last
    expect(folded.get_by_text("out of date")).to_be_visible()
    press(later, "Run")
    soon(later, "Starting Python")
    page.wait_for_function("heard.includes('so far')", timeout=PATIENCE)
    press(later, "Stop")
    soon(later, "Python was still in a cell above")
    soon(first.locator(".gt-cell-output"), "so far")

    retype(page, first, f"{book}\ngt.Game = None")
    soon(first, "Done.")
    press(first, "Reset")
    expect(page.locator(".gt-cell-warning:visible")).to_have_count(0)
    press(later, "Run")
    soon(later, "Done.")
    assert later.locator(".cell_output:visible").inner_text().split()[:9] == stored


def test_a_matplotlib_cell_says_why_it_cannot_run_and_an_assignment_runs_nothing(page, site):
    page.goto((site / CHAPTER).as_uri())
    drawn = page.locator(".cell", has=page.locator("img[src^='data:image/png']")).first
    drawn.locator("summary").click()
    expect(drawn.get_by_text("it draws with matplotlib")).to_be_visible()
    expect(drawn.get_by_role("button", name="Run")).to_have_count(0)
    page.goto((site / "book/assignments/assignment-6.html").as_uri())
    expect(page.locator("[data-cells], .gt-cell-bar")).to_have_count(0)


def stored_text(cell):
    return "".join(x.get("text") or x["data"]["text/plain"] for x in cell.outputs)


@pytest.fixture(scope="module")
def runner(browser, tmp_path_factory):
    """One page, whose Python serves every chapter."""
    page = browser.new_page()
    modules = ["python/python.js", "python/files.js"]
    page.goto(page_with(tmp_path_factory.mktemp("runner"), modules).as_uri())
    yield page
    page.close()


@pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.stem)
def test_every_cell_gives_the_notebooks_output_in_the_browser(runner, site, path):
    built = (site / f"book/chapters/{path.stem}.html").read_text(encoding="utf-8")
    cells = json.loads(unescape(re.search(r'data-cells="([^"]*)"', built)[1]))
    stored = [x for x in nbformat.read(path, as_version=4).cells if x.cell_type == "code"]
    assert [x["code"] for x in cells] == [x.source for x in stored]
    call = "cells => python.call('run cell', { cells, extras: Object.keys(EXTRAS) })"
    runner.evaluate(call, [{"code": ""}])  # forget the last chapter
    results = runner.evaluate(call, cells)["result"]
    assert [x for x in results if "error" in x] == []
    for cell, result, original in zip(cells, results, stored, strict=True):
        if cell["drawn"]:
            assert "hide-input" in original.metadata.get("tags", []), "Fold matplotlib's cells."
            continue
        # A notebook breaks a long list into lines, and ends no last value with one.
        ours = "".join(output["text"] for output in result["outputs"])
        assert "".join(ours.split()) == "".join(stored_text(original).split()), cell["code"]
