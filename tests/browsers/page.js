// Added to the page under test: finds things by what they are called, and notes what goes wrong.

const problems = [];
addEventListener("error", (event) => problems.push(`Page error: ${event.message}`));
addEventListener("unhandledrejection", (event) => problems.push(`Rejection: ${event.reason}`));

const topmost = () => [...document.querySelectorAll("#app, dialog[open]")].at(-1);
const tidy = (text) => text.replace(/\s+/g, " ").trim();
const nameOf = (element) =>
  tidy(element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).innerText);

window.probe = {
  problems,
  text() {
    const pictures = [...topmost().querySelectorAll("[role=img][aria-label]")].map(nameOf);
    return tidy([topmost().innerText, ...pictures].join(" "));
  },
  find(selector, pattern) {
    // A click on a sheet that is still sliding in would miss, so it arrives at once.
    for (const animation of document.getAnimations()) {
      if (animation.effect.getTiming().iterations === 1) animation.finish();
    }
    const found = [...topmost().querySelectorAll(selector)].find(
      (each) => !each.disabled && each.checkVisibility() && RegExp(pattern).test(nameOf(each)),
    );
    found?.scrollIntoView({ block: "nearest" });
    return found;
  },
  isBusy: () => document.documentElement.matches("[data-busy], [data-history]"),
  sidewaysScroll: () =>
    [...document.querySelectorAll("html, .screen, .screen-body, dialog, .sheet-body")]
      .filter((each) => each.scrollWidth > each.clientWidth)
      .map((each) => `Sideways scroll in .${each.className}: ${each.scrollWidth}px`),
};
