"""Every page of the built site, as a reader meets it: from disk, with no network."""

import re
from pathlib import Path

import nbformat
import pytest
import yaml
from playwright.sync_api import expect

from tests.browser.accessibility import serious_faults
from tests.browser.explorer_readers import explored, read
from tests.conftest import static_host

ROOT = Path(__file__).parents[2]
CONTENTS = yaml.safe_load((ROOT / "_toc.yml").read_text())
PAGES = [CONTENTS["root"], *(c["file"] for part in CONTENTS["parts"] for c in part["chapters"])]
CHAPTERS = {x: int(Path(x).name[:2]) for x in PAGES if x.startswith("book/chapters/")}
LAST_OF_PART_ONE = 7  # the later explorers have files of their own
PHONE, DESKTOP = 375, 1280

UNFOLD = (
    "document.querySelectorAll('.toggle-hidden').forEach(e => e.classList.remove('toggle-hidden'))"
)
# Most of a page's elements draw its formulas, and hold no text or control for axe to look at.
# Each formula but the first is emptied, and keeps its size.
EMPTY_FORMULAS = """() => {
    const formulas = [...document.querySelectorAll('mjx-math')].slice(1);
    const sizes = formulas.map(x => x.getBoundingClientRect());
    formulas.forEach((x, k) => {
        Object.assign(x.style, {width: `${sizes[k].width}px`, height: `${sizes[k].height}px`});
        x.replaceChildren();
        x.nextElementSibling?.replaceChildren();
    });
}"""
# The theme slides its sidebars and fades its colours.
SETTLE = """async () => {
    do {
        document.getAnimations().forEach(x => x.finish());
        await new Promise(requestAnimationFrame);
    } while (document.getAnimations().length);
}"""
OUT_OF_REACH = """() => {
    const isCut = (node) => {
        const {left, right} = node.getBoundingClientRect();
        for (let box = node.parentElement; box !== document.body; box = box.parentElement) {
            const {overflowX} = getComputedStyle(box), edges = box.getBoundingClientRect();
            if (/auto|scroll/.test(overflowX)) return false;
            const isPast = left < edges.left - 1 || right > edges.right + 1;
            if (overflowX !== 'visible' && isPast) return true;
        }
        return left < -1 || right > innerWidth + 1;
    };
    return [...document.querySelectorAll('article :is(mjx-math, table, img, p)')]
        .filter(node => node.checkVisibility() && node.offsetWidth && isCut(node))
        .map(node => node.closest('p, div').textContent.slice(0, 80));
}"""
PROSE = """() => {
    const copy = document.querySelector('article').cloneNode(true);
    copy.querySelectorAll('pre, code, script, mjx-container, .cell, .sig').forEach(e => e.remove());
    return copy.textContent;
}"""


def visit(page, site, name):
    missing = []
    page.on("requestfailed", lambda request: missing.append(request.url))
    page.goto((site / f"{name}.html").as_uri())
    page.evaluate(
        "window.MathJax?.startup?.promise?.then(() => document.fonts.ready).then(() => 0)"
    )
    page.evaluate(UNFOLD)
    assert missing == []


