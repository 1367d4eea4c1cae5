import { Printer } from "lucide-preact";
import { Screen } from "../../app/Screen.jsx";
import { Button } from "../../ui/Button.jsx";
import { Dock } from "../../ui/Layout.jsx";

/** @import { PrintView, Section } from "../../generated/shared" */

/** @param {{section: Section}} props */
function Part({ section: { title, lines, tracks } }) {
  return (
    <div class="paper-part">
      <h4>{title}</h4>
      {lines.map((line, at) => (
        <p key={at}>{line}</p>
      ))}
      {tracks.map(({ label, length, is_secret }, at) => (
        <p key={at} class="paper-track">
          <span>
            {label} ({length}
            {is_secret && ", secret"})
          </span>
          {Array.from({ length }, (_, box) => (
            <i key={box} />
          ))}
        </p>
      ))}
    </div>
  );
}

/** @param {{body: PrintView}} props */
export function PrintScreen({ body: { title, party, notes, scenes } }) {
  const isOneScene = scenes.length === 1 && scenes[0].title === title;
  return (
    <Screen title="Print" subtitle={title} back="home">
      <article class="paper">
        <header>
          <h2>{title}</h2>
          <p>{party}</p>
          {notes && <p class="paper-notes">{notes}</p>}
        </header>
        {scenes.map((scene, at) => (
          <section key={at}>
            <h3>{isOneScene ? scene.detail : `${at + 1}. ${scene.title}`}</h3>
            {!isOneScene && <p>{scene.detail}</p>}
            {scene.notes && <p class="paper-notes">{scene.notes}</p>}
            {scene.sections.map((section, place) => (
              <Part key={place} section={section} />
            ))}
          </section>
        ))}
      </article>
      <Dock>
        <Button kind="primary" icon={Printer} onClick={() => print()}>
          Print
        </Button>
      </Dock>
    </Screen>
  );
}
