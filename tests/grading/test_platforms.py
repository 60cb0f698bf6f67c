"""From a platform's download to its import, for a class of 180."""

import json
from datetime import UTC, datetime

import nbformat
import pytest

from gtcourse.cli import main
from gtcourse.platforms.roster import read_roster
from tests.grading.classroom import (
    answer_cell,
    blank,
    by_writing,
    cell,
    encoded,
    photograph,
    proof,
    save_table,
    table,
    zipped,
)
from tests.grading.gradebooks import canvas, cells, members, moodle, uploaded

SIZE = 180


def retyped(notebook, old, new):
    set_up = cell(notebook, "import gtlib")
    set_up.source = set_up.source.replace(f'"{old}"', f'"{new}"')
    return notebook


@pytest.mark.slow
def test_a_class_from_canvas_and_back(course, capsys):
    roster = canvas(course, SIZE)
    files = {f"ngbo_{100 + k}_{9000 + k}_work-1.ipynb": proof(f"s{k}") for k in range(8, SIZE)}
    unread = proof("s5")
    answer_cell(unread, "12").source = "hw.answer('12', payoff=x)"
    files |= {
        "ngbo_100_9000_work.ipynb": proof("s0"),
        "ngbo_100_8000_page.jpg": photograph(size=(40, 30)),
        "ngbo_LATE_101_9001_work.ipynb": proof("s1"),
        "ngbo_102_9002_copied.ipynb": proof("s0"),
        "ngbo_103_9003_cut.ipynb": encoded(proof("s3"))[:50],
        "ngbo_105_9005_work.ipynb": unread,
        "ngbo_106_9006_work.ipynb": proof("bo6"),
        "ngbo_107_9007_work.ipynb": proof("s7"),
    }
    course.inbox = course.hand_in("submissions.zip", zipped(files))
    course.grade("--roster", roster)
    assert "Nothing handed in: s4." in capsys.readouterr().out
    assert not uploaded(course)
    course.mark_all("1")
    course.mark_all("", student="s7", problem="14")
    rows = {row["student"]: row for row in course.grade("--roster", roster).values()}
    assert len(rows) == SIZE and rows["s0"]["status"] == "ok"
    assert rows["s1"]["status"] == "handed in late"
    assert rows["s2"]["score"] == "" and "made for 's0'" in rows["s2"]["status"]
    top, posting, points, *students = cells(course.out / "upload/marks.csv")
    assert top == [
        "Student",
        "ID",
        "SIS User ID",
        "SIS Login ID",
        "Section",
        "Assignment 6 (99123)",
    ]
    assert (posting[5], points[0], points[5]) == ("Manual Posting", "    Points Possible", "50.00")
    full = "30.00"  # 12 of 20
    marks = [full, full, "", "", "", "", full, "", *[full] * (SIZE - 8)]
    assert [(x[1], x[5]) for x in students] == [(f"{100 + k}", x) for k, x in enumerate(marks) if x]
    pages = members(course.out / "upload/feedback.zip")
    assert len(pages) == SIZE - 1
    for name, page in pages.items():
        user, attachment = [int(x) for x in name.split("_") if x.isdigit()][:2]
        assert attachment == user + 8900 and f"Feedback for s{user - 100}<".encode() in page
        assert name.endswith(".ipynb")
        nbformat.validate(json.loads(page))


