"""The poker project, done with only a browser."""

import csv
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from gtcourse.location import COURSE
from gtlib import poker
from gtlib.poker.leagues.contest import KUHN
from tests.browser.accessibility import serious_faults
from tests.browser.acting import PATIENCE, press, soon
from tests.browser.page_scripts import store
from tests.conftest import SERVED

PROJECT = "book/assignments/poker-project.html"
FORGETFUL = """\
class Agent:
    def __init__(self, rng):
        self.rng = rng

    def act(self, card, history):
        if history != "ppbb":
            return card == "A"
        return {}[history]
"""


def opened(page, url):
    page.goto(url)
    bench = page.locator(".gt-workbench")
    expect(bench.get_by_label("Your agent")).to_be_visible()
    return bench


def retype(bench, code):
    bench.get_by_label("Your agent").press("ControlOrMeta+a")
    bench.page.keyboard.insert_text(code)


def downloaded(bench, button, folder):
    with bench.page.expect_download(timeout=PATIENCE) as download:
        press(bench, button)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def reopen(bench, name, data):
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    bench.locator("[type=file]").set_input_files(file)


@SERVED
def test_a_team_practises_mends_and_hands_in(page, site, address, tmp_path):
    page.set_viewport_size({"width": 375, "height": 800})
    fetched = []
    page.on("request", lambda request: fetched.append(request.url[:200]))
    bench = opened(page, address(site / PROJECT))
    press(bench, "Hand in")
    soon(bench, "Type your team's name first")
    bench.get_by_label("Team's name").fill("Les <b>as")
    assert not [url for url in fetched if re.search("pyodide|gtlib.js", url)]
    press(bench, "Practise")
    soon(bench, "is no name for a file")
    bench.get_by_label("Team's name").fill("Les as")
    press(bench, "Practise")
    soon(bench, "95% interval")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert serious_faults(page, ".gt-workbench") == []

    retype(bench, FORGETFUL)
    soon(bench, "changed since this result")
    press(bench, "Hand in")
    soon(bench, "Nothing was downloaded")
    soon(bench, "Les as would be out. It raised KeyError: 'ppbb' (line 8)")
    expect(bench.locator(".gt-marked-line")).to_contain_text("return {}[history]")

    retype(bench, "while True: pass")
    press(bench, "Check")
    soon(bench, "Loading the agents")
    press(bench, "Stop")
    soon(bench, "Stopped.")

    mended = FORGETFUL.replace("{}[history]", "False  # très sûr")
    retype(bench, mended)
    page.reload()
    soon(bench.get_by_label("Your agent"), "très sûr")
    bench.get_by_label("First rival").select_option("version 1")
    press(bench, "Practise")
    soon(bench.locator(".gt-standings"), "version 1")
    file = downloaded(bench, "Hand in", tmp_path)
    assert (file.name, file.read_text("utf-8")) == ("Les as.py", mended)

    page.once("dialog", lambda dialog: dialog.accept())
    press(bench, "Clear my work")
    expect(bench.get_by_label("Team's name")).to_have_value("")
    page.reload()
    expect(bench.get_by_label("Start from")).to_contain_text("the first agent")
    expect(bench.get_by_label("Start from")).not_to_contain_text("version")
    reopen(bench, "Les as (1).py", file.read_bytes())
    soon(bench.get_by_label("Your agent"), "très sûr")
    expect(bench.get_by_label("Team's name")).to_have_value("Les as")