def assert_fits(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.evaluate(SETTLE)
    assert page.evaluate(OUT_OF_REACH) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def assert_accessible(page, theme):
    page.emulate_media(color_scheme=theme)
    expect(page.locator("html")).to_have_attribute("data-theme", theme)
    page.evaluate(SETTLE)
    assert serious_faults(page) == [], theme


@pytest.mark.parametrize("name", [*PAGES, "search"])
def test_a_page_is_typeset_and_accessible_and_fits_and_works(page, site, name):
    """Typesetting takes seconds, so one visit serves a dark phone and then a light desktop."""
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": PHONE, "height": 800})
    visit(page, site, name)
    if name in PAGES:
        assert_fully_typeset(page)
    assert_fits(page, PHONE)
    page.evaluate(EMPTY_FORMULAS)
    assert_accessible(page, "dark")
    assert_fits(page, DESKTOP)
    assert_accessible(page, "light")
    if chapter := CHAPTERS.get(name):
        assert_each_solution_has_a_button(page, chapter)
    if chapter and chapter <= LAST_OF_PART_ONE:
        assert_each_explorer_gives_gtlibs_numbers(page, site, name)


def test_the_sidebars_are_accessible_in_the_dark_too(page, site):
    visit(page, site, "book/reference/probability")
    assert_accessible(page, "dark")


@pytest.mark.parametrize(
    ("width", "style"),
    [
        (DESKTOP, "@media (min-width: 1000px) { article > section { min-width: 1100px } }"),
        (PHONE, "article mjx-math { width: 600px } article * { overflow: hidden !important }"),
    ],
)
def test_what_does_not_fit_is_found_after_a_resize(page, site, width, style):
    page.set_viewport_size({"width": PHONE, "height": 800})
    visit(page, site, "book/reference/probability")
    page.add_style_tag(content=style)
    with pytest.raises(AssertionError):
        assert_fits(page, width)


def assert_each_explorer_gives_gtlibs_numbers(page, site, name):
    calls, explorers = explored(ROOT / f"{name}.ipynb"), page.locator(".gt-explorer").all()
    assert len(explorers) == len(calls) > 0
    for explorer, (subject, options) in zip(explorers, calls, strict=True):
        read(explorer, subject, **options)
    assert "jupyter.widget" not in (site / f"{name}.html").read_text(encoding="utf-8")


def assert_each_solution_has_a_button(page, chapter):
    bars = page.locator(".solution > .admonition-title")
    assert bars.count() == page.locator(".exercise").count() > 0
    for k, bar in enumerate(bars.all(), 1):
        name = re.compile(f"^Solution to Exercise {chapter}.{k} ")
        assert bar.get_by_role("button", name=name).count() == 1
    # sphinx-togglebutton mistakes a click on any other element, such as a link or a formula.
    assert bars.locator("> :not(button)").count() == 0


def assert_fully_typeset(page):
    assert page.locator(".math:not(:has(mjx-container))").count() == 0
    assert page.locator("mjx-merror, mjx-mtext[style*='red']").count() == 0
    prose = page.evaluate(PROSE)
    assert [raw for raw in (":::", "\\frac", "\\(", "{prf:", "{cite", "**") if raw in prose] == []
    for alt in page.eval_on_selector_all("article img", "images => images.map(i => i.alt)"):
        assert len(alt.split()) >= 8, alt
    assert page.locator("article figure:not(:has(figcaption))").count() == 0


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_search_finds_a_chapter(page, site, width):
    page.set_viewport_size({"width": width, "height": 800})
    visit(page, site, "book/index")
    page.locator(".search-button__button:visible").last.click()
    page.keyboard.type("Bismarck\n")
    page.locator("#search-results a[href*='02-dominance']").first.click()
    assert "Dominance" in page.title()


def test_a_static_host_serves_the_site_from_a_subfolder_with_its_notebooks(page, site):
    with static_host(site.parent) as host:
        page.goto(f"{host}/{site.name}/")
        page.locator("article a[href*='chapters/01-']").first.click()
        page.get_by_role("button", name="Download this page").click()
        with page.expect_download() as download:
            page.locator("a.btn-download-source-button").first.click()
        notebook = nbformat.read(download.value.path(), as_version=4)
    assert any("gt.play" in cell.source for cell in notebook.cells)


@pytest.mark.parametrize(
    "last",
    [
        '<p style="color: #bbb">Pale ink</p>',
        '<div style="background: #333"><p>A dark ground</p></div>',
        '<div style="opacity: 0.2"><p>Faded</p></div>',
        '<p style="color: #888">Too small for this grey</p>',
    ],
)
def test_one_faint_text_is_found_after_others_have_passed(page, last):
    passing = '<p>Plain</p><p style="color: #888; font-size: 2em">Large</p>'
    unseen = '<p hidden style="color: #bbb">Hidden</p><p style="color: #bbb">→</p>'
    page.set_content(f"<main>{passing * 3}{unseen}{last}</main>")
    ((rule, html, _),) = serious_faults(page, "main")
    assert rule == "color-contrast" and html in last
