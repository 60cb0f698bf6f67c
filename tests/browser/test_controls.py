"""No ordinary action misleads the reader: Back, a double tap, a passing mouse, a scroll."""

import re
from functools import partial
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

import gtlib as gt
from tests.browser.explorer_readers import press, readout, said
from tests.conftest import BOTH_WAYS
from tests.poker.members import THREE, TWO, always

ODD_OR_EVEN = gt.games.odd_or_even()
WIDE = gt.Game([[2, 3, 1, 5], [4, 1, 6, 0]])  # its envelope is highest at p = 5/7
COUPLE = gt.Bimatrix([[5, 0], [0, 2]], [[2, 0], [0, 5]])  # an equilibrium at p = 5/7, q = 2/7
PHONE = {"width": 375, "height": 700}

EXPLORERS = {
    "average": lambda: gt.explore(gt.simulate(ODD_OR_EVEN, [0.5, 0.5], [0.7, 0.3], 1000, seed=1)),
    "bluffs": lambda: gt.explore(TWO),
    "curves": lambda: gt.explore(COUPLE),
    "dominance": lambda: gt.explore(WIDE, "dominance"),
    "envelope": lambda: gt.explore(WIDE, "envelope"),
    "family": lambda: gt.explore(THREE),
    "hats": lambda: gt.explore(gt.puzzles.hats(2, 3)),
    "learning": lambda: gt.explore(gt.games.paper_scissors_rock(), "learning", rounds=50),
    "minimax": lambda: gt.explore(WIDE, "minimax"),
    "mix": lambda: gt.explore(WIDE, "mix"),
    "penalties": lambda: gt.explore(gt.games.penalty_kicks(), "penalties", seed=1),
    "play": lambda: gt.play(ODD_OR_EVEN, seed=1),
    "poker": lambda: gt.play(TWO, seed=1),
    "stars": lambda: gt.explore(WIDE, "stars"),
    "steps": lambda: gt.explore(WIDE, "steps"),
}
CHARTS = ["average", "curves", "envelope", "family"]

SETTINGS = (
    """all => all.map((input) => (input.type === "checkbox" ? input.checked : input.value))"""
)
CHANGE = """all => all.forEach((input) => {
    if (input.type === "checkbox") return input.click();
    if (input.type === "range") input.value = input.value === "1" ? 2 : 1;
    else input.selectedIndex = (input.selectedIndex + 1) % input.length;
    for (const name of ["input", "change"]) input.dispatchEvent(new Event(name, {bubbles: true}));
})"""

# An ordinary box, last on the page. Once it is ticked again, the browser has restored its forms.
WITNESS = """addEventListener("DOMContentLoaded", () => {
    document.body.insertAdjacentHTML("beforeend", '<input type="checkbox" id="witness" name="w">');
})"""

# What VS Code's notebook renderer does with an HTML output.
VS_CODE = """html => {
    const output = document.querySelector("main").appendChild(document.createElement("div"));
    output.innerHTML = html;
    for (const {text} of output.querySelectorAll("script")) {
        output.appendChild(Object.assign(document.createElement("script"), {text})).remove();
    }
}"""


@pytest.fixture(scope="module")
def explorers():
    return {name: make() for name, make in EXPLORERS.items()}


@pytest.fixture
def show(show, address):
    return partial(show, address=address)


@pytest.fixture
def phone(show, page):
    """An explorer on a small screen, with room to scroll."""

    def phone(explorer):
        page.set_viewport_size(PHONE)
        show(explorer).add_style_tag(content="main { padding-bottom: 200vh }")
        return page

    return phone


def state(page):
    """Where the controls stand, and what the explorers say."""
    settings = page.locator(".gt-live :is(input, select)").evaluate_all(SETTINGS)
    return settings, page.locator(".gt-live").all_text_contents()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, start, by):
    touch = partial(page.context.new_cdp_session(page).send, "Input.dispatchTouchEvent")
    for k in range(9):
        point = {"x": start[0] + by[0] * k / 8, "y": start[1] + by[1] * k / 8}
        touch({"type": "touchMove" if k else "touchStart", "touchPoints": [point]})
    touch({"type": "touchEnd", "touchPoints": []})


