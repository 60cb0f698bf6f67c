"""The solver's page, held to a plain model of it through a seeded walk."""

import random
import re
from dataclasses import dataclass, replace
from urllib.parse import parse_qs, unquote, urldefrag, urlencode

import pytest
from playwright.sync_api import expect

import gtlib as gt
from gtlib.files.efg import to_efg
from gtlib.views import links
from gtlib.views.labs.editor import Editor, boxes
from gtlib.views.labs.form import Form
from gtlib.views.labs.solver_examples import EXAMPLES
from tests.browser.acting import PATIENCE, SOLVER, soon
from tests.browser.page_scripts import page_with
from tests.trees.samples import BLUFF

TEXTS = ["1 0\n0 2", "4, 1; 2, 3", "Bid,5,15\nPass,3,1\nRaise,0,2", "1 2\n3", to_efg(BLUFF), ""]
LINKED = gt.Game([["1/3", 7], [2, -5]], ["a&row=b; c,d", ""], ["<i>#%+", " Größe "])

# Until the test lets it go, Python seems to be starting.
HOLD = """{
    const { postMessage } = Worker.prototype;
    const started = new Promise((go) => (window.letPythonStart = go));
    Worker.prototype.postMessage = function (message) {
        started.then(() => postMessage.call(this, message));
    };
}"""
SHOWN = """() => {
    const lab = document.querySelector(".gt-lab");
    const held = (query, place = lab) => [...place.querySelectorAll(query)].map((x) => x.value);
    const lines = [...lab.querySelectorAll(".gt-boxes .gt-line")].slice(1);
    return {
        cells: lines.map((line) => held(".gt-entry-box", line)),
        rows: held("[aria-label^='Label of row']"),
        cols: held("[aria-label^='Label of column']"),
        text: held("textarea")[0],
        labels: held("[aria-label=Labels]")[0],
        method: held("[aria-label=Method]")[0],
        source: held("[aria-label='The game is in']")[0],
    };
}"""


@dataclass(frozen=True)
class State:
    cells: list
    rows: list
    cols: list
    text: str = ""
    labels: str = ""
    source: str = "grid"
    asked: bool = False
    method: str = ""

    def game(self):
        """The game, or None if it is refused."""
        try:
            if self.source == "text":
                return gt.parse_game(self.text, self.labels or None)
            if all(cell.startswith("(") for row in self.cells for cell in row):
                pairs = [[cell.strip("()").split(", ") for cell in row] for row in self.cells]
                A, B = ([[pair[k] for pair in row] for row in pairs] for k in (0, 1))
                return gt.Bimatrix(A, B, self.rows, self.cols)
            return gt.Game(self.cells, self.rows, self.cols)
        except ValueError:
            return None

    def answered(self):
        """The state once Python has seen it."""
        game = self.game()
        if game is None:
            return replace(self, asked=False)
        if self.asked and self.source == "text" and not isinstance(game, gt.Tree):
            return replace(self, source="grid", **grid(game))
        return self

    def shared(self):
        """What the address opens in another tab."""
        if self == START:
            return START
        if self.source == "text":
            typed = {"text": self.text, "labels": self.labels, "source": "text"}
            return replace(START, **typed, asked=True, method=self.method)
        return State(self.cells, self.rows, self.cols, asked=True, method=self.method)


def grid(game):
    if isinstance(game, gt.Bimatrix):
        lines = zip(game.A.matrix, game.B.matrix, strict=True)
        cells = [[f"({a}, {b})" for a, b in zip(*line, strict=True)] for line in lines]
    else:
        cells = [[str(x) for x in row] for row in game.matrix]
    return {"cells": cells, "rows": list(game.rows), "cols": list(game.cols)}


START = State(**grid(gt.games.odd_or_even()))


def solution_of(game):
    if isinstance(game, gt.Bimatrix):
        return re.compile(rf"^The equilibria\s*{len(gt.equilibria(game))} ")
    return re.compile(rf"^The solution\s*Value: {gt.solve(game).value}(?![\d/])")


def open_held(page, url):
    page.add_init_script(HOLD)
    page.goto(url)


def agrees(page, state):
    expected = {name: held for name, held in vars(state).items() if name != "asked"}
    assert page.evaluate(SHOWN) == expected


