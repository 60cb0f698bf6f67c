"""The editor that pages share, alone on a page."""

from playwright.sync_api import expect

from tests.browser.page_scripts import page_with
from tests.conftest import BOTH_WAYS

BODY = '<link rel="stylesheet" href="python/editor.css"><main></main><button>After</button>'
MAKE = """async () => {
    window.heard = [];
    window.editor = await makeEditor(document.querySelector("main"), {
        text: "x = 1", label: "Code",
        onChange: (x) => heard.push(x), onRun: () => heard.push("run"),
    });
}"""


@BOTH_WAYS
def test_the_editor_loads_when_wanted_and_the_keyboard_can_leave_it(page, address, tmp_path):
    page.goto(address(page_with(tmp_path, ["editor/editor.js"], BODY)))
    loaded = page.locator("script[src*='codemirror']")
    expect(loaded).to_have_count(0)
    page.evaluate(MAKE)
    expect(loaded).to_have_count(1)
    page.evaluate("editor.setText('if x:\\ny'); editor.markLine(2); editor.focus(6)")
    expect(page.locator(".gt-marked-line")).to_have_text("y")
    for key in ("Tab", "Shift+Enter", "Escape", "Tab"):
        page.keyboard.press(key)
    assert page.evaluate("heard") == ["if x:\n    y", "run"]
    assert page.evaluate("editor.getText()") == "if x:\n    y"
    expect(page.locator(".gt-marked-line")).to_have_count(0)
    expect(page.get_by_role("button", name="After")).to_be_focused()