def mixes(page):
    return page.locator(".gt-slider b").all_text_contents()


def assert_back_starts_afresh(page, elsewhere):
    """Playwright keeps no page alive, so Back loads it again and then restores its forms."""
    fresh = state(page)
    page.locator("#witness").evaluate("box => box.click()")
    page.locator(".gt-live :is(input, select)").evaluate_all(CHANGE)
    assert state(page)[0] != fresh[0]
    page.goto(elsewhere)
    page.go_back()
    expect(page.locator("#witness")).to_be_checked()
    assert state(page) == fresh


@BOTH_WAYS
def test_after_back_every_control_agrees_with_its_explorer(
    page, show, address, explorers, tmp_path
):
    page.add_init_script(WITNESS)
    elsewhere = tmp_path / "elsewhere.html"
    elsewhere.write_text("<title>Elsewhere</title>")
    assert_back_starts_afresh(show(*explorers.values()), address(elsewhere))


@BOTH_WAYS
def test_back_to_a_chapter(page, site, address):
    page.add_init_script(WITNESS)
    page.goto(address(next(site.glob("book/chapters/03-*.html"))))
    assert_back_starts_afresh(page, address(site / "search.html"))


@pytest.mark.parametrize("twice", ["tap", "click", "key"])
def test_checking_twice_does_not_fold(phone, twice):
    page = phone(gt.play(TWO, opponents={"bold": always(TWO, 1)}, seed=1))
    at = centre(page.get_by_role("button", name="Check"))
    if twice == "click":
        page.mouse.dblclick(*at)
    elif twice == "tap":
        page.touchscreen.tap(*at)
        page.touchscreen.tap(*at)
    else:
        press(page, "Check")
        page.keyboard.press("Enter")
    assert page.locator(".gt-did").all_text_contents() == ["check", "bet"]
    page.get_by_role("button", name="Fold").tap()
    assert (readout(page, "Hands"), readout(page, "Your chips")) == ("1", "−1")


@pytest.mark.parametrize("name", ["play", "penalties"])
def test_start_again_never_slides_under_a_finger(show, page, explorers, name):
    page.set_viewport_size({"width": 330, "height": 1400})  # a phone, less the site's margins
    show(explorers[name])
    under = """buttons => [...buttons, ...buttons].flatMap((button) => {
        if (button.textContent === "Start again") return button.click() ?? [];
        const {x, y, width, height} = button.getBoundingClientRect();
        button.click();
        return [y + 1, y + height - 1].map((y) => document.elementFromPoint(x + width / 2, y));
    }).filter((node) => node.matches("button")).map((node) => node.textContent)"""
    names = page.get_by_role("button").evaluate_all(under)
    assert names
    assert "Start again" not in names


def test_a_double_click_on_play_does_not_pause(page, show, explorers):
    page.clock.install()
    show(explorers["learning"])
    page.get_by_role("button", name="Play").dblclick()
    page.wait_for_function("document.querySelector('input').value > 1", timeout=10_000)
    press(page, "Pause")
    paused = state(page)
    page.clock.run_for(5000)
    assert state(page) == paused


@pytest.mark.parametrize(
    ("name", "move", "count", "total"),
    [("play", "Play two", "Rounds", "Your total"), ("poker", "Bet", "Hands", "Your chips")],
)
def test_each_opponent_keeps_its_own_score(show, explorers, name, move, count, total):
    page = show(explorers[name])
    menu = page.get_by_label("Opponent", exact=True)
    first = menu.evaluate("menu => menu.selectedIndex")
    press(page, move)
    score = readout(page, total)
    menu.select_option(index=int(not first))
    assert readout(page, count) == "0"
    assert f"is kept: {score} after" in said(page)
    menu.select_option(index=first)
    assert (readout(page, count), readout(page, total)) == ("1", score)
    press(page, "Start again")
    assert readout(page, count) == "0"
    assert f"ended at {score} after" in said(page)


