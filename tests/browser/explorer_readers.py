"""A reader for each explorer, who works its controls and compares what it shows with gtlib.

Each takes the explorer's locator, what it was made from, and the options that it was given.
"""

import re
from fractions import Fraction

import nbformat
import pytest

import gtlib as gt
from tests.games import dominated

# One trip to the browser for a whole slider: a key press for each stop would be slow.
SWEEP = """(input, table) => Array.from({length: Number(input.max) + 1}, (_, k) => {
    input.value = k;
    input.dispatchEvent(new Event("input"));
    const root = input.closest(".gt-live");
    const cells = [...root.querySelectorAll("tbody")[table].querySelectorAll("td")];
    return {
        text: input.getAttribute("aria-valuetext"),
        payoffs: cells.map((cell) => cell.textContent),
        best: cells.flatMap((cell, k) => cell.className === "gt-chosen" ? [k] : []),
        guarantee: root.querySelector("[data-readout=Guarantee]")?.textContent,
        said: root.querySelector("[role=status]").textContent,
    };
})"""


def press(explorer, name):
    explorer.get_by_role("button", name=name, exact=True).press("Enter")


def said(explorer):
    return explorer.get_by_role("status").text_content()


def readout(explorer, name):
    return explorer.locator(f'[data-readout="{name}"]').text_content()


def agrees(stop, game, player, mix):
    """The payoffs and best responses at a stop are gtlib's. Returns the guarantee."""
    best = gt.best_responses(game, **{"pq"[player - 1]: mix})
    assert stop["payoffs"] == [game.written(x) for x in best.payoffs], stop
    assert tuple(stop["best"]) == best.indices, stop
    return best.value


def read_mix(explorer, game, player=None):
    graph, value = gt.envelope(game, player), gt.solve(game).value
    stops = explorer.get_by_role("slider").evaluate(SWEEP, 0)
    climbing = explorer.get_by_role("button", name="Next corner").count()
    assert {corner.x for corner in graph.corners} <= {Fraction(stop["text"]) for stop in stops}
    for stop in stops:
        x = Fraction(stop["text"])
        guarantee = agrees(stop, game, graph.player, [x, 1 - x])
        assert Fraction(stop["guarantee"]) == guarantee
        assert ("v = " in stop["said"]) == bool(climbing and guarantee == value), stop
        if climbing and guarantee != value:
            assert ("a larger" if x < graph.best[0].x else "a smaller") in stop["said"], stop
    if climbing:
        for corner in reversed(graph.corners[:-1]):
            press(explorer, "Previous corner")
            assert readout(explorer, "Mix") == f"({corner.x}, {1 - corner.x})"
        press(explorer, "Next corner")
        assert Fraction(readout(explorer, "Guarantee")) == graph.corners[1].height
        press(explorer, "Go to the top" if graph.player == 1 else "Go to the bottom")
        assert f"v = {game.written(value)}." in said(explorer)


def read_minimax(explorer, game):
    value = gt.solve(game).value
    for player, letter in ((1, "p"), (2, "q")):
        menu, bounds = explorer.get_by_label(f"{letter} mixes"), set()
        for path in range(menu.locator("option").count() or 1):
            if menu.count():
                menu.select_option(index=path)
            for stop in explorer.get_by_role("slider").nth(player - 1).evaluate(SWEEP, player - 1):
                bounds.add(agrees(stop, game, player, stop["text"].strip("()").split(", ")))
        assert value in bounds
    press(explorer, "Show a solution")
    p, q = (mix.split(", ") for mix in re.findall(r"[pq] = \((.*?)\)", said(explorer)))
    assert gt.check(game, p, q).optimal
    assert said(explorer).startswith(f"They meet. Player I wins at least {game.written(value)} ")


def read_dominance(explorer, game, weak=True):
    switch = explorer.get_by_label("Allow weak dominance")
    assert switch.is_checked() == weak
    for weakly in (False, True):
        switch.set_checked(weakly)
        press(explorer, "Start again")
        steps = gt.eliminate(game, weak=weakly).steps
        for _ in range(len(steps) + 1):
            press(explorer, "Show me a step")
        assert explorer.locator("ol li").all_text_contents() == [step.reason for step in steps]
        press(explorer, "Start again")
        # Now in an order of the reader's own, with every mistake on the way.
        alive = {player: list(range(len(game.labels(player)))) for player in (1, 2)}
        for player, k in [(side, k) for side in (2, 1) for k in alive[side]]:
            press(explorer, f"Strike out {game.called(player, k)}")
            if removal := dominated(game, player, k, alive, weakly):
                assert said(explorer).startswith(f"Yes. {removal.reason}"), said(explorer)
                alive[player].remove(k)
            else:
                assert said(explorer).startswith(f"{game.called(player, k)} can't go.")


def read_stars(explorer, game):
    points, (height, width) = gt.saddle_points(game), game.shape
    entries = explorer.locator("button.gt-entry")
    places = [(i, j) for i in range(height) for j in range(width)]
    for side, name in enumerate(["★ Row minima", "Column maxima ★"]):
        press(explorer, name)
        for i, j in places:
            if points.stars(i, j)[side]:
                entries.nth(i * width + j).press("Space")
        press(explorer, "Check")
        assert said(explorer).startswith(["The row minima are right", "All the stars"][side])
    assert points.verdict() in said(explorer)
    assert explorer.locator("td.gt-chosen").count() == len(points)
    press(explorer, "Clear")
    assert "★" not in "".join(entries.all_text_contents())
    press(explorer, "Show the stars")
    assert entries.all_text_contents() == [points.starred(i, j) for i, j in places]