@pytest.mark.slow
def test_a_class_from_moodle_and_back(course):
    started = datetime.now(UTC).replace(microsecond=0)
    roster, handouts = moodle(course, SIZE), course.out.parent / "handouts"
    assert main(["assign", "6", "--roster", str(roster), "--out", str(handouts)]) == 0
    files = {}
    for k, (name, data) in enumerate(members(handouts / "moodle.zip").items()):
        _, participant, *plugin = name.split("/")[0].split("_")
        assert (participant, plugin[:2]) == (f"{7100 + k}", ["assignsubmission", "file"])
        assert nbformat.reads(data.decode(), 4) == blank(6, f"s{k}@x.edu")
        files[f"Zoë Li_{participant}_assignsubmission_file/a.ipynb"] = proof(f"s{k}@x.edu")
    files.popitem()
    course.inbox = course.hand_in("download.zip", zipped(files))
    course.grade("--roster", roster)
    course.mark_all("2")
    statuses = [row["status"] for row in course.grade("--roster", roster).values()]
    assert statuses == ["ok", "handed in late", *["ok"] * (SIZE - 3), "nothing handed in"]
    header, *rows = cells(course.out / "upload/marks.csv")
    assert header == ["Identifier", "Grade", "Last modified (grade)"]
    assert [row[:2] for row in rows] == [[row[0], "80.00"] for row in cells(roster)[1:-1]]
    assert all(started <= datetime.fromisoformat(row[2]) <= datetime.now(UTC) for row in rows)
    pages = members(course.out / "upload/feedback.zip")
    assert list(pages) == [name.replace("a.ipynb", "feedback.html") for name in files]
    assert all(f"for s{k}@x.edu<".encode() in page for k, page in enumerate(pages.values()))


def test_a_worksheet_in_german(course):
    header = "ID,Vollständiger Name,ID-Nummer,E-Mail-Adresse,Status,Bewertung,Bestwertung,A,B,C,D"
    roster = moodle(course, 2, header, "Teilnehmer/in", "15,00")
    course.hand_in("Zoë_7101_assignsubmission_file_a.ipynb", proof("s1@x.edu"))
    course.grade("--roster", roster)
    course.mark_all("1.5")
    course.grade("--roster", roster)
    assert cells(course.out / "upload/marks.csv")[0] == ["ID", "Bewertung", "C"]
    assert uploaded(course) == {"7101": "10,50"}


def test_a_total_under_a_worksheet_changes_nobodys_id(course):
    roster = moodle(course, 2)
    roster.write_bytes(roster.read_bytes() + b"\nTotal,2")
    assert read_roster(roster).keys == {"7100": "s0@x.edu", "7101": "s1@x.edu"}


def test_a_download_without_its_own_list_says_what_it_went_by(course, capsys):
    course.hand_in("ngbo_LATE_100_1_a.ipynb", proof("s0"))
    (row,) = course.grade().values()
    assert row["student"] == "s0" and "late" in row["status"]
    assert "give Canvas's own list" in capsys.readouterr().out


def test_another_assignments_worksheet_is_refused(course, capsys):
    course.hand_in("Zoë_55_assignsubmission_file/a.ipynb", proof("s1@x.edu"))
    assert course.run("--roster", moodle(course)) == 1 and not course.out.exists()
    assert "Nobody who uploaded" in capsys.readouterr().err


def test_canvass_column_is_never_guessed_and_its_own_marks_are_never_erased(course, capsys):
    roster = canvas(course, column="Homework two (7)")
    roster.write_text(roster.read_text().replace("bo1,A,4.00,", "bo1,A,4.00,EX"))
    course.hand_in("ngbo_100_1_a.ipynb", proof("s0"))
    course.grade("--roster", roster)
    assert "--into" in capsys.readouterr().out and not (course.out / "upload/marks.csv").exists()
    assert course.run("--roster", roster, "--into", "Homework") == 1
    course.mark_all("2")
    course.grade("--roster", roster, "--into", "homework two")
    assert uploaded(course) == {"100": "40.00"}


@pytest.mark.parametrize(
    "name", ["HW_6_b_ng_attempt_2026-01-30-15-00-00_a.ipynb", "all/B_NG/a.ipynb", "bo/a.ipynb"]
)
def test_blackboards_names_and_a_folder_for_each_student(course, name):
    roster = course.hand_in("class.csv", b"ID,Username\nada,alove\nbo,b_ng\n")
    course.hand_in(name, proof("ada"))
    rows = course.grade("--roster", roster)
    assert (rows[name]["student"], rows[name]["score"]) == ("bo", "")
    assert rows["ada"]["status"] == "nothing handed in"


