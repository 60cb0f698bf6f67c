"""The problem form in its three places. Each start of Python takes seconds, so tests are long."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from gtcourse.cli import main
from gtcourse.sheets import Paper, Sheet, checked_paper
from tests.browser.accessibility import serious_faults
from tests.browser.acting import answers, field, hand_in, press, soon, start, too_large, type_in
from tests.conftest import SERVED, static_host
from tests.grading.classroom import Course, table

TAG = "<img src=x onerror=alert(1)>"
QUIZ = """
title: Quiz <b>
problems:
  - {kind: number, text: 'Halve $x = 246802$.', answer: 123401, solution: A private remark.}
  - {kind: choice, text: Which, options: ['$1/2$', Neither], answer: b, reasons: {a: private}}
  - {kind: written, text: Prove it., working: 3}
"""


@pytest.fixture
def phone(page):
    page.set_viewport_size({"width": 375, "height": 800})
    page.on("dialog", lambda dialog: dialog.accept())
    return page


def fits(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert serious_faults(page, ".gt-exercise, .gt-practice, .gt-assignment") == []
    assert page.locator("img[src=x]").count() == 0


@SERVED
def test_an_exercise_says_why_and_is_remembered_and_leads_to_practice(phone, site, address):
    page, fetched = phone, []
    page.on("request", lambda request: fetched.append(request.url[:200]))
    page.goto(address(site / "book/chapters/06-graphical-method.html"))
    wide, repair = (page.locator(f"#ex-6-{name} + .gt-exercise") for name in ("wide", "repair"))
    expect(wide.locator("mjx-container")).to_have_count(2)
    assert not [url for url in fetched if "pyodide" in url]

    type_in(page, field(page, "Exercise 6.2 value"), ["21/8", "1/2, 1/2", TAG])
    soon(wide, "1 of 3 right.")
    soon(wide, "plays Column 2 and holds you to 5/2")
    expect(field(page, "Exercise 6.2 q")).to_have_value(TAG)
    field(page, "Exercise 6.2 p").fill("5/8, 3/8")
    field(page, "Exercise 6.2 q").fill("0, 7/8, 1/8, 0")
    press(wide, "Check")
    soon(wide, "Solved.")
    type_in(page, repair.get_by_role("textbox").first, ["9/2", "2/5 3/5"])
    soon(repair, "the other row's difference")
    fits(page)

    fetched.clear()
    page.reload()
    soon(wide, "Solved.")
    expect(field(page, "Exercise 6.2 p")).to_have_value("5/8, 3/8")
    assert not [url for url in fetched if "pyodide" in url]

    page.locator(".gt-more a").nth(1).press("Enter")
    form, steps = page.locator(".gt-problem"), page.locator(".gt-step")
    soon(form, "Solve this")
    expect(form.locator(".formula mjx-container")).to_be_visible()
    dealt = {"title": "x", "problems": [{"kind": "solve", "shape": "2x4"}]}
    right = answers(Paper(Sheet.from_data("book", dealt), page.url.split("deal=")[1]), "1")
    press(form, "Hint")
    expect(form.locator(".gt-hint")).to_have_count(1)
    type_in(page, field(page, "value"), right)
    soon(form, "Solved.")
    press(form, "Show the solution")
    expect(steps.locator("figure img").first).to_be_visible()
    fits(page)
    page.get_by_label("Topic").select_option(label="The simplex method")
    press(page, "Deal a problem")
    soon(form.locator("table").first, "Basic")
    fits(page)
    page.go_back()
    expect(field(page, "value")).to_have_value(right[0])
    page.go_back()
    soon(wide, "Solved.")


def test_an_assignment_from_id_to_marks(phone, site, address, tmp_path):
    page, course, ada = phone, Course(tmp_path), checked_paper(7, "Ada")
    page.goto(address(site / "book/assignments/assignment-7.html"))
    press(page, "Start")
    soon(page.locator(".gt-assignment"), "Type your ID.")
    start(page, "Ada")
    expect(page.get_by_role("heading", name="How to answer")).to_be_hidden()
    second = page.locator(".gt-desk section").nth(1)
    type_in(page, field(page, "15b value"), answers(ada, "15b"))
    soon(second, "3 of 3 marks")
    type_in(page, field(page, "15c value"), ['"); import os; ("', TAG])
    writing = f"So $3p = 2$,\nand {TAG}"
    field(page, "15b working").fill(writing)
    photo, notes = tmp_path / "photo.png", tmp_path / "notes.txt"
    Image.new("RGB", (2800, 2000), "teal").save(photo)
    notes.write_text("No picture")
    second.locator("[type=file]").set_input_files([notes, photo])
    soon(second, "notes.txt is no picture")
    expect(second.locator("img")).to_have_js_property("naturalWidth", 1400)
    fits(page)

    page.reload()
    soon(second, "3 of 3 marks")
    hand_in(page, tmp_path)
    soon(page.locator(".gt-receipt"), "Can't be read: 15c value, 15c p.")
    field(page, "15c value").fill("1000 1/2")
    field(page, "15c p").fill("1, 0")
    soon(page.locator(".gt-receipt"), "has changed since")
    page.keyboard.press("Enter")
    soon(page.locator(".gt-desk"), "Read as 2001/2")
    path = hand_in(page, course.inbox)
    soon(page.locator(".gt-desk"), "Still blank: all of 15a, 15c q,")
    assert course.run() == 0
    (row,) = table(course.out / "marks.csv")
    assert (row["student"], row["score"]) == ("Ada", "3")
    marking = (course.out / "written.html").read_text(encoding="utf-8")
    assert "3p = 2" in marking and "data:image/jpeg" in marking and TAG not in marking

    press(page, "Change ID")
    start(page, "bo")
    expect(field(page, "15b working")).to_have_value("")
    press(page, "Change ID")
    start(page, "ADA")
    expect(field(page, "15b working")).to_have_value(writing)
    press(page, "Clear my work")
    soon(page.locator(".gt-assignment"), "has been cleared")
    start(page, "ada")
    expect(field(page, "15b value")).to_have_value("")
    press(page, "Change ID")
    page.locator(".gt-assignment > form [type=file]").set_input_files(notes)
    soon(page.locator(".gt-assignment"), "not a whole notebook")
    page.locator(".gt-assignment > form [type=file]").set_input_files(too_large(tmp_path))
    soon(page.locator(".gt-assignment"), "at most 100 MB")
    page.locator(".gt-assignment > form [type=file]").set_input_files(path)
    soon(second, "3 of 3 marks")
    expect(field(page, "15b working")).to_have_value(writing)
    assert hand_in(page, tmp_path).read_bytes() == path.read_bytes()


@pytest.mark.parametrize("served", [True, False])
def test_an_instructors_page_keeps_its_answers_and_works_without_storage(phone, tmp_path, served):
    page, course, sheet, out = phone, Course(tmp_path), tmp_path / "quiz.yml", tmp_path / "page"
    sheet.write_text(QUIZ)
    assert main(["assign", str(sheet), "--page", "--out", str(out)]) == 0
    assert not re.search("123401|private", (out / "quiz.html").read_text(encoding="utf-8"))
    page.add_init_script(
        """for (const name of ["indexedDB", "sessionStorage"]) Object.defineProperty(window, name,
            { get() { throw new DOMException("Denied", "SecurityError"); } });"""
    )
    with static_host(out) as host:
        page.goto(f"{host if served else out.as_uri()}/quiz.html")
        soon(page.locator(".gt-unkept"), "can't store your work")
        start(page, TAG)
    expect(page.locator(".gt-desk mjx-container")).to_have_count(2)
    type_in(page, field(page, "1 answer"), ["123401"])
    soon(page.locator(".gt-note").first, "Recorded.")
    page.get_by_role("radio", name="Neither").press("Space")
    field(page, "3 proof").fill("By symmetry.")
    fits(page)
    hand_in(page, course.inbox)
    soon(page.locator(".gt-desk"), "Nothing is blank.")
    assert course.run("--sheet", sheet) == 0
    assert table(course.out / "marks.csv")[0]["score"] == "2"