def test_starting_the_penalties_again_gives_the_final_score(show, explorers):
    page = show(explorers["penalties"])
    press(page, "Take 100 kicks")
    goals = readout(page, "Scored").removesuffix(".0%")
    press(page, "Start again")
    assert f"{goals} scored from 100" in said(page)


@pytest.mark.parametrize("name", CHARTS)
def test_only_a_press_that_begins_on_a_chart_changes_it(show, explorers, name):
    page = show(explorers[name])
    before, (x, y) = state(page), centre(page.locator(".gt-chart"))
    for button in (None, "left"):  # passing over, and then selecting text
        page.mouse.move(1000, y)
        if button:
            page.mouse.down(button=button)
        page.mouse.move(x - 90, y, steps=4)
        page.mouse.move(1000, y)
        page.mouse.up()
        assert state(page) == before
    page.mouse.click(x - 90, y, button="right")
    page.mouse.move(1000, y)
    assert state(page) == before
    page.mouse.click(x - 90, y)
    clicked = state(page)
    page.mouse.move(x, y)
    page.mouse.move(1000, y)
    assert state(page) == clicked != before


@pytest.mark.parametrize("name", CHARTS)
def test_a_finger_scrolls_past_a_chart_and_drags_across_it(phone, explorers, name):
    page = phone(explorers[name])
    before, (x, y) = state(page), centre(page.locator(".gt-chart"))
    swipe(page, (x + 30, y), (-70, 5))
    dragged = state(page)
    assert dragged != before
    swipe(page, (x + 70, y + 60), (20, -150))
    page.wait_for_function("scrollY > 0", timeout=5000)
    assert state(page) == dragged


def test_a_finger_scrolls_past_a_slider(phone, explorers):
    page = phone(explorers["envelope"])
    before, (x, y) = state(page), centre(page.get_by_role("slider"))
    swipe(page, (x + 90, y), (5, -150))
    page.wait_for_function("scrollY > 0", timeout=5000)
    assert state(page) == before


def test_a_finger_drags_the_ring_up(phone, explorers):
    page = phone(explorers["curves"])
    p, _ = mixes(page)
    swipe(page, centre(page.locator("circle[r='10']")), (0, -100))
    assert (mixes(page), page.evaluate("scrollY")) == ([p, "1"], 0)


@pytest.mark.parametrize(
    ("name", "corner", "ring"),
    [("mix", ["5/7"], 9), ("envelope", ["5/7"], 9), ("curves", ["5/7", "2/7"], 10)],
)
def test_a_tap_near_a_corner_lands_on_it(phone, explorers, name, corner, ring):
    page = phone(explorers[name])
    sliders = page.get_by_role("slider").all()
    for slider, text in zip(sliders, corner, strict=True):
        slider.press("Home")
        while slider.get_attribute("aria-valuetext") != text:
            slider.press("ArrowRight")
    x, y = centre(page.locator(f"circle[r='{ring}']"))
    for miss in (-9, 9):
        sliders[0].press("Home")
        page.touchscreen.tap(x + miss, y + miss)
        assert mixes(page) == corner


def test_every_explorer_mounts_in_vs_code(show, explorers):
    outputs = [explorer.html() for explorer in (*explorers.values(), explorers["mix"])]
    expected = state(show(*explorers.values(), explorers["mix"]))
    page = show()
    page.evaluate(VS_CODE, outputs[0])
    page.evaluate(VS_CODE, "".join(outputs[1:]))
    assert page.locator(".gt-ready > .gt-live").count() == len(outputs)
    assert state(page) == expected


def test_a_drag_selects_no_text_in_safari(show, explorers):
    # Safari knows the property only by its prefixed name.
    html = re.sub(r"(?<!-)user-select:[^;]*;", "", explorers["mix"].html())
    page = show(SimpleNamespace(_repr_html_=lambda: html))
    assert (
        page.locator(".gt-chart").evaluate("chart => getComputedStyle(chart).userSelect") == "none"
    )
