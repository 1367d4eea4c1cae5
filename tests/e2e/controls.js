// Run in the page by the random walk and the benchmark: finds the controls on top, and uses one.

const CONTROLS = "a[href^='#/'], button, summary, select, textarea, input:not([type=file])";

const nameOf = (control) =>
  (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).trim();
const isUsable = (control) =>
  control.checkVisibility() && !control.matches(":disabled, [aria-disabled=true], [readonly]");

function offered() {
  const top = [...document.querySelectorAll("#app, dialog[open]")].at(-1);
  return [...top.querySelectorAll(CONTROLS)].filter(isUsable);
}

function use(control, roll, typed) {
  if (!control.matches("input, textarea, select")) return control.click();
  const values = control.options ? [...control.options].map((each) => each.value) : typed;
  control.value = values[Math.floor(roll * values.length)];
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return control.value;
}

window.controls = { isUsable, nameOf, offered, use };
