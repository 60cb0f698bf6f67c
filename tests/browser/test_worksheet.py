"""The worksheet in its four places, by keyboard and by touch, on a phone."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from gtcourse.handouts.page import write_page
from gtcourse.judge import claims
from gtcourse.judge.by_hand import judge
from gtcourse.sheets import book_sheet, checked_paper
from gtcourse.sheets.dealing import instance_of
from tests.browser.accessibility import serious_faults
from tests.browser.acting import PATIENCE, answers, field, hand_in, press, soon, start, type_in
from tests.grading.classroom import Course, table
from tests.trees.samples import HIDDEN

SOLVER = "book/reference/solve-your-own-game.html"


@pytest.fixture
def phone(page):
    page.set_viewport_size({"width": 375, "height": 800})
    page.set_default_timeout(PATIENCE)
    return page


def fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert serious_faults(page, ".gt-worksheet") == []


def tap(place, name):
    place.get_by_role("button", name=re.compile(f"^{name}$")).tap()


def has_steps(place, *states):
    steps = place.locator(".gt-record li")
    expect(steps).to_have_count(len(states), timeout=PATIENCE)
    for k, state in enumerate(states):
        expect(steps.nth(k)).to_have_attribute("data-state", state)


def enter(place, text):
    """Type wherever the worksheet has put the focus."""
    expect(place.locator("input:focus")).to_have_count(1, timeout=PATIENCE)
    place.page.keyboard.type(text)
    place.page.keyboard.press("Enter")


def other_step(sheet, name):
    sheet.get_by_text("Another kind of step").tap()
    tap(sheet, name)


def take(sheet, claim, line):
    """Take one of the hints' steps as a student would."""
    match claim:
        case claims.Remove(player, index, ((rival, _),)):
            side = "Row" if player == 1 else "Column"
            tap(sheet, f"Strike {side} {index + 1}")
            tap(sheet, f"By {side} {rival + 1}")
        case claims.Saddle((i, j)):
            tap(sheet, f".*saddle point at Row {i + 1}, Column {j + 1}")
            tap(sheet, "Yes, a saddle point")
        case claims.Keep(_, (first, second)):
            pair = rf"(Row|Column) {first + 1}\b[^;]* \w+ {second + 1}\b"
            sheet.get_by_role("button", name=re.compile(f"{pair}.*, near")).first.press("Enter")
            sheet.get_by_role("button", name=re.compile(f"^Where .*{pair}")).press("Enter")
        case _:
            expect(sheet.locator(".gt-tool input").first).to_be_visible()
            sheet.locator(".gt-tool input").first.fill(
                re.sub(r"^.*: |^equation |^\w+ = ", "", line)
            )
            press(sheet, "Take this step")  # two quick taps on one spot would be a double click


def test_assignment_7_earns_every_mark_with_no_marker(phone, tmp_path):
    """The worksheet has no hints here, but it leads the same way, and fills in the boxes."""
    page, course, ada = phone, Course(tmp_path), checked_paper(7, "ada")
    page.goto(write_page(book_sheet(7), tmp_path / "page").as_uri())
    start(page, "ada")
    counts = []
    for k, (key, problem) in enumerate(ada.sheet.problems.items()):
        sheet, task = page.locator(".gt-worksheet").nth(k), instance_of(problem, ada).task()
        lines, taken = [], 0
        while hints := judge(task, "\n".join(lines)).hints:
            lines.append(hints[-1].removeprefix("Next: "))
            claim = judge(task, "\n".join(lines)).steps[-1].claims[0]
            tool = sheet.locator(".gt-tool")
            if isinstance(claim, claims.Equation) and field(tool, "Value").count():
                # Three lines meet at the peak, so no one equation gives q. It is asked for whole.
                field(tool, "q").fill(answers(ada, key)[2])
                press(sheet, "Take this step")
                has_steps(sheet, *["right"] * (taken := taken + 1))
                break
            if not isinstance(claim, claims.Bound):
                take(sheet, claim, lines[-1])
                has_steps(sheet, *["right"] * (taken := taken + 1))
        expect(field(page, f"{key} value")).to_have_value(answers(ada, key)[0])
        counts.append(taken)
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    fits(page)
    page.reload()
    expect(page.locator(".gt-record li")).to_have_count(sum(counts), timeout=PATIENCE)
    path = hand_in(page, course.inbox)
    soon(page.locator(".gt-receipt"), "Nothing is blank.")
    course.grade()
    assert table(course.out / "marks.csv")[0]["score"] == "30"

    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Clear my work")
    soon(page.locator(".gt-assignment"), "has been cleared")
    page.locator(".gt-assignment > form [type=file]").set_input_files(path)
    expect(page.locator(".gt-record li")).to_have_count(sum(counts), timeout=PATIENCE)