def read_play(explorer, game, opponent="learner", player=1, seed=None):
    menu, labels = explorer.get_by_label("Opponent", exact=True), game.labels(player)
    assert menu.input_value() == opponent
    for name in ("learner", "biased", "optimal"):
        menu.select_option(name)
        total = 0
        for k in range(4):
            press(explorer, f"Play {labels[k % len(labels)]}")
            i, j = explorer.locator("td.gt-chosen").evaluate(
                "cell => [cell.parentNode.sectionRowIndex, cell.cellIndex - 1]"
            )
            assert (i, j)[player - 1] == k % len(labels)
            total += game.entry(i, j) * (1 if player == 1 else -1)
            assert Fraction(readout(explorer, "Your total")) == total
        assert float(readout(explorer, "Per round")) == pytest.approx(total / 4, rel=0.01)
    press(explorer, "100 at random")
    press(explorer, "100 with my mix so far")
    assert readout(explorer, "Rounds") == "204"
    solution = gt.solve(game)
    secret = f"probabilities {solution.q if player == 1 else solution.p}"
    assert secret not in explorer.inner_text()
    explorer.get_by_text("Reveal how this opponent plays").click()
    assert secret in explorer.inner_text()
    press(explorer, "Start again")
    assert (readout(explorer, "Rounds"), readout(explorer, "Your total")) == ("0", "0")


def read_convoy(explorer, game):
    menu, ways, seen = explorer.get_by_label("Opponent", exact=True), ["north", "south"], set()
    explorer.page.emulate_media(reduced_motion="reduce")
    for opponent, verb in enumerate(["Search", "Search", "Sail", "Sail"]):
        menu.select_option(index=opponent)
        total = 0
        for move in (0, 1, 0, 1):
            press(explorer, f"{verb} {ways[move]}")
            told = re.search(r"searched (\w+) .* sailed (\w+): (\d).* been (\d)", said(explorer))
            i, j = ways.index(told[1]), ways.index(told[2])
            mine, otherwise = (i, (1 - i, j)) if verb == "Search" else (j, (i, 1 - j))
            assert (mine, int(told[4])) == (move, game.entry(*otherwise))
            bursts = explorer.get_by_text("bombed", exact=True).count()
            assert int(told[3]) == bursts == game.entry(i, j)
            total += bursts
            seen.add((verb, move, "You wish you had" in said(explorer)))
        assert readout(explorer, "Days") == str(total)
    assert ("Search", 1, True) in seen
    assert ("Sail", 0, True) not in seen


def read_steps(explorer, game):
    working, shown = gt.explain(game), explorer.locator(".gt-live .gt-step")
    for number, step in enumerate(working.steps, 1):
        assert said(explorer).startswith(f"Step {number} of {len(working.steps)}: {step.title}.")
        assert all(part in shown.text_content() for part in step.body if isinstance(part, str))
        press(explorer, "Next")
    assert f"Value: {working.value}" in shown.inner_text()
    press(explorer, "Back")
    assert "The two meet" in shown.inner_text()
    explorer.get_by_label("Step", exact=True).select_option(index=0)
    assert shown.inner_text().startswith("1. The game")


def follow_story(explorer, puzzle):
    for stage in puzzle.stages:
        assert said(explorer).startswith(f"{stage.title}. {stage.said}"), said(explorer)
        left = explorer.locator('li[data-state="left"]').all_text_contents()
        if any(" of " in tile for tile in left):
            assert sum(int(tile.split()[2]) for tile in left) == len(stage.worlds)
        else:
            assert sorted(left) == sorted(map(puzzle.name, stage.worlds))
        assert explorer.get_by_label("Why").locator("li").all_text_contents() == list(stage.why)
        press(explorer, "Next")
    answers = explorer.locator(".gt-person > b").all_text_contents()
    assert tuple(text in ("knows", "says yes") for text in answers) == puzzle.rounds[-1].answers


def read_puzzles(explorer, puzzle):
    follow_story(explorer, puzzle)
    explorer.get_by_role("checkbox").first.press("Space")
    if isinstance(puzzle, gt.puzzles.Hats):
        settings = puzzle.red, puzzle.white, puzzle.most_are_white, not puzzle.announcement
        follow_story(explorer, gt.puzzles.hats(*settings))
    else:
        settings = *puzzle.actual, puzzle.pairs, puzzle.ratio, puzzle.fee, not puzzle.consent
        follow_story(explorer, gt.puzzles.envelopes(*settings))


READERS = {
    "convoy": read_convoy,
    "play": read_play,
    "dominance": read_dominance,
    "puzzles": read_puzzles,
    "stars": read_stars,
    "mix": read_mix,
    "minimax": read_minimax,
    "steps": read_steps,
}


def read(explorer, subject, **options):
    """Work whichever explorer this is."""
    subject = subject if isinstance(subject, gt.puzzles.Puzzle) else gt.Game(subject)
    READERS[explorer.get_attribute("data-explorer")](explorer, subject, **options)


def explored(chapter):
    """What a chapter hands to each of its explorers, found by running its code."""
    calls, names = [], {}

    def note(subject, kind=None, **options):
        calls.append((subject, options))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(gt, "explore", note)
        patch.setattr(gt, "play", note)
        patch.chdir(chapter.parent)
        for cell in nbformat.read(chapter, as_version=4).cells:
            if cell.cell_type == "code" and "raises-exception" not in cell.metadata.get("tags", []):
                exec(cell.source, names)
    return calls
