// Run in the page by audit.py, beside axe-core.

const topmost = () => [...document.querySelectorAll("#app, dialog[open]")].at(-1);
const describe = (element) =>
  `<${element.localName} class="${element.getAttribute("class") ?? ""}"> ${element.textContent.slice(0, 40)}`;

window.whileAny = async (selector) => {
  do await new Promise((done) => setTimeout(done, 10));
  while (document.querySelector(selector));
};

let setAside = [];

/** What is under a sheet is inert and has had its own check, so it is spared the redrawing. */
window.beginCheck = async () => {
  const top = topmost();
  for (const fold of top.querySelectorAll("details")) fold.open = true;
  if (document.documentElement.dataset.rules) await whileAny("[data-busy], [aria-busy=true]");
  for (let each = top; each.id !== "app"; each = each.parentElement) {
    setAside.push(...[...each.parentElement.children].filter((other) => other !== each));
  }
  for (const each of setAside) each.style.display = "none";
};

window.endCheck = () => {
  for (const each of setAside) each.style.display = "";
  setAside = [];
};

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** Contrast is axe's slowest rule, and a few dozen looks of text recur on every screen. */
const judgedLooks = new Set();
axe.configure({ rules: [{ id: "color-contrast", selector: "[data-unjudged]" }] });

/** All that the contrast of an element's text depends on. */
function lookOf(element) {
  const { color, fill, fontSize } = getComputedStyle(element);
  const look = [color, fill, Number.parseFloat(fontSize) < 18 || fontSize];
  let isBacked = false;
  for (let each = element; each; each = each.parentElement) {
    const { backgroundColor, backgroundImage, opacity, position } = getComputedStyle(each);
    const paint = `${backgroundColor} ${backgroundImage}`;
    if (opacity !== "1") look.push(opacity);
    if (isBacked) continue;
    if (paint !== "rgba(0, 0, 0, 0) none") look.push(paint);
    isBacked = backgroundColor.startsWith("rgb(");
    // Out of the flow, it may lie over anything.
    if (position === "absolute" && !isBacked) look.push(describe(each));
  }
  return look.join();
}

function unjudgedText() {
  const hasText = (element) =>
    element.matches("input, select, textarea") ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const isExempt = (element) =>
    element.closest(".unseen, :disabled, [aria-disabled=true]") || !element.checkVisibility();
  return [...topmost().querySelectorAll("*")].filter(
    (each) => hasText(each) && !isExempt(each) && !judgedLooks.has(lookOf(each)),
  );
}

/** A look counts as judged only once axe has passed some text in it. */
axe.addReporter("findings", (results, _options, resolve) => {
  const passed = results.find(({ id }) => id === "color-contrast").passes;
  for (const { node } of passed) judgedLooks.add(lookOf(node.element));
  const say = (id, { node, any, all, none }) =>
    `${id}: ${describe(node.element)} ${[...any, ...all, ...none].map((c) => `${c.id} ${JSON.stringify(c.data)}`)}`;
  resolve(results.flatMap(({ id, violations }) => violations.map((each) => say(id, each))));
});

async function runAxe(options, unjudged) {
  const top = topmost();
  for (const each of unjudged) each.dataset.unjudged = "";
  const quick = { reporter: "findings", selectors: false, elementRef: true, preload: false };
  const found = await axe.run(top.id === "app" ? document : top, { ...options, ...quick });
  for (const each of unjudged) delete each.dataset.unjudged;
  return found;
}

window.findViolations = () =>
  runAxe({ runOnly: WCAG_22_AA, rules: { "target-size": { enabled: true } } }, unjudgedText());

window.findColourViolations = () => {
  const unjudged = unjudgedText();
  const hasWork = unjudged.length > 0 || topmost().querySelector("a:not([class], nav a)");
  return hasWork ? runAxe({ runOnly: ["color-contrast", "link-in-text-block"] }, unjudged) : [];
};

/** It makes sure first that the browser has taken on the look that it was asked for. */
window.audit = async (look, search) => {
  const { clientWidth } = document.documentElement;
  const scheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const actual = `${clientWidth} ${scheme} ${getComputedStyle(document.documentElement).fontSize}`;
  if (actual !== look) throw new Error(`The look is ${actual}, not ${look}`);
  return [...(await search()), ...findCropping()];
};

/** Text that runs out of its control, is cut short, breaks in mid-word or leaves the screen. */
function findCropping() {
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
}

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
