"""The built decks, as a lecturer uses them."""

import io
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.deck_checks import FAULTS, faults_by_slide
from tests.conftest import BOTH_WAYS, SERVED

DECKS = sorted(x.stem for x in (Path(__file__).parents[2] / "book/slides").glob("*.md"))
GRAPHICAL = "06-graphical-method"


@pytest.fixture
def deck(page, site):
    """Open a deck on a projector, perhaps at the first slide that has some element."""

    def deck(name=GRAPHICAL, having="h1", address=Path.as_uri):
        page.set_viewport_size({"width": 1280, "height": 720})
        page.goto(address(site / f"slides/{name}.html"))
        page.wait_for_function("Reveal.isReady()")
        go = "(x) => Reveal.slide(Reveal.getSlides().findIndex((slide) => slide.querySelector(x)))"
        page.evaluate(go, having)
        return page.locator("section.present")

    return deck


def place(page):
    return page.evaluate("Reveal.getIndices().h")


@pytest.mark.parametrize("name", DECKS)
def test_every_slide_fits_the_screen_and_the_handout(page, deck, name):
    deck(name)
    slides = list(faults_by_slide(page))
    assert not [slide for slide in slides if slide[1]]
    explorers = page.locator(".gt-explorer").count()
    assert page.locator(".gt-ready").count() == explorers > 0
    handout = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True)))
    assert 0 <= len(handout.pages) - len(slides) <= explorers  # whose working may run over


@pytest.mark.parametrize(
    ("planted", "fault"),
    [
        ("<p>A line</p>" * 12, "too tall"),
        (f"<p>{'m' * 60}</p>", "the words are too wide"),
        (r"\(\frac{1}\)", "a formula is broken"),
        (r"\(\nosuchcommand\)", "a formula is broken"),
    ],
)
def test_a_planted_fault_is_found(page, deck, planted, fault):
    words = deck(having=".results + .words").locator(".words")
    page.evaluate("MathJax.startup.promise")
    words.evaluate(
        "(x, html) => { x.innerHTML = html; return MathJax.typesetPromise([x]) }", planted
    )
    assert fault in words.evaluate(f"(x) => ({FAULTS})(x.closest('.slide'))")


@pytest.mark.parametrize("name", ["02-dominance", "03-common-knowledge"])
def test_an_explorer_that_gives_reasons_still_fits_once_it_is_used(deck, name):
    slide = deck(name, having=".gt-live")
    for _ in range(2):
        slide.locator("button.gt-primary").click()
        assert not slide.locator(".slide").evaluate(FAULTS)


@SERVED
def test_a_chapter_and_its_deck_link_to_each_other(page, site, address):
    page.goto(address(site / f"book/chapters/{GRAPHICAL}.html"))
    page.get_by_role("link", name="Slides for this chapter").click()
    page.wait_for_function("window.Reveal?.isReady()")
    page.get_by_role("link", name="Second class").click()
    expect(page.locator("section.present h2")).to_have_text("Second class")
    page.wait_for_url("**#/15")
    page.reload()
    expect(page.locator("section.present h2")).to_have_text("Second class")
    page.keyboard.press("Home")
    page.get_by_role("link", name="The chapter").click()
    page.wait_for_url(f"**/chapters/{GRAPHICAL}.html")


@pytest.mark.parametrize("width", [800, 1920])
def test_a_click_on_a_scaled_chart_lands_where_it_was_aimed(page, deck, width):
    slide = deck(having=".gt-chart")
    page.set_viewport_size({"width": width, "height": width * 9 // 16})
    page.wait_for_function(f"Math.abs(Reveal.getScale() - {width / 960}) < 0.01")
    for p in ("1/4", "3/4"):
        tick = slide.locator(".gt-chart text", has_text=p).bounding_box()
        page.mouse.click(tick["x"] + tick["width"] / 2, tick["y"] - 60)
        expect(slide.get_by_role("slider")).to_have_attribute("aria-valuetext", p)


def test_a_slider_keeps_the_arrows_but_never_the_clicker(page, deck):
    slider = deck(having=".gt-slider").get_by_role("slider")
    start, before = place(page), slider.input_value()
    slider.press("ArrowRight")
    moved = slider.input_value()
    assert place(page) == start and moved != before
    page.keyboard.press("PageDown")
    assert place(page) == start + 1
    page.keyboard.press("PageUp")
    assert slider.input_value() == moved
    slider.click()
    page.keyboard.press("ArrowRight")
    assert place(page) == start + 1


def test_each_click_shows_one_more_step_with_its_frame(page, deck):
    slide = deck("02-dominance", having="section:has(del) .words ol")
    for step, struck in enumerate([0, 3, 6, 8, 10, 11]):
        expect(slide.locator("li:visible")).to_have_count(step)
        expect(slide.locator("table:visible")).to_have_count(1)
        expect(slide.locator("del:visible")).to_have_count(struck)
        page.keyboard.press("PageDown")


def test_a_vote_hides_its_answer_until_the_click(page, deck):
    options = deck(having=".vote").locator(".vote li:visible")
    looks = "(all) => new Set(all.map((x) => getComputedStyle(x).borderColor)).size"
    assert (options.count(), options.evaluate_all(looks)) == (4, 1)
    page.keyboard.press("PageDown")
    assert (options.count(), options.evaluate_all(looks)) == (4, 2)


@BOTH_WAYS
def test_the_notes_open_in_their_own_window(page, deck, address):
    notes = deck(having=".notes", address=address).locator(".notes")
    expect(notes).to_be_hidden()
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    shown = popup.value.locator(".speaker-controls-notes")
    expect(shown).to_contain_text(notes.locator("p").last.text_content(), timeout=15_000)


def test_the_clicker_works_in_the_notes_window(page, deck):
    deck()
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    notes = popup.value
    expect(notes.locator("#connection-status")).to_be_hidden(timeout=15_000)
    expect(notes.frame_locator("#current-slide iframe").locator(".reveal.ready")).to_be_visible()
    notes.keyboard.press("PageDown")
    page.wait_for_function("Reveal.getIndices().h === 1")


def printed(page):
    handout = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True)))
    return [sheet.extract_text() for sheet in handout.pages]


def test_the_overview_prints_as_the_slides_do(page, deck):
    deck()
    page.evaluate("MathJax.startup.promise.then(() => document.fonts.ready).then(() => 0)")
    usual = printed(page)
    assert "p = 7/12" in "".join(usual)  # a formula on a slide that hasn't been shown
    page.keyboard.press("Escape")
    page.wait_for_function("Reveal.isOverview()")
    assert printed(page) == usual


def test_a_tree_to_play_prints_no_list_of_nodes(page, deck):
    deck("14-game-trees")
    assert page.locator("[data-explorer=tree]").count() > 0
    assert page.locator("[data-explorer=tree] .gt-fallback :is(table, pre, ul)").count() == 0