def test_an_exercise_is_folded_and_stays_solved_and_practice_has_hints(phone, site):
    page, fetched = phone, []
    page.on("request", lambda request: fetched.append(request.url[:200]))
    page.goto((site / "book/chapters/06-graphical-method.html").as_uri())
    wide = page.locator("#ex-6-wide + .gt-exercise")
    type_in(page, field(page, "Exercise 6.2 value"), ["21/8", "5/8, 3/8", "0, 7/8, 1/8, 0"])
    soon(wide, "Solved.")
    wide.locator("summary").first.press("Enter")
    wide.get_by_role("textbox", name="Column 1").fill("5p")
    press(wide, "Take this step")
    has_steps(wide, "wrong")
    page.keyboard.press("Enter")
    expect(wide.get_by_role("textbox", name="Column 1")).to_have_value("5p")
    wide.get_by_role("textbox", name="Column 1").fill("6p")
    press(wide, "Take this step")
    has_steps(wide, "right")
    soon(wide, "Solved.")
    fits(page)

    fetched.clear()
    page.reload()
    soon(wide, "Solved.")
    assert not [url for url in fetched if "pyodide" in url]
    wide.locator("summary").first.tap()
    soon(wide, "Starting Python")
    wide.locator("textarea").fill("2 + 2 = 5")
    press(wide, "Add these lines")
    has_steps(wide, "right", "wrong")

    page.locator(".gt-more a").nth(1).press("Enter")
    sheet = page.locator(".gt-practice .gt-worksheet")
    for given in (1, 2, 3):
        press(sheet, "Hint")
        expect(sheet.locator(".gt-hint")).to_have_count(given)
    line = sheet.locator(".gt-hint").last.inner_text().removeprefix("Next: ")
    sheet.locator("textarea").fill(line)
    press(sheet, "Add these lines")
    has_steps(sheet, "right")
    sheet.locator(".gt-tool input").first.fill("7 - 3")
    sheet.locator("textarea").fill("half a thought")
    page.reload()
    has_steps(sheet, "right")
    expect(sheet.locator(".gt-tool input").first).to_have_value("7 - 3")
    expect(sheet.locator("textarea")).to_have_value("half a thought")


def test_the_solver_lets_any_game_be_tried(phone, site, address):
    page, fetched = phone, []
    page.on("request", lambda request: fetched.append(request.url[:200]))
    page.goto(address(site / SOLVER))
    sheet = page.locator(".gt-worksheet")
    expect(sheet.locator("summary")).to_have_text("Try it yourself")
    assert not [url for url in fetched if "pyodide" in url]
    sheet.locator("summary").first.press("Enter")
    other_step(sheet, "Pivot")
    field(sheet, "Add to each entry").fill("5")
    page.keyboard.press("Enter")
    has_steps(sheet, "right")
    tap(sheet, "8: pivot in row 2, under y1")
    tap(sheet, "Yes, pivot here")
    has_steps(sheet, "right", "right")
    for entry in ["0", "61/8", "-3/8", "5/8", "1", "1/8", "1/8", "1/8", "0", "-7/8", "1/8", "1/8"]:
        enter(sheet, entry)
    has_steps(sheet, "right", "right", "right")
    fits(page)
    assert sheet.locator(".gt-wide").evaluate_all(
        "all => all.every(x => x.scrollWidth <= x.clientWidth)"
    )
    sheet.get_by_role("button", name="Undo step 2").dblclick(delay=150)
    has_steps(sheet, "right", "right")

    field(page, "Row 1, column 1").fill("9")
    has_steps(sheet)
    press(page, "Undo")
    has_steps(sheet, "right", "right")
    assert len(page.workers) == 1  # for the solver and the worksheet

    seen = HIDDEN.replace(
        '2 1 "" { "left" "right" } 0\nt "" 3', '2 2 "" { "left" "right" } 0\nt "" 3'
    )
    page.goto(f"{address(site / SOLVER)}#tree={quote(seen)}")
    tap(sheet, ".* after up[?].*")
    for taken, value in enumerate(["1", "0", "1"], 1):
        enter(sheet, value)
        has_steps(sheet, *["right"] * taken)
    soon(sheet, "That solves it")
    fits(page)
    field(page, "Paste a table").fill("1 2\n0 3")
    tap(sheet, "1: saddle point.*")
    tap(sheet, "Yes, a saddle point")
    has_steps(sheet, "right")
    press(page, "Solve")
    expect(page).to_have_url(re.compile("#game=1,2;0,3"), timeout=PATIENCE)
    page.reload()
    sheet.locator("summary").first.tap()
    has_steps(sheet, "right")
    field(page, "Paste a table").fill(str([[i * j % 13 for i in range(13)] for j in range(13)]))
    soon(sheet, "too large to do by hand")
