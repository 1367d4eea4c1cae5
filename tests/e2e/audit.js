// Run in the page by audit.py, beside axe-core.

const topmost = () => [...document.querySelectorAll("#app, dialog[open]")].at(-1);
const describe = (element) =>
  `<${element.localName} class="${element.getAttribute("class") ?? ""}"> ${element.textContent.slice(0, 40)}`;

window.whileAny = async (selector) => {
  do await new Promise((done) => setTimeout(done, 10));
  while (document.querySelector(selector));
};

window.unfoldAndWait = () => {
  for (const fold of topmost().querySelectorAll("details")) fold.open = true;
  return whileAny("[data-busy], [aria-busy=true]");
};

window.findViolations = async (runOnly) => {
  const rules = runOnly.includes("wcag22aa") ? { "target-size": { enabled: true } } : {};
  const options = { runOnly, rules, resultTypes: ["violations"], selectors: false, preload: false };
  const top = topmost();
  const { violations } = await axe.run(top.id === "app" ? document : top, options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
  );
};

/** Text that runs out of its control, is cut short, breaks in mid-word or leaves the screen. */
window.findCropping = () => {
  const found = [];
  const top = topmost();
  for (const element of [document.documentElement, top, ...top.querySelectorAll("*")]) {
    if (element.closest(".unseen, svg, select") || !element.checkVisibility()) continue;
    const { overflowX, overflowY } = getComputedStyle(element);
    const isStrip = element.matches(".chips-scroll, .resume-bar, input, textarea");
    const isBox = overflowX !== "visible" || element.matches("html, button, a, .card, .band");
    if (isBox && !isStrip && element.scrollWidth > element.clientWidth + 1) {
      found.push(`too wide: ${describe(element)}`);
    }
    if (overflowY === "hidden" && element.scrollHeight > element.clientHeight + 1) {
      found.push(`too tall: ${describe(element)}`);
    }
    const room = Math.min(element.scrollHeight, innerHeight / 4);
    if (element.matches(".sheet-body, .screen-body") && element.clientHeight < room) {
      found.push(`squeezed: ${describe(element)}`);
    }
  }
  return [...found, ...findBrokenWords(top)];
};

function findBrokenWords(top) {
  const found = [];
  const range = document.createRange();
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    range.selectNode(text);
    if (text.length > 500 || range.getClientRects().length < 2) continue;
    for (const { 0: word, index } of text.data.matchAll(/(?<!\S)[a-z]{2,12}\b/gi)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) found.push(`${word} is broken: ${describe(text.parentElement)}`);
    }
  }
  return found;
}

window.findLostFocus = () => {
  const { activeElement } = document;
  return topmost().contains(activeElement) ? [] : [`the focus is on <${activeElement.localName}>`];
};
