// Run in the page by test_random_walk.py: presses whatever is on top, at random.

const { isUsable, nameOf, offered, use } = window.controls;
// What leaves the app or the game, or needs the system's own dialogs.
const AVOIDED =
  /players|^(Print$|Save the|Share…|Send|Copy|Pick a file|Download|Get the|New party|Delete (Party|Cohort)|Erase)/;
const TYPED = ["0", "1", "2", "3", "7", "12", "55", "100", "-1", "3 4", "9999", "", "é <b>"];
// The first that fits says how likely a control is, so that runs get played to their end.
const WEIGHTS = [
  [".tab-bar *, .title-bar [aria-label=Back]", 0.3],
  [".stepper *, input, textarea, .keypad *", 0.4],
  [".dock .button-primary, .dock .outcomes *", 12],
  [".dock *, .sheet-footer *", 4],
  ["[aria-label=Undo], [aria-label=Redo], [aria-label=Close]", 3],
  ["*", 1],
];

const pause = () => new Promise((done) => setTimeout(done));

async function settle() {
  do await pause();
  while (document.querySelector("[data-busy]"));
  await new Promise(requestAnimationFrame);
}

function choose(roll) {
  const controls = offered().filter((each) => !AVOIDED.test(nameOf(each)));
  const weights = controls.map((each) => WEIGHTS.find(([kind]) => each.matches(kind))[1]);
  let left = roll * weights.reduce((sum, weight) => sum + weight, 0);
  return controls.find((_, at) => {
    left -= weights[at];
    return left < 0;
  });
}

function findTrouble() {
  const alerts = [...document.querySelectorAll("[role=alert], .empty-title")];
  const crash = alerts.find((each) => /rules stopped|rules could not|damaged/.test(each.textContent));
  if (crash) return crash.textContent;
  const isRun = document.querySelector(".latest");
  const ways = document.querySelectorAll(".dock :is(a, button), .empty :is(a, button)");
  return isRun && ![...ways].some(isUsable) ? "The run offers no way on" : "";
}

/** Takes a step for each pair of numbers from 0 to 1, and stops at the first trouble. */
window.walk = async (rolls) => {
  const trail = [];
  for (const [which, what] of rolls) {
    const control = choose(which);
    if (!control) return { trail, trouble: "There is nothing to press" };
    const name = nameOf(control).slice(0, 40);
    const typed = use(control, what, TYPED);
    trail.push(typed === undefined ? name : `${name} = ${typed}`);
    await settle();
    const trouble = findTrouble();
    if (trouble) return { trail, trouble };
  }
  return { trail, trouble: "" };
};