class Walk:
    """Each step acts on the page, and does the same to the model."""

    def __init__(self, page, url, seed):
        self.page, self.chance = page, random.Random(seed)
        self.places, self.earlier, self.later = [START], [], []
        self.typing, self.started = "", False
        open_held(page, url)

    @property
    def state(self):
        return self.places[-1]

    def become(self, state, new_place):
        if new_place:
            self.places.append(state)
        self.places[-1] = state

    def remember(self, state, box=""):
        if state != self.state:
            if not box or box != self.typing:
                self.earlier.append(self.state)
            self.later, self.typing = [], box

    def edit(self, box="", **change):
        state = replace(self.state, **{"source": "grid", "asked": False} | change)
        self.remember(state, box)
        self.become(state, self.state.asked)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).press("Enter")

    def type_a_payoff(self):
        i, j = (self.chance.randrange(len(x)) for x in (self.state.rows, self.state.cols))
        cells = [list(row) for row in self.state.cells]
        typed = [*map(str, range(-9, 9)), "1/2", "1,5;%2C"]
        cells[i][j] = self.chance.choice([x for x in typed if x != cells[i][j]])
        box = f"Row {i + 1}, column {j + 1}"
        self.page.get_by_label(box, exact=True).fill(cells[i][j])
        self.edit(box, cells=cells)

    def paste(self):
        text = self.chance.choice([x for x in TEXTS if x != self.state.text])
        self.page.get_by_label("Paste a table").fill(text)
        labels = "" if self.state.text else self.state.labels
        self.edit(text=text, labels=labels, source="text" if text else "grid")

    def choose_labels(self):
        labels = "" if self.state.labels else "both"
        self.page.get_by_label("Labels", exact=True).select_option(value=labels)
        self.edit(labels=labels, source="text" if self.state.text else "grid")

    def choose_a_method(self):
        method = self.chance.choice([x for x in ("", "graph", "simplex") if x != self.state.method])
        self.page.get_by_label("Method", exact=True).select_option(value=method)
        state = replace(self.state, method=method)
        self.remember(state)
        self.become(state, new_place=False)

    def choose_an_example(self):
        texts = [x for name, x in EXAMPLES.items() if "parameter" not in name]
        text = self.chance.choice([x for x in texts if x != self.state.text])
        self.page.get_by_label("Example", exact=True).select_option(value=text)
        self.edit(text=text, labels="", source="text")

    def add_a_row_and_remove_it(self):
        before = self.state
        names = (f"Row {k}" for k in range(len(before.rows) + 1, 99))
        name = next(x for x in names if x not in before.rows)
        self.press("Add a row")
        self.edit(rows=[*before.rows, name], cells=[*before.cells, ["0"] * len(before.cols)])
        self.check()
        if self.chance.random() < 0.6:
            self.press("Remove it")
            self.edit(rows=before.rows, cells=before.cells)

    def solve(self):
        self.press("Solve")
        state = replace(self.state, asked=True)
        if state.source == "text":
            self.remember(state)
        self.typing = ""
        self.become(state, new_place=False)

    def step(self, button, source, target):
        self.press(button)
        if source:
            target.append(self.state)
            self.typing = ""
            self.become(source.pop(), self.state.asked)

    def undo(self):
        self.step("Undo", self.earlier, self.later)

    def redo(self):
        self.step("Redo", self.later, self.earlier)

    def back(self):
        if len(self.places) > 1:
            self.navigate("history.back()", "popstate")
            self.remember(self.places[-2])
            self.places.pop()

    def follow_a_link(self):
        state = State(**grid(LINKED), asked=True)
        if urldefrag(self.page.url).fragment != links.address(LINKED):
            self.navigate(f"location.hash = {links.address(LINKED)!r}", "hashchange")
            self.remember(state)
            self.become(state, new_place=True)

    def click_in_contents(self):
        if not self.page.url.endswith("#read-a-file"):
            link = "document.querySelector('.bd-toc a[href=\"#read-a-file\"]')"
            self.navigate(f"{link}.click()", "hashchange")
            self.become(self.state, new_place=True)

    def navigate(self, script, event):
        """Run a script, and wait until the page has heard of the move."""
        wait = f"addEventListener('{event}', () => setTimeout(done), {{once: true}})"
        self.page.evaluate(f"new Promise((done) => {{ {wait}; {script} }})")

    def reload(self):
        self.page.reload()
        self.earlier, self.later, self.typing, self.started = [], [], "", False

    def second_tab(self):
        with self.page.context.new_page() as tab:
            open_held(tab, self.page.url)
            agrees(tab, self.state.shared())

    def start_python(self):
        self.page.evaluate("letPythonStart()")
        self.started = True

    def check(self):
        page, results = self.page, self.page.locator(".gt-lab-results")
        game, message = self.state.game(), page.locator(".gt-form .gt-message:visible")
        # Not even for a moment may the page show the answer to another game.
        if shown := results.text_content():
            assert self.state.asked and re.match(solution_of(game), shown)
        if self.started:
            self.become(self.state.answered(), new_place=False)
        if self.started and game is None:
            expect(message).to_have_count(1, timeout=PATIENCE)
            assert "labels=" not in message.inner_text()
        else:
            expect(message).to_have_count(0)
        if self.started and self.state.asked:
            soon(results, solution_of(game))
        else:
            expect(results).to_be_empty()
            assert "up to date" not in page.locator(".gt-python").inner_text()
        if self.started and isinstance(game, gt.Tree):
            drawing = page.locator(".gt-drawing[aria-busy=false] img")
            expect(drawing).to_have_attribute("alt", gt.plot(game).alt, timeout=PATIENCE)
        elif self.state.source == "grid":
            expect(page.locator(".gt-drawing")).to_be_empty()
        agrees(page, self.state)
        self.check_address()

    def check_address(self):
        state, fields = self.state, parse_qs(urldefrag(self.page.url).fragment, True)
        assert fields.get("method", [""]) == [state.method]
        if state == START:
            assert not {"game", "text"} & set(fields)
        elif state.source == "text":
            assert (fields["text"], fields.get("labels", [""])) == ([state.text], [state.labels])
        else:
            cells = [[*map(unquote, row.split(","))] for row in fields["game"][0].split(";")]
            assert (cells, fields["row"], fields["col"]) == (state.cells, state.rows, state.cols)


