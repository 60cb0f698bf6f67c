"""The chart in the class summary."""

from collections import Counter

import pytest

from gtcourse.grading.report.summary import Tally, _chart
from gtlib.views.scales import fitted


def panel_of(*outcomes):
    tallies = [Tally(f"P{k}", "", Counter(x), "") for k, x in enumerate(outcomes)]
    return _chart(tallies).drawing.panels[0]


def test_each_problems_bar_is_split_by_its_outcomes():
    panel = panel_of({"No marks": 1, "Full marks": 3}, {"Some marks": 2, "Blank or not graded": 2})
    bars = [(panel.y.ticks[round(x.ys[0])], x.label, min(x.xs), max(x.xs)) for x in panel.marks]
    assert bars == [
        ("P0", "Full marks", 0, 3),
        ("P0", "No marks", 3, 4),
        ("P1", "Some marks", 0, 2),
        ("P1", "Blank or not graded", 2, 4),
    ]


@pytest.mark.parametrize("files", [1, 2, 7, 9, 10, 11, 300])
def test_files_are_counted_in_whole_numbers(files):
    ticks = fitted(panel_of({"Full marks": files}).x, []).ticks()
    assert len(ticks) > 1 and all(x == int(x) for x in ticks)
