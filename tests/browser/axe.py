"""Runs axe-core on a page, and tells our faults from Streamlit's."""

from axe_playwright_python.base import AXE_SCRIPT

# Whatever `st.html` or one of our components has drawn.
OUR_MARKUP = '[data-testid="stHtml"] *, [data-testid^="stBidiComponent"] *'
# Streamlit's elements take their colours, names, charts and scrolling from us.
OURS_ANYWHERE = (
    *("color-contrast", "button-name", "link-name", "label", "document-title"),
    *("svg-img-alt", "scrollable-region-focusable"),
)

_RUN = """async ourMarkup => {
  const ours = node => Boolean(node && (node.matches(ourMarkup) || ours(node.getRootNode().host)));
  // A colour that is still fading in would be measured half way. One out of sight never ends.
  const fading = document.getAnimations().filter(one => one instanceof CSSTransition);
  const faded = Promise.allSettled(fading.map(one => one.finished));
  await Promise.race([faded, new Promise(done => setTimeout(done, 2000))]);
  const { violations } = await axe.run({ elementRef: true, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(node => ({
    rule: id,
    impact: node.impact,
    inside: ours(node.element),
    html: node.html.slice(0, 200),
    why: node.failureSummary,
  })));
}"""


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(_RUN, OUR_MARKUP)


def is_ours(violation):
    return violation["inside"] or violation["rule"] in OURS_ANYWHERE


def is_serious(violation):
    return violation["impact"] in ("serious", "critical")
