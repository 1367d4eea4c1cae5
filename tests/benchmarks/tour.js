// Run in the page by bench_taps.py: takes a tour, and times each press up to its paint.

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
  await Promise.resolve();
  if ("busy" in root.dataset) {
    await new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!("busy" in root.dataset)) done(observer.disconnect());
      });
      observer.observe(root, { attributes: true });
    });
  }
  await new Promise(requestAnimationFrame);
  await pause();
}

/** The page times its own actions. A press that changes nothing is timed here. */
async function press(control, typed) {
  const before = { screen: screen(), sheets: sheets(), timings: timings.length };
  const start = performance.now();
  use(control, Math.random(), [typed]);
  await painted();
  const took = performance.now() - start;
  const until = performance.now() + LONGEST_WAIT_FOR_ODDS_MS;
  // The pause is uneven, so that presses fall anywhere within a frame.
  do await pause(30 + Math.random() * 17);
  while (document.querySelector("[aria-busy=true], [data-busy]") && performance.now() < until);
  if (screen() !== before.screen) await pause(LOOK_AT_A_NEW_SCREEN_MS);

  if (timings.slice(before.timings).some(([name]) => name.startsWith("tap:"))) return;
  const other = sheets() > before.sheets ? "open a sheet" : "other";
  timings.push([`press:${screen() === before.screen ? other : `go to ${screen()}`}`, took]);
}

window.tour = async (steps) => {
  for (const step of steps) {
    const [name, typed] = step.split(" = ");
    const pattern = name === "*" ? null : new RegExp(`^(${name})$`, "s");
    const fits = (each) => (pattern ? pattern.test(nameOf(each)) : each.matches(ANY_FIELD));
    const control = anyOf(offered().filter(fits));
    if (control) await press(control, typed);
  }
};
