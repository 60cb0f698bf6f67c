"""What axe finds seriously wrong with a page."""

from axe_playwright_python.base import AXE_SCRIPT

# Measuring contrast is most of axe's work, and a chapter has a thousand texts in a few dozen looks.
# A look is a text's ink, size and weight, with the grounds of all that it lies in. Once axe has
# measured a look and passed it, other texts in that look pass too.
_MEASURE_EACH_LOOK_ONCE = """() => {
    const check = axe._audit.checks["color-contrast"], measure = check.evaluate;
    const groundOf = (node) => {
        if (!node) return "";
        const { backgroundColor, backgroundImage, opacity, position } = getComputedStyle(node);
        const own = [backgroundColor, backgroundImage, opacity, position].join();
        return groundOf(node.parentElement) + (own === "rgba(0, 0, 0, 0),none,1,static" ? "" : own);
    };
    check.evaluate = function (node, ...rest) {
        const { color, fontSize, fontWeight, textShadow } = getComputedStyle(node);
        const look = [groundOf(node), color, fontSize, fontWeight, textShadow].join();
        if (passedLooks.has(look)) return true;
        let ratio;
        const data = (found) => ((ratio = found?.contrastRatio), this.data(found));
        const passes = measure.call({ ...this, data }, node, ...rest);
        if (passes && ratio) passedLooks.add(look);
        return passes;
    };
}"""
_RUN = """async (within) => {
    window.passedLooks = new Set();
    const mild = axe._audit.rules.filter((x) => ["minor", "moderate"].includes(x.impact));
    const rules = Object.fromEntries(mild.map((x) => [x.id, { enabled: false }]));
    return (await axe.run(within, { rules, resultTypes: ["violations"] })).violations;
}"""


def serious_faults(page, within="html"):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
        page.evaluate(_MEASURE_EACH_LOOK_ONCE)
    return [
        (fault["id"], node["html"][:120], node["failureSummary"])
        for fault in page.evaluate(_RUN, within)
        for node in fault["nodes"][:3]
    ]