@pytest.mark.parametrize(("address", "seed"), [("served", 1), ("disk", 2)], indirect=["address"])
def test_a_walk(page, site, address, seed):
    walk = Walk(page, address(site / SOLVER), seed)
    edits = [walk.type_a_payoff, walk.paste, walk.solve] * 3
    edits += [walk.choose_labels, walk.add_a_row_and_remove_it, walk.undo, walk.undo, walk.redo]
    edits += [walk.choose_a_method, walk.choose_an_example] * 2
    moves = [walk.back, walk.back, walk.follow_a_link, walk.click_in_contents]

    def shuffled(steps):
        return walk.chance.sample(steps, len(steps))

    # Starting Python is slow, so a reload comes only before it, and once at the end.
    waiting = shuffled([*edits, *moves, walk.reload, walk.reload, walk.second_tab])
    running = shuffled([*edits, *moves] * 2 + [walk.second_tab])
    for step in [*waiting, walk.solve, walk.start_python, *running, walk.reload]:
        print(step.__name__)  # pytest shows the way to a failure
        step()
        walk.check()


def test_released_links_open_and_keep_what_is_typed_while_python_starts(page, site, address):
    url, results = address(site / SOLVER), page.locator(".gt-lab-results")
    open_held(page, f"{url}#game=1,1/2;0,3&row=Row+1&row=Row+2&col=L&col=R")
    agrees(page, State([["1", "1/2"], ["0", "3"]], ["Row 1", "Row 2"], ["L", "R"]))
    page.get_by_label("Row 1, column 2").fill("0")
    page.keyboard.press("Enter")
    page.evaluate("letPythonStart()")
    soon(results, "Value: 3/4")
    page.goto(f"{url}#{urlencode({'tree': to_efg(BLUFF)})}")
    soon(results, "Value: 1/3")
    page.get_by_label("Row 1, column 1").fill("7")
    page.keyboard.press("Enter")
    soon(results, f"Value: {gt.solve([[7, 3], [3, -4]]).value}")
    page.goto(f"{url}#game=1,2;3")
    soon(page.locator(".gt-lab"), "Row 2, column 2: Type a number.")


