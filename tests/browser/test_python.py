"""gtlib in the browser: the solver, the labs and the front page. Each start takes seconds."""

import random
import re

import pytest
from playwright.sync_api import expect

import gtlib as gt
from gtlib.views.links import address as solver_address
from tests.browser.accessibility import serious_faults
from tests.browser.acting import CHAPTERS, PATIENCE, SOLVER, press, soon
from tests.browser.page_scripts import script_with
from tests.conftest import SERVED


@SERVED
def test_the_solver_by_keyboard_on_a_phone(page, site, address):
    page.set_viewport_size({"width": 375, "height": 800})
    fetched = []
    page.on("request", lambda request: fetched.append(request.url[:200]))
    page.goto(address(site / SOLVER))
    assert not [url for url in fetched if "pyodide" in url or "gtlib.js" in url]
    lab, results = page.locator(".gt-lab"), page.locator(".gt-lab-results")

    press(lab, "Solve")
    soon(lab, "Starting Python")
    press(lab, "Stop")
    soon(lab, "Stopped.")

    # Typing goes on while Python starts, and none of it is lost.
    lab.get_by_label("Row 1, column 1").focus()
    for key in ["ControlOrMeta+a", "5", "Tab", "0", "Tab", "Tab", "0", "Tab", "1"]:
        page.keyboard.press(key)
    press(lab, "Solve")
    soon(results, "Value: 5/6")
    assert results.locator(".gt-explorer > .gt-live").count() == 2
    assert results.locator("figure img").first.is_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert serious_faults(page) == []

    doubtful = "Fingers,<img src=x>,two\n1,-2,3\n2,3,-4"
    lab.get_by_label("Paste a table").fill(doubtful)
    press(lab, "Solve")
    soon(lab.locator(".gt-message:visible"), "labels or payoffs?")
    expect(lab.get_by_label("Paste a table")).to_have_value(doubtful)
    expect(results).to_be_empty()
    lab.get_by_label("Labels").select_option(index=1)
    press(lab, "Solve")
    soon(results, "Value: 1/12")
    soon(results, "<img src=x>")
    assert page.locator("img[src=x]").count() == 0
    page.go_back()
    soon(results, "Value: 5/6")

    chance = random.Random(1)
    game = gt.Game([[chance.randint(-9, 9) for _ in range(30)] for _ in range(30)])
    page.goto(f"{address(site / SOLVER)}#{solver_address(game)}")
    page.reload()  # as if a lecturer had sent the link
    soon(results, game.written(gt.solve(game).value))
    press(lab, "Add a row")
    soon(lab, "room for 30 rows")
    lab.get_by_label("Row 2, column 30").fill("xx")
    soon(lab, "Row 2, column 30: 'xx' is not a number")
    expect(lab.locator(".gt-message:visible")).to_be_in_viewport()
    expect(lab.get_by_label("Row 2, column 30")).to_be_focused()


def test_a_chapters_matrices_link_to_the_solver_and_an_assignments_do_not(page, site):
    def linked(name):
        page.goto((site / f"book/{name}.html").as_uri())
        return page.eval_on_selector_all(".gt-solve a", "links => links.map(a => a.href)")

    assert linked("assignments/assignment-7") == []
    links = linked("chapters/02-dominance")
    timid = gt.Game([[2, 0], [0, 2], ["9/10", "9/10"]])
    formula = gt.Game([[3, -1, 4], [1, 2, 5], [0, 1, 6]])
    for game in (timid, formula, gt.games.bismarck_sea()):
        assert f"{(site / SOLVER).as_uri()}#{solver_address(game)}" in links


def test_every_lab_answers_as_it_does_in_a_notebook(page, site, address, tmp_path):
    """One Python serves them all: each chapter's labs are moved onto one page."""
    built = [site / "book" / "chapters" / f"{chapter.stem}.html" for chapter in CHAPTERS]
    pages = "".join(path.read_text(encoding="utf-8") for path in built)
    labs = re.findall(r'<div class="gt-lab" .*?</div>', pages)
    assert len(labs) == sum(x.read_text(encoding="utf-8").count("gt.lab(") for x in CHAPTERS)
    page.set_viewport_size({"width": 375, "height": 800})
    page.goto(address(built[0]))
    page.add_script_tag(url=address(script_with(tmp_path, ["labs/lab.js"])))
    for html in sorted(labs, key=lambda html: "b21" in html):  # that one last, to type in
        page.evaluate(
            """html => {
                document.querySelector(".gt-lab").outerHTML = html;
                const lab = new LabForm(document.querySelector(".gt-lab"));
                lab.results.replaceChildren();
                lab.touch("");
            }""",
            html,
        )
        page.wait_for_selector(".gt-lab-results[aria-busy=false]", timeout=PATIENCE)
        theirs, ours = page.evaluate(
            """() => {
                const { results } = JSON.parse(document.querySelector(".gt-lab").dataset.lab).first;
                const built = document.createRange().createContextualFragment(results);
                return [built.textContent, document.querySelector(".gt-lab-results").textContent];
            }"""
        )
        assert ours == theirs != ""
        assert page.evaluate("document.documentElement.scrollWidth") <= 375

    page.get_by_label("b21").fill("1/4")
    page.keyboard.press("Enter")
    soon(page.locator(".gt-lab-results"), "5/96")


@pytest.mark.parametrize("width", [375, 1280])
def test_the_front_page_opens_with_a_game_and_four_ways_in(page, site, address, width):
    page.set_viewport_size({"width": width, "height": 900})
    page.goto(address(site / "book/index.html"))
    move = page.locator(".gt-explorer .gt-live").get_by_role("button", name="one").first
    expect(move).to_be_in_viewport()
    move.press("Enter")
    expect(page.locator("[data-readout=Rounds]")).to_have_text("1")
    ways = page.locator(".gt-ways a")
    assert ways.locator("strong").all_inner_texts() == ["Read", "Solve", "Practise", "Teach"]
    expect(ways.last).to_be_in_viewport()
    ways.nth(1).press("Enter")
    expect(page.get_by_role("button", name="Solve", exact=True)).to_be_visible()
