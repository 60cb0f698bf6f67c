"""The whole path, from roster to marks, with notebooks that are really run and saved."""

import shutil
from pathlib import Path

import nbclient
import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe

from gtcourse.cli import main
from tests.grading.classroom import (
    Course,
    add_code,
    answer_cell,
    cell,
    graded,
    right,
    table,
    write_up,
)

FIXTURES = Path(__file__).parents[1] / "coursework" / "fixtures" / "version-1"
SOLVE = "s = gt.solve(hw.game('{0}'))\nresult = hw.answer('{0}', value=s.value, p=s.p, q=s.q)"


def ada(notebook):
    """Right throughout, in a different way each time."""
    answer_cell(notebook, "15a").source = right("15a")
    answer_cell(notebook, "15b").source = (
        "from fractions import Fraction\nimport numpy as np\n"
        "hw.answer('15b', value=Fraction(6, 5), p=np.array([3, 2]) / 5, q=[0.7, 1 - 0.7]);"
    )
    answer_cell(notebook, "15c").source = f"%%time\n{SOLVE.format('15c')}"
    answer_cell(notebook, "15d").source = (
        "def do(key):\n    s = gt.solve(hw.game(key))\n"
        "    return hw.answer(key, value=s.value, p=s.p, q=s.q)"
    )
    add_code(notebook, "for key in ('15d', '15e'):\n    last = do(key)")
    add_code(notebook, "last")
    add_code(notebook, "do('15f')")
    write_up(notebook, "15a", r"Row 2 dominates, and $-4 \le 1$.")


def bo(notebook):
    """One right, one wrong, one that crashes and one that will be edited after its run."""
    answer_cell(notebook, "15a").source = SOLVE.format("15a")
    answer_cell(notebook, "15b").source = "v = 99\nhw.answer('15b', value=v, p=[1, 0], q=[1, 0])"
    answer_cell(notebook, "15c").source = "hw.answer('15c', value=undefined)"
    answer_cell(notebook, "15d").source = SOLVE.format("15d")


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    root = tmp_path_factory.mktemp("class")
    course, roster = Course(root), root / "class.csv"
    roster.write_text("Name,ID\nAda,ada\nBo,bo\nCy,cy\n")
    assert main(["assign", "7", "--roster", str(roster), "--out", str(root)]) == 0
    for student in (ada, bo):
        notebook = nbformat.read(root / f"assignment-7-{student.__name__}.ipynb", 4)
        student(notebook)
        nbclient.execute(notebook, allow_errors=True)
        if student is bo:
            cell(notebook, SOLVE.format("15d")).source += " # edited"
        nbformat.write(notebook, course.inbox / f"{student.__name__}.ipynb")
    course.rows = course.grade("--roster", roster)
    return course


@pytest.mark.slow
def test_the_marks(course):
    marks = {name: list(row.values())[1:-1] for name, row in course.rows.items()}
    assert marks == {
        "ada.ipynb": ["ada", "7", "3", "3", "3", "3", "3", "3", "18", "26"],
        "bo.ipynb": ["bo", "7", "3", "0", "", "", "0", "0", "", ""],
        "cy": ["cy", "7", "", "", "", "", "", "", "", ""],
    }
    status = course.rows["bo.ipynb"]["status"]
    assert "15c: not graded: the cell must be run (it has no saved record)" in status
    assert "15d: not graded: the cell must be run (it was edited" in status


@pytest.mark.slow
def test_an_answer_from_a_solver_is_flagged(course):
    status = course.rows["ada.ipynb"]["status"]
    assert "15c, 15d, 15e, 15f: the answer comes from gtlib's solver gt.solve" in status
    assert "stale" not in status


@pytest.mark.slow
def test_an_edit_that_was_never_run_leaves_a_record_stale(course):
    notebook = nbformat.read(course.inbox / "ada.ipynb", 4)
    cell(notebook, "def do").source += "[::-1]"
    assert "15d, 15e, 15f: the answer's record is stale" in graded(notebook).status


@pytest.mark.slow
def test_the_student_sees_each_verdict_once(course):
    notebook = nbformat.read(course.inbox / "ada.ipynb", 4)

    def shown(start):
        return [x.data["text/plain"].splitlines()[0] for x in cell(notebook, start).outputs]

    assert shown("do('15f')") == ["Problem 15f: 3 of 3 marks."]
    assert shown("for key") == ["Problem 15d: 3 of 3 marks.", "Problem 15e: 3 of 3 marks."]
    assert shown("last") == ["Problem 15e: 3 of 3 marks."]


@pytest.mark.slow
def test_the_reports(course):
    summary = course.page("summary.html")
    assert "Files with full marks: 1 on 7.15a, 0 on 7.15b" in summary and "too high" in summary
    assert 'Row 2 dominates, and <span class="tex">' in course.page("written.html")
    assert "Score: 18 of 26" in course.page("feedback/assignment-7-ada.html")
    assert "no score yet" in course.page("feedback/assignment-7-bo.html")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_reports_in_a_browser(course, page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 375, "height": 800})
    for name in ("summary.html", "written.html", "feedback/assignment-7-bo.html"):
        page.goto((course.out / name).as_uri())
        found = Axe().run(page).response["violations"]
        assert not [x["id"] for x in found if x["impact"] in ("serious", "critical")]
        assert page.evaluate("document.documentElement.scrollWidth") <= 375


@pytest.mark.parametrize("number", [5, 6, 7])
def test_what_version_1_saved_still_gives_the_same_marks(tmp_path, number):
    """These files were run, saved and marked with the first release. Never regenerate them."""
    course = Course(tmp_path)
    shutil.copy(FIXTURES / f"assignment-{number}-ada.ipynb", course.inbox)
    shutil.copytree(FIXTURES / f"results-{number}", course.out)
    (before,) = table(course.out / "marks.csv")
    (after,) = course.grade().values()
    assert table(course.out / "written.csv") == table(FIXTURES / f"results-{number}/written.csv")
    assert after | {"status": ""} == before | {"status": ""}
    assert (
        after["out_of"] == {5: "12", 6: "14", 7: "20"}[number] and "changed" not in after["status"]
    )
