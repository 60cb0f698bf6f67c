"""A SCORM package on a platform that behaves as Moodle does."""

import random
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from gtcourse.cli import main
from gtcourse.sheets import Paper, read_sheet
from gtcourse.sheets.solutions import typed_steps
from gtlib.files.cells import write_cells
from tests.browser.acting import PATIENCE, answers, field, press, soon, too_large
from tests.browser.course_platform import KEPT, STATUS, running_platform
from tests.grading.classroom import table

QUIZ = """
title: Quiz & <b>
sealed: no
problems:
  - {id: 1, kind: solve, shape: 2x2, method: formula, marks: 3, working: 2}
  - {id: 2, kind: number, text: Halve 4., answer: 2, marks: 3}
  - {id: 3, kind: formula, text: Double $t$., game: [[t, 1], [0, 3]], answer: 2t, marks: 2}
"""
SHEETS = {"quiz": QUIZ, "mended": QUIZ.replace("2x2, method: formula", "2x3")}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("platform")
    for name, text in SHEETS.items():
        (root / name).mkdir()
        (sheet := root / name / "quiz.yml").write_text(text)
        assert main(["assign", str(sheet), "--scorm", "--out", str(root)]) == 0
        ZipFile(root / "quiz-scorm.zip").extractall(root / name)
    return root


@pytest.fixture
def platform(folder):
    with running_platform(folder) as platform:
        platform.package = "quiz"
        yield platform


class Tab:
    """The package, open in one tab."""

    def __init__(self, page, platform, folder, mode=""):
        self.page, self.frame = page, page.frame_locator("iframe")
        self.paper = Paper(read_sheet(folder / "quiz/quiz.yml"), "ada")
        self.saved, self.warning = (self.frame.locator(x) for x in (".gt-saved", ".gt-unkept"))
        page.set_default_timeout(PATIENCE)
        page.goto(f"{platform.host}/player.html?{mode}")
        soon(self.frame.locator(".gt-assignment"), "These games are for ada.")

    def box(self, name):
        return field(self.frame, name)

    def solve_the_first(self):
        for name, text in zip(("value", "p", "q"), answers(self.paper, "1"), strict=True):
            self.box(f"1 {name}").fill(text)
        self.frame.locator(".gt-worksheet > [type=hidden]").evaluate(
            "(box, steps) => { box.value = steps; box.dispatchEvent(new Event('input')); }",
            typed_steps(self.paper.sheet.find(1), self.paper),
        )

    def run(self, script):
        self.frame.locator("body").evaluate(f"() => {{ {script} }}")

    def has_score(self, marks):
        soon(self.saved, f"Saved. Your score is {marks} of 10.")

    def has_ended(self, why):
        soon(self.warning, why)
        expect(self.box("2 answer")).to_be_disabled()
        expect(self.saved).not_to_contain_text("Saved.")

    def open_afresh(self):
        with self.page.expect_navigation():
            press(self.frame, "Open it afresh")


@pytest.fixture
def tab(page, platform, folder):
    return Tab(page, platform, folder)


def test_the_manifest_lists_what_is_there(folder):
    manifest = ElementTree.parse(folder / "quiz/imsmanifest.xml")
    files = {x.relative_to(folder / "quiz").as_posix() for x in (folder / "quiz").rglob("*.*")}
    listed = {x.get("href") for x in manifest.iterfind(".//{*}file")}
    assert listed == files - {"imsmanifest.xml", "quiz.yml"}
    assert manifest.findtext(".//{*}title") == "Quiz & <b>"
    assert manifest.findtext(".//{*}schemaversion") == "1.2"


def test_work_done_offline_reaches_the_report_and_a_mended_sheet_can_be_answered(
    tab, platform, folder, tmp_path
):
    platform.drops_at_commit = True
    tab.solve_the_first()
    soon(tab.warning, "Not saved. The platform can't be reached.")
    with tab.page.expect_download() as download:
        press(tab.warning, "Download my work")
    assert answers(tab.paper, "1")[1] in Path(download.value.path()).read_text("utf-8")
    platform.online = True
    press(tab.warning, "Try again")
    tab.has_score(5)
    assert platform.score == "50.00" and platform.values["cmi.core.score.max"] == "100"
    write_cells(platform.report(), report := tmp_path / "report.csv")
    sheet = folder / "quiz/quiz.yml"
    assert main(["grade", str(report), "--sheet", str(sheet), "--out", str(tmp_path / "out")]) == 0
    (row,) = table(tmp_path / "out/marks.csv")
    assert (row["student"], row["score"], row["status"]) == ("ada", "5", "2, 3: unanswered")

    tab.frame.locator("[type=file]").set_input_files(too_large(tmp_path))
    soon(tab.frame.locator(".gt-assignment"), "at most 100 MB")
    tab.box("2 answer").fill("2")
    tab.box("3 answer").fill("t + t")
    tab.has_score(10)
    platform.package = "mended"
    tab.page.reload()
    tab.has_score(5)
    assert platform.score == "50.00"
    expect(tab.box("1 p")).to_have_value("")
    expect(tab.box("1 p")).to_be_enabled()
    soon(tab.frame.locator(".gt-aside"), answers(tab.paper, "1")[1])


