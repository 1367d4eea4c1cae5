import { act } from "../../app/actions.js";
import { Screen } from "../../app/Screen.jsx";
import { Button } from "../../ui/Button.jsx";
import { Confirm } from "../../ui/Confirm.jsx";
import { Empty } from "../../ui/Empty.jsx";
import { Card } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";
import { capital, when } from "../../ui/text.js";

/** @param {{body: import("../../generated/shared").BinRow[]}} props */
export function BinScreen({ body }) {
  return (
    <Screen title="Bin" back="more">
      {body.length === 0 ? (
        <Empty title="The bin is empty" text="What you delete waits here until you empty it." />
      ) : (
        <>
          <Card isList>
            {body.map(({ id, name, kind, updated }) => (
              <Row key={id} title={name} detail={`${capital(kind)} · ${when(updated)}`}>
                <Button label={`Restore ${name}`} onClick={() => act("undelete", { record: id })}>
                  Restore
                </Button>
              </Row>
            ))}
          </Card>
          <Confirm
            label="Empty the bin"
            warning="Everything in the bin will be gone for good, and with a party all that it has played."
            onConfirm={() => act("empty_bin")}
          />
        </>
      )}
    </Screen>
  );
}