@pytest.mark.parametrize(
    ("decision", "score", "sent"), [("accept", "16", "40.00"), ("5", "5", "12.50")]
)
def test_someone_elses_notebook_waits_for_a_decision_and_never_touches_them(
    course, decision, score, sent
):
    options, ada, bob = ("--roster", canvas(course)), "z_100_1_a.ipynb", "b_101_2_a.ipynb"
    course.hand_in(ada, proof("s0"))
    path = course.hand_in(bob, retyped(proof("s0"), "s0", "S0"))
    course.grade(*options)
    before = course.page("feedback/assignment-6-s0.html")
    course.mark_all("2", file=bob)
    assert course.grade(*options)[bob]["score"] == ""
    course.mark(bob, "", decision, "See me.")
    assert course.grade(*options)[bob]["score"] == score and uploaded(course) == {"101": sent}
    assert "See me." in course.page("feedback/assignment-6-s1.html")
    path.unlink()
    assert course.grade(*options)[ada]["14"] == ""
    assert course.page("feedback/assignment-6-s0.html") == before
    course.hand_in("b_101_3_a.ipynb", proof("s2"))
    assert course.grade(*options)["b_101_3_a.ipynb"]["score"] == ""


def test_of_two_notebooks_from_one_student_the_accepted_one_goes_up(course):
    options = ("--roster", canvas(course))
    course.hand_in("a_100_1_a.ipynb", blank(6, "s0"))
    course.hand_in("a_100_2_a-1.ipynb", proof("s0"))
    course.grade(*options)
    course.mark_all("2")
    course.grade(*options)
    assert not uploaded(course)
    course.mark("a_100_2_a-1.ipynb", "", "Accept")
    course.grade(*options)
    assert uploaded(course) == {"100": "40.00"}


@pytest.mark.parametrize("ada_is_late", [False, True])
def test_with_no_roster_a_typed_id_still_moves_no_mark_and_takes_no_page(course, ada_is_late):
    path = course.hand_in("a-bob.ipynb", retyped(by_writing(6, "bob"), "bob", "ada"))
    if not ada_is_late:
        course.hand_in("z-ada.ipynb", by_writing(6))
    course.grade()
    assert ada_is_late or "z-ada.ipynb" in course.page("feedback/assignment-6-ada.html")
    course.mark("a-bob.ipynb", "14", "0", "Whose is this?")
    path.unlink()
    course.hand_in("z-ada.ipynb", by_writing(6))
    assert course.grade()["z-ada.ipynb"]["14"] == ""
    assert "Whose" not in course.page("feedback/assignment-6-ada.html")


@pytest.mark.parametrize("student", ["bo", "", "ada"])
def test_an_override_copied_with_another_students_code_follows_its_file(course, capsys, student):
    course.hand_in("ada.ipynb", proof())
    course.hand_in("bo.ipynb", proof("bo"))
    course.grade()
    rows = table(course.out / "written.csv")
    changes = {"file": "bo.ipynb", "student": student, "part": "answer", "mark": "0"}
    save_table([rows[0] | changes, *rows], course.out / "written.csv")
    if student == "ada":
        assert course.run() == 1 and "Make the two agree" in capsys.readouterr().err
        return
    for _ in range(2):
        assert [row["11"] for row in course.grade().values()] == ["2", "0"]


def test_a_student_with_nothing_to_grade_is_named_and_not_called_waiting(course, capsys):
    files = {
        "ngbo_100_9000_work.ipynb": proof("s0"),
        "ngbo_101_9001_page.jpg": photograph(size=(40, 30)),
        "ngbo_102_9002_cut.ipynb": encoded(proof("s2"))[:50],
    }
    course.inbox = course.hand_in("submissions.zip", zipped(files))
    course.grade("--roster", canvas(course, 4))
    said = capsys.readouterr().out
    assert "or a decision: 1." in said and "ask again: s1 and s2." in said
