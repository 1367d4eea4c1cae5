import { Dices, Sparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { move } from "../../app/actions.js";
import { focus, setFocus } from "../../app/session.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";
import { Sheet, useSheet } from "../../ui/Sheet.jsx";
import { Stepper } from "../../ui/Stepper.jsx";

/** @import { PlayView } from "../../generated/relics" */

/** @param {{body: PlayView, held: Record<string, number>, holder?: string}} props */
function Amounts({ body, held, holder = "" }) {
  return (
    <>
      {Object.entries(held).map(([resource, amount]) => (
        <Stepper
          key={resource}
          bounds={body.amounts[resource]}
          value={amount}
          onChange={(value) => move("adjust", { resource, value, holder }, focus.value)}
        />
      ))}
    </>
  );
}

/** @param {{body: PlayView, isOpen: boolean}} props the round, Destiny and Doom */
export function Pools({ body, isOpen }) {
  const sheet = useSheet();
  return (
    <div class="line relics-pools">
      <div class="grow">
        <h2>{body.heading[0]}</h2>
        <p class="small muted">{body.heading[1]}</p>
      </div>
      {Object.entries(body.pools).map(([key, amount]) => (
        <button key={key} type="button" class="figure" disabled={!isOpen} onClick={sheet.open}>
          <span class="figure-label">{body.amounts[key].label}</span>{" "}
          <span class="figure-value">{amount}</span>
        </button>
      ))}
      {sheet.isOpen && (
        <Sheet title="Destiny and Doom" onClose={sheet.close}>
          <Amounts body={body} held={body.pools} />
        </Sheet>
      )}
    </div>
  );
}

/** @param {{body: PlayView, isOpen: boolean}} props */
export function CohortCard({ body, isOpen }) {
  const [openId, setOpenId] = useState("");
  const open = body.members.find((member) => member.id === openId);
  return (
    <Card title="Stress" isList>
      {body.members.map(({ id, name, note, stress, is_stressed_out }) => (
        <Row
          key={id}
          title={name}
          detail={note}
          end={<b class={is_stressed_out ? "warned" : ""}>{stress}</b>}
          onClick={isOpen ? () => setOpenId(id) : undefined}
        />
      ))}
      {isOpen && body.trait_tests.length + body.paid_traits.length > 0 && (
        <div class="buttons card-foot">
          {body.trait_tests.map(({ value, label }) => (
            <Button
              key={value}
              icon={Dices}
              onClick={() => setFocus({ approach: { trait: value } })}
            >
              {label}
            </Button>
          ))}
          {body.paid_traits.map(({ value, label }) => (
            <Button
              key={value}
              icon={Sparkles}
              onClick={() => move("spend_destiny", { trait: value }, focus.value)}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
      {open && (
        <Sheet title={open.name} onClose={() => setOpenId("")}>
          <Amounts body={body} held={open.held} holder={open.id} />
          <div class="rows">
            {open.traits.map(({ label, detail }, at) => (
              <Row key={at} title={label} detail={detail} />
            ))}
          </div>
        </Sheet>
      )}
    </Card>
  );
}