def test_working_that_is_not_yet_a_step_is_saved_too(tab, platform, browser, folder):
    step, lines = ".gt-tool input", ".gt-paste textarea"
    tab.frame.locator(step).first.fill("7 - 3p")
    tab.frame.locator(lines).fill("half a thought")
    soon(tab.saved, "Saved. Your score is 0 of 10. The lines typed in Problem 1 count once")
    with browser.new_context() as computer:
        elsewhere = Tab(computer.new_page(), platform, folder)
        elsewhere.has_score(0)
        expect(elsewhere.frame.locator(step).first).to_have_value("7 - 3p", timeout=PATIENCE)
        expect(elsewhere.frame.locator(lines)).to_have_value("half a thought")
        press(elsewhere.frame, "Add these lines")
        expect(elsewhere.frame.locator(lines)).to_have_value("", timeout=PATIENCE)
        elsewhere.has_score(0)
        expect(elsewhere.saved).not_to_contain_text("count once")
        elsewhere.frame.locator(lines).fill("the other half")
        soon(elsewhere.saved, "count once")
    platform.package = "mended"
    tab.page.reload()
    soon(aside := tab.frame.locator(".gt-aside"), "the other half")
    expect(aside).not_to_contain_text("{")


def test_a_student_who_is_signed_out_is_never_told_saved_and_loses_nothing(tab, platform):
    platform.signed_in = False
    tab.box("2 answer").fill("2")
    tab.has_ended("Not saved. You have been signed out")
    platform.sign_in_again()
    tab.open_afresh()
    tab.has_score(3)

    # The new session is not this launch's, and after Stay the player says "true" to anything.
    platform.sign_in_again()
    tab.page.evaluate("dispatchEvent(new Event('beforeunload'))")
    tab.box("3 answer").fill("2t")
    tab.run("dispatchEvent(new Event('beforeunload'))")
    tab.has_ended("Not saved. You began to leave")
    assert platform.score == "30.00"
    tab.open_afresh()
    tab.has_score(5)
    assert platform.score == "50.00"

    platform.sign_in_again()
    tab.run("parent.hiddenTab = true; Object.defineProperty(document, 'hidden', {value: true});")
    tab.box("3 answer").fill("t")
    soon(tab.warning, "Not saved. The platform confirms nothing")
    tab.run("parent.hiddenTab = false")
    press(tab.warning, "Try again")
    tab.has_ended("Not saved. The platform has stopped taking work")


def test_a_page_left_open_erases_nothing_and_earns_nothing_after_the_deadline(
    tab, platform, browser, folder
):
    tab.box("2 answer").fill("2")
    tab.has_score(3)
    with browser.new_context() as computer:
        elsewhere = Tab(computer.new_page(), platform, folder)
        elsewhere.box("3 answer").fill("2t")
        elsewhere.has_score(5)
    tab.run("const now = Date.now; Date.now = () => now() + 11 * 60e3;")
    tab.box("2 answer").press("7")
    tab.has_ended("left for 10 minutes")
    tab.open_afresh()
    tab.has_score(5)
    expect(tab.box("2 answer")).to_have_value("2")

    platform.open = False
    tab.solve_the_first()
    tab.has_ended("Not saved. The platform has closed this activity.")
    assert platform.score == "50.00"


def test_a_plain_platform_a_second_tab_and_back(page, platform, folder):
    platform.plain, platform.most = True, 4096
    tab = Tab(page, platform, folder)
    tab.box("2 answer").fill("2")
    tab.has_score(3)
    kept = platform.values[KEPT]
    tab.box("1 value").fill(random.Random(1).randbytes(4000).hex())
    soon(tab.warning, "longer than the platform will hold")
    assert page.evaluate("API.LMSGetValue('cmi.suspend_data')") == kept
    tab.box("1 value").fill("é <b>")
    tab.has_score(3)
    expect(tab.warning).to_be_hidden()

    second = Tab(page.context.new_page(), platform, folder)
    expect(second.box("1 value")).to_have_value("é <b>")
    tab.has_ended("opened this in another tab")
    second.has_score(3)
    second.run("location.reload()")
    soon(second.frame.locator(".note"), "as it does after Back")
    second.open_afresh()
    second.has_score(3)


def test_a_preview_or_a_review_takes_no_work_and_a_page_alone_says_why(page, platform, folder):
    tab = Tab(page, platform, folder, "browse")
    soon(tab.frame.locator(".note"), "This is a preview")
    expect(tab.box("1 value")).to_be_disabled()
    page.goto((folder / "quiz/index.html").as_uri())
    soon(page.locator(".gt-assignment"), "works only inside a course platform")
    platform.values = {STATUS: "completed", "cmi.core.score.raw": "100"}
    tab = Tab(page, platform, folder)
    soon(tab.saved, "The platform has your score as 100%.")
    expect(tab.box("1 value")).to_be_disabled()
