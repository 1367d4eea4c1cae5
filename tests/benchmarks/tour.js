// Run in the page by bench_taps.py: finds each step's control, and times each press up to its paint.

const { offered, nameOf, use } = window.controls;
const ANY_FIELD = ":is(main, .sheet-body) :is(.chip, .stepper button, [role=switch])";
const LONGEST_WAIT_FOR_ODDS_MS = 300;
const LOOK_AT_A_NEW_SCREEN_MS = 300;

const root = document.documentElement;
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const screen = () => JSON.parse(localStorage["pocket-director:route"]).split("/")[1];
const sheets = () => document.querySelectorAll("dialog").length;
const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

/** Resolves once Python has nothing outstanding, and the page has painted. */
async function painted() {
  await new Promise(requestAnimationFrame);
  if ("busy" in root.dataset) {
    await new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!("busy" in root.dataset)) done(observer.disconnect());
      });
      observer.observe(root, { attributes: true });
    });
    await new Promise(requestAnimationFrame);
  }
  await pause();
}

/** The page times its own actions. A press that changes nothing is timed here. */
async function timePress() {
  const before = { screen: screen(), sheets: sheets(), timings: timings.length };
  const start = performance.now();
  await painted();
  const took = performance.now() - start;
  const until = performance.now() + LONGEST_WAIT_FOR_ODDS_MS;
  do await pause(10);
  while (document.querySelector("[aria-busy=true], [data-busy]") && performance.now() < until);
  if (screen() !== before.screen) await pause(LOOK_AT_A_NEW_SCREEN_MS);

  if (timings.slice(before.timings).some(([name]) => name.startsWith("tap:"))) return;
  const other = sheets() > before.sheets ? "open a sheet" : "other";
  timings.push([`press:${screen() === before.screen ? other : `go to ${screen()}`}`, took]);
}

let pressing = Promise.resolve();
addEventListener("click", () => (pressing = timePress()), { capture: true });

/**
 * Once the last press is over, types into a step's field, or returns the point to tap for it.
 * The tap must be a real one: the browser schedules a script's click differently, and faster.
 */
window.aim = async (step) => {
  await pressing;
  const [name, typed] = step.split(" = ");
  const pattern = name === "*" ? null : new RegExp(`^(${name})$`, "s");
  const fits = (each) => (pattern ? pattern.test(nameOf(each)) : each.matches(ANY_FIELD));
  const control = anyOf(offered().filter(fits));
  if (!control) return null;
  if (control.matches("textarea, select, input:not([type=checkbox])")) {
    use(control, Math.random(), [typed]);
    await timePress();
    return null;
  }
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations === 1) animation.finish();
  }
  control.scrollIntoView({ block: "center", inline: "nearest" });
  await painted();
  const { x, y, width, height } = control.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  // A toast may lie over it.
  if (!control.contains(document.elementFromPoint(...point))) {
    document.querySelector(".toast [aria-label=Dismiss]")?.click();
    await pressing;
  }
  return point;
};
