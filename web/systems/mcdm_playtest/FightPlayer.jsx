import { move } from "../../app/actions.js";
import { BudgetCard } from "../../features/encounter/BudgetBar.jsx";
import { CreatureFacts } from "../../features/library/CreatureFacts.jsx";
import { isGoing } from "../../features/run/isGoing.js";
import { Button } from "../../ui/Button.jsx";
import { Card, Columns, Dock } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";

/**
 * @param {object} props
 * @param {import("../../generated/mcdm_playtest").FightView} props.body
 * @param {import("../../generated/shared").RunView} props.run
 */
export function FightPlayer({ body, run }) {
  return (
    <>
      <Columns
        first={<BudgetCard budget={body.budget} showsAim={false} />}
        second={
          <Card title="Foes" isList>
            {body.foes.map(({ id, count, name, facts, note }) => (
              <Row
                key={id}
                title={`${count} × ${name}`}
                detail={
                  <>
                    <CreatureFacts facts={facts} />
                    <br />
                    {note}
                  </>
                }
              />
            ))}
          </Card>
        }
      />
      {isGoing(run) && (
        <Dock>
          <div class="buttons">
            {body.results.map(({ value, label }, at) => (
              <Button
                key={value}
                kind={at ? "plain" : "primary"}
                onClick={() => move("end", { result: value })}
              >
                {label}
              </Button>
            ))}
          </div>
        </Dock>
      )}
    </>
  );
}