def test_the_file_plays_in_the_tournament_as_it_did_on_the_page(page, site, tmp_path):
    bench = opened(page, (site / PROJECT).as_uri())
    bench.get_by_label("Team's name").fill("ada")
    (teams := tmp_path / "teams").mkdir()
    downloaded(bench, "Hand in", teams)
    for menu, name in [("First rival", "fictitious_play"), ("Second rival", "equilibrium")]:
        bench.get_by_label(menu).select_option(f"{name} (example)")
        (teams / f"{name} (example).py").write_bytes(poker.example_file(name).read_bytes())
    bench.get_by_label("Seed").fill("12")
    press(bench, "Practise")
    soon(bench, "with seed 12")
    _, *shown = bench.locator(".gt-standings tr").all_inner_texts()

    command = ["gtlib", "tournament", teams, "--seed", "12", "--out", tmp_path / "out"]
    done = subprocess.run([sys.executable, "-m", *command], capture_output=True, text=True)
    assert len(shown) == 3
    for row in shown:
        assert " ".join(row.replace("−", "-").split()) in " ".join(done.stdout.split())

    # The last hand of each match has its total, and those make the ranking's chips a hand.
    bench.get_by_label("Hand", exact=True).fill("3000")
    chips = 0
    for match in range(6):
        bench.locator(".gt-replay select").select_option(index=match)
        story = bench.locator(".gt-replay").inner_text().replace("−", "-")
        chips += int(re.search(r"so far: ([-+]\d+)", story)[1])
    with (tmp_path / "out/standings.csv").open(encoding="utf-8-sig") as file:
        ours = next(row for row in csv.DictReader(file) if row["agent"] == "ada")
    assert chips == round(float(ours["mean"]) * 18_000)

    # The browser's Python is newer than the oldest that may run a tournament.
    for line in [
        'f"{ {"a": 1}["a"] }"',
        "def see(hand: Hand): pass",
        "type Card = str",
        "def toss(rng): return rng.binomialvariate()",
        'import fractions; f"{fractions.Fraction(1, 3):.2f}"',
    ]:
        retype(bench, f"{line}\n{poker.example_file('coin_flip').read_text()}")
        press(bench, "Check")
        expect(bench.locator(".gt-marked-line")).to_have_text(line, timeout=PATIENCE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_reopens_as_it_was_saved_and_loses_nothing(page, site, encoding, tmp_path):
    bench = opened(page, (site / PROJECT).as_uri())
    retype(bench, "# mine")
    reopen(bench, "bo-unchecked.py", "# Zoë\r\nx = 1\r\n".encode(encoding))
    soon(bench, "What was here is version 1")
    for name, data, words in [("a.py", b"", "is empty"), ("a.zip", b"PK", "is not an agent")]:
        reopen(bench, name, data)
        soon(bench, words)
    copy = downloaded(bench, "Save a copy", tmp_path)
    assert (copy.name, copy.read_bytes()) == ("bo-unchecked.py", "# Zoë\nx = 1\n".encode())
    bench.get_by_label("Start from").select_option("version 1")
    press(bench, "Open")
    expect(bench.get_by_label("Your agent")).to_have_text("# mine")


def test_stored_work_and_the_projects_notebook_open(page, site):
    bench = opened(page, (site / PROJECT).as_uri())
    store(page, ["workbench", "poker", "team"], {"text": "cy"})
    store(page, ["workbench", "poker", "code"], {"text": "# now"})
    store(page, ["workbench", "poker", "version", "2026-01-01T00:00:00.000Z"], {"text": "# then"})
    page.evaluate('dispatchEvent(new Event("focus"))')
    expect(bench.get_by_label("Your agent")).to_have_text("# now")
    expect(bench.get_by_label("Team's name")).to_have_value("cy")
    reopen(bench, "ours.ipynb", (COURSE / PROJECT).with_suffix(".ipynb").read_bytes())
    soon(bench, "What was here is version 2")
    soon(bench.get_by_label("Your agent"), "class Agent")
    reopen(bench, "draft.py", b"# a draft")
    soon(bench, "Your team's name is still cy.")
    expect(bench.get_by_label("Team's name")).to_have_value("cy")


def test_the_line_at_fault_is_marked_clear_of_the_sites_header(page, site):
    page.set_viewport_size({"width": 375, "height": 600})
    bench = opened(page, (site / PROJECT).as_uri())
    entries = (f"    {x!r}: {2 if k == 1 else 0}," for k, x in enumerate(KUHN.situations))
    retype(bench, "\n".join(["STRATEGY = {", *entries, "}"]))
    press(bench, "Check")
    marked = bench.locator(".gt-marked-line")
    expect(marked).to_contain_text(": 2,", timeout=PATIENCE)
    page.wait_for_function("""() => {
        const line = document.querySelector(".gt-marked-line");
        const { left, top } = line.getBoundingClientRect();
        return line.contains(document.elementFromPoint(left + 5, top + 5));
    }""")
