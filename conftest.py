"""Settings shared by the tests, the doctests and nbval."""

import gc
import re

from hypothesis import settings

# Thousands of collected tests are never garbage, so the collector need seldom look at them.
gc.set_threshold(50_000)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_collectstart(collector):
    # Notebooks store only the plain text of each output, so that is what nbval compares. A
    # released notebook among the fixtures also has records, to which later releases may add.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "application/vnd.gtlib.answer+json")


def pytest_collection_modifyitems(items):
    """Mark as slow each test that needs the site, a browser or a tournament, and each notebook.

    Its fixtures or its path tell. Any other that takes two seconds carries the mark itself.
    """
    for item in items:
        fixtures = set(getattr(item, "fixturenames", ()))
        place = item.nodeid.partition("::")[0]
        if fixtures & {"site", "browser"} or re.search(r"browser|tournament|\.ipynb$", place):
            item.add_marker("slow")
