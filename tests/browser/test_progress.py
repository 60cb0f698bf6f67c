"""The page of a reader's progress, and the exercises' levels."""

from playwright.sync_api import expect

from gtcourse.sheets import Paper, Sheet
from tests.browser.accessibility import serious_faults
from tests.browser.acting import answers, field, press, soon, type_in
from tests.conftest import SERVED


@SERVED
def test_progress_follows_the_checks_and_the_ticks(page, site, address):
    page.set_viewport_size({"width": 375, "height": 800})
    page.goto(address(site / "book/reference/progress.html"))
    chapter = page.locator(".gt-chapter", has_text="13. Larger games")
    total = chapter.locator("li[data-exercise]").count()
    soon(chapter, f"0 of {total} solved")
    chapter.locator("> p").get_by_role("link", name="13.1 Every strategy used", exact=True).click()
    title = page.locator("#ex-13-all > .admonition-title")
    expect(title).to_have_text("Exercise 13.1 (Every strategy used) routine")
    assert "(routine)" not in page.locator("article").first.inner_text()
    field(page, "Exercise 13.1 value").fill("1")
    page.go_back()
    soon(chapter, "Go on with 13.1")
    page.go_forward()
    answer = {"value": "13/12", "p": "5/12, 1/3, 1/4", "q": "1/3, 1/4, 5/12"}
    for name, typed in answer.items():
        field(page, f"Exercise 13.1 {name}").fill(typed)
    page.keyboard.press("Enter")
    soon(page.locator(".gt-exercise").first, "Solved.")
    page.go_back()
    soon(chapter, f"1 of {total} solved")
    expect(chapter.locator("> p")).not_to_contain_text("13.1 ")
    chapter.locator("summary").click()
    chapter.get_by_role("checkbox").first.check()
    soon(chapter, f"2 of {total} solved")
    page.reload()
    soon(chapter, f"2 of {total} solved")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert serious_faults(page, ".gt-progress") == []


def test_practice_waits_repeats_nothing_and_counts_what_is_solved_unaided(page, site):
    practice = (site / "book/reference/practice.html").as_uri()
    sheet = Sheet.from_data("book", {"title": "x", "problems": [{"kind": "dominance"}]})
    page.goto(f"{practice}#topic=iterated-dominance")
    form, dealt = page.locator(".gt-problem"), []
    for has_hint in (False, True):
        soon(page.locator(".gt-practice"), "Here is your problem.")
        dealt.append(page.url)
        page.goto((site / "book/reference/progress.html").as_uri())
        page.goto(practice)
        expect(page).to_have_url(dealt[-1])
        if has_hint:
            press(form, "Hint")
            soon(form, "need never play")
        type_in(page, field(page, "rows"), answers(Paper(sheet, page.url.split("deal=")[1]), "1"))
        soon(form, "Solved.")
        press(page, "Deal a problem")
        expect(page).not_to_have_url(dealt[-1])
    page.goto((site / "book/reference/progress.html").as_uri())
    soon(page.locator(".gt-chapter", has_text="2. Dominance"), "and 1 in practice")
    soon(page.locator("[data-topic=iterated-dominance]"), "1 solved unaided")
