"""A short run in WebKit, which is Safari's engine. Playwright can't drive Debian's build."""

import os
import shutil
import subprocess

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from gtcourse.sheets import checked_paper
from tests.browser.acting import PATIENCE, answers
from tests.browser.page_scripts import DROP_STORAGE
from tests.conftest import static_host
from tests.grading.classroom import graded

# WebDriver has no way to take a download, so the file is caught on its way there.
CATCH_THE_FILE = """
URL.createObjectURL = (file) => (file.text().then((text) => (window.handedIn = text)), "#");
HTMLAnchorElement.prototype.click = () => {};
"""


@pytest.fixture
def webkit():
    if not (driver := shutil.which("WebKitWebDriver")) or not shutil.which("Xvfb"):
        advice = "This needs WebKit. On Debian: sudo apt-get install webkit2gtk-driver xvfb"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            no_gpu = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # or it spends a core imitating one
            service = WebKitGTKService(driver, env=os.environ | display | no_gpu)
            with WebKitGTK(options=WebKitGTKOptions(), service=service) as browser:
                yield browser
        finally:
            screen.terminate()


def test_an_assignment_is_kept_and_handed_in(webkit, site):
    until = WebDriverWait(webkit, PATIENCE / 1000, poll_frequency=0.1).until

    def find(selector):
        return until(lambda _: webkit.find_element(By.CSS_SELECTOR, selector))

    def soon(words):
        until(lambda _: words in find(".gt-assignment").get_property("textContent"))

    with static_host(site) as host:
        webkit.get(f"{host}/book/assignments/assignment-7.html")
        find("#gt-id").send_keys("ada", Keys.ENTER)
        right = answers(checked_paper(7, "ada"), "15b")
        for name, text in zip(("value", "p", "q"), right, strict=True):
            find(f"[aria-label='15b {name}']").send_keys(text)
        webkit.execute_script(DROP_STORAGE)
        find("[aria-label='15b working']").send_keys(">= 2*3*4")
        soon("The marker will see:>= 2*3*4")

        webkit.refresh()
        soon("3 of 3 marks")
        assert find("[aria-label='15b working']").get_property("value") == ">= 2*3*4"
        webkit.execute_script(CATCH_THE_FILE)
        find(".gt-ending > button").send_keys(Keys.ENTER)
        notebook = until(lambda _: webkit.execute_script("return window.handedIn"))
    assert graded(notebook.encode()).score == 3
