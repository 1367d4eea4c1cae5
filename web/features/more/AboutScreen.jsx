import { Screen } from "../../app/Screen.jsx";
import { shell } from "../../app/session.js";
import { Card, Columns, Fold } from "../../ui/Layout.jsx";
import { Rules } from "../../ui/Rules.jsx";
import { Licences } from "./Licences.jsx";

/** @type {import("../../generated/shared").Rule[]} */
const STANDINGS = [
  { text: "Stated in the articles or the published rules.", standing: "source" },
  { text: "From a second-hand account, or an older version of the game.", standing: "reported" },
  {
    text: "Decided by us where the source is silent. Not the publisher's rule.",
    standing: "ruling",
  },
];

/** @param {{body: import("../../generated/shared").AboutView}} props */
export function AboutScreen({ body }) {
  return (
    <Screen title="About" subtitle={shell().game_name} back="more">
      <Columns
        first={
          <>
            {body.topics.map(({ title, rules }) => (
              <Fold key={title} title={title}>
                <Rules rules={rules} />
              </Fold>
            ))}
            <Card title="Where each rule comes from">
              <Rules rules={STANDINGS} />
            </Card>
          </>
        }
        second={
          <>
            <Card title="Credits">
              {body.credits.map((credit) => (
                <p key={credit}>{credit}</p>
              ))}
              <p>The rules run in Python, on Pyodide, with dice from icepool.</p>
              <Licences />
            </Card>
            <Card title="Privacy">
              <p>
                There is no account and no analytics. Everything you enter stays on this device.
              </p>
              <p class="small muted">Build {__BUILD__}</p>
            </Card>
          </>
        }
      />
    </Screen>
  );
}