def test_sympy_loads_only_for_a_parameter(page, site, address):
    results, loaded = page.locator(".gt-lab-results"), page.locator("script[src*='sympy.js']")
    page.goto(f"{address(site / SOLVER)}#game=2,1;0,3&method=oddments")
    soon(results, "oddment")
    assert loaded.count() == 0
    page.get_by_label("Row 1, column 1").fill("t")
    page.keyboard.press("Enter")
    soon(results, "v = 3t/(t + 2)")
    assert loaded.count() == 1
    results.get_by_role("slider").press("End")
    expect(results.locator(".gt-live td").nth(1)).to_have_text("3")
    expect(results.locator('[data-readout="Value"]')).to_have_text("9/5")


def test_a_phone_shows_the_whole_of_a_new_label(page, site):
    page.set_viewport_size({"width": 320, "height": 700})
    open_held(page, f"{(site / SOLVER).as_uri()}#game={','.join('0' * 30)}")
    cut = "(boxes) => boxes.filter((x) => x.scrollWidth > x.clientWidth).map((x) => x.value)"
    assert page.locator(".gt-name-box").count() == 31
    assert page.locator(".gt-name-box").evaluate_all(cut) == []


def paste_into(page, label, text):
    page.get_by_label(label, exact=True).focus()
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")
    return page.evaluate(SHOWN)


def test_a_paste_is_a_game_or_some_cells_and_is_joined_to_nothing(page, site):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto((site / SOLVER).as_uri())
    for text in ["1 0\n0 2", "3\t4\n5\t6\n", "[[1, 2], [3, 4]]", "4, 1; 2, 3", "I\n  a: 1"]:
        assert paste_into(page, "Paste a table", text)["text"] == text
    page.keyboard.press("ControlOrMeta+End")
    more = "\n  b: 2\n  c: 3"
    assert paste_into(page, "Paste a table", more)["text"] == f"I\n  a: 1{more}"

    rng, cells = random.Random(0), page.evaluate(SHOWN)["cells"]
    for _ in range(8):
        i, j = rng.randrange(len(cells)), rng.randrange(len(cells[0]))
        height, width = rng.choice([(1, 2), (2, 1), (2, 2), (2, 3)])
        block = [rng.choices(["7", "-3", "1/2", "0.25"], k=width) for _ in range(height)]
        cells = [row + ["0"] * (j + width - len(row)) for row in cells]
        cells += [["0"] * len(cells[0]) for _ in range(i + height - len(cells))]
        for down, row in enumerate(block):
            cells[i + down][j : j + width] = row
        text = "".join("\t".join(row) + "\r\n" for row in block)
        assert paste_into(page, f"Row {i + 1}, column {j + 1}", text)["cells"] == cells
    assert paste_into(page, "Label of column 1", "Near\tFar")["cols"][:2] == ["Near", "Far"]

    paste_into(page, "Row 1, column 1", "\tL\tR\nU\t1 1/2\t0\nD\t0\t3\n")
    expect(page.get_by_label("Label of row 1")).to_have_value("U", timeout=PATIENCE)
    assert [len(row) for row in page.evaluate(SHOWN)["cells"]] == [2, 2]


def test_the_script_and_pythons_editor_resize_a_grid_alike(page, tmp_path):
    page.goto(page_with(tmp_path, ["solver/state.js"]).as_uri())
    values = boxes(gt.Game([[1, 2], [3, 4]], ["Row 3", "b"], ["c", "Column 3"]))
    state = Editor(Form(values, "")).grid()
    for button, strategy, in_script in [
        ("Add a row", "", "added(state, 'rows')"),
        ("Add a column", "", "added(state, 'cols')"),
        ("Remove it", "Row 1", "removed(state, 'rows', 0)"),
        ("Remove it", "Column 2", "removed(state, 'cols', 1)"),
        ("Add a row", "", "added(state, 'rows')"),
    ]:
        form = Form(values | {"Strategy": strategy}, button)
        editor = Editor(form)
        editor.lay_out()
        values, state = form.values, page.evaluate(f"(state) => {in_script}", state)
        assert editor.grid() == {part: state[part] for part in ("cells", "rows", "cols")}
    assert state["cells"] == [["3", "0"], ["0", "0"], ["0", "0"]]
