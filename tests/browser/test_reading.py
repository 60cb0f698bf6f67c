"""What a reader clicks and is told on the built site."""

import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import gtlib as gt
from tests.browser.explorer_readers import press, said
from tests.conftest import BOTH_WAYS, SERVED

ROOT = Path(__file__).parents[2]

ENVELOPES = ".gt-explorer:has-text('The envelopes, question by question')"
UNFOLDED = "all => all.flatMap((one, k) => one.matches('.toggle-hidden') ? [] : [k])"
# One trip to the browser for a whole run of moves.
COMMENTARY = """(explorer, moves) => moves.map((move) => {
    explorer.querySelectorAll("button.gt-primary")[move].click();
    return explorer.querySelector("[role=status]").textContent;
})"""


@pytest.fixture
def visit(page, site, address):
    def visit(name):
        page.goto(address(site / "book" / f"{name}.html"))
        page.evaluate("window.MathJax?.startup?.promise?.then(() => 0)")
        return page

    return visit


@pytest.mark.parametrize("width", [375, 1280])
def test_a_click_anywhere_on_a_title_bar_unfolds_that_solution_alone(page, visit, width):
    page.set_viewport_size({"width": width, "height": 800})
    solutions = visit("chapters/04-saddle-points").locator(".solution")
    for k, share in enumerate([0.4, 0.02, 0.25, 0.96]):
        bar = solutions.nth(k).locator("> .admonition-title")
        place = {"x": share * bar.bounding_box()["width"], "y": 16}
        bar.click(position=place)
        assert solutions.evaluate_all(UNFOLDED) == [k]
        bar.tap(position=place)
        assert solutions.evaluate_all(UNFOLDED) == []
    page.get_by_role("button", name="Solution to Exercise 4.3").press("Enter")
    assert solutions.evaluate_all(UNFOLDED) == [2]


@pytest.mark.parametrize(
    "source",
    ["chapters/04-saddle-points.ipynb", "assignments/assignment-5.ipynb", "reference/glossary.md"],
)
@BOTH_WAYS
def test_the_download_button_saves_the_pages_file(visit, source):
    file = ROOT / "book" / source
    page = visit(source.removesuffix(file.suffix))
    page.get_by_role("button", name="Download this page").click()
    with page.expect_download(timeout=10_000) as download:
        page.get_by_role("link", name=file.suffix).click()
    assert download.value.suggested_filename == file.name
    assert download.value.path().read_bytes() == file.read_bytes()
    assert page.context.pages == [page]


def test_a_guess_gets_its_own_reply_by_tap_or_by_key(page, visit):
    page.set_viewport_size({"width": 375, "height": 800})
    question = visit("chapters/01-strategic-form").locator("#ask-1-plans")
    options, replies = question.locator("summary"), question.locator("details p:visible")
    looks = "all => new Set(all.map((x) => getComputedStyle(x).backgroundColor)).size"
    assert (replies.count(), question.locator("details").evaluate_all(looks)) == (0, 1)
    options.nth(1).tap()
    expect(replies).to_have_text([re.compile("^Those are her moves")])
    options.nth(3).press("Enter")
    expect(replies.last).to_contain_text("Yes.")
    assert question.locator("details").evaluate_all(looks) == 3
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


@SERVED
def test_a_figures_controls_are_small_and_both_work(page, visit):
    page.set_viewport_size({"width": 375, "height": 800})
    cell = visit("chapters/02-dominance").locator(".tag_hide-input:has(.gt-solve)").first
    code, solve = cell.locator("details.hide > summary"), cell.get_by_role("link", name="Solve")
    left, right = code.bounding_box(), solve.bounding_box()
    assert left["width"] < 80 and left["x"] + left["width"] <= right["x"]
    code.tap()
    expect(cell.get_by_role("button", name="Run")).to_be_visible()
    solve.tap()
    page.wait_for_url("**/solve-your-own-game.html#game=**")


def test_the_keeper_dives_the_way_that_she_says_she_expected(visit):
    explorer = visit("chapters/08-matching-pennies").locator("[data-explorer=penalties]")
    assert forecasts_are_answered(explorer, gt.games.penalty_kicks(), player=1)


@pytest.mark.parametrize("player", [1, 2])
def test_the_computer_answers_the_move_it_expected(page, address, tmp_path, player):
    game = gt.Game([[1, -1], [-1, 9]], ["A", "B"], ["C", "D"])
    file = tmp_path / "play.html"
    html = gt.play(game, player=player, seed=1)._repr_html_()
    file.write_text(f'<meta charset="utf-8">{html}', encoding="utf-8")
    page.goto(address(file))
    assert forecasts_are_answered(page.locator(".gt-explorer"), game, player)


def forecasts_are_answered(explorer, game, player):
    """Play at random, and check each forecast. Returns whether every move was forecast."""
    moves, labels = random.Random(1).choices((0, 1), k=600), game.labels(player)
    forecast = set()
    for move, words in zip(moves, explorer.evaluate(COMMENTARY, moves), strict=True):
        words = re.sub("Row |Column ", "", words)
        if told := re.search(r"had expected (.+)\.$|saw \w+ coming", words):
            expected = told[1] or labels[move]
            reply = re.search(r"(?:she dived|the computer) (.+?)[,.]", words)[1]
            best = gt.best_responses(game, **{"pq"[player - 1]: expected}).indices
            assert reply in [game.labels(3 - player)[k] for k in best], words
            forecast.add(expected)
    return forecast == set(labels)


def test_thinking_about_consent_tells_a_son_nothing_of_his_brothers_amount(visit):
    explorer = visit("chapters/03-common-knowledge").locator(ENVELOPES)
    explorer.get_by_label("needs his brother's yes").check()
    puzzle = gt.puzzles.envelopes(10_000, 1_000, consent=True)
    for stage in puzzle.stages:
        for son, deals in zip(puzzle.people, puzzle.rounds[0].possible, strict=True):
            explorer.get_by_label("Look through the eyes of").select_option(label=son)
            ringed = explorer.locator('[data-possible="true"]').all_text_contents()
            assert len(ringed) == 2 and set(ringed) == set(map(puzzle.name, deals))
            assert said(explorer).startswith(f"{stage.title}. {son} can't rule out")
            assert all(name in said(explorer) for name in ringed)
        press(explorer, "Next")


def test_a_spoken_answer_does_tell_him(visit):
    explorer = visit("chapters/03-common-knowledge").locator(ENVELOPES)
    for _ in range(4):
        press(explorer, "Next")
    explorer.get_by_label("Look through the eyes of").select_option(label="The first son")
    assert explorer.locator('[data-possible="true"]').all_text_contents() == ["(10,000; 1,000)"]
