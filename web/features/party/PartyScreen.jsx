import { ArrowLeftRight, Moon, Plus, Sunset } from "lucide-preact";
import { useState } from "preact/hooks";
import { act, set } from "../../app/actions.js";
import { navigate } from "../../app/router.js";
import { EditUndo, Screen } from "../../app/Screen.jsx";
import { shell } from "../../app/session.js";
import { gameUi } from "../../systems/index.js";
import { Button, IconButton } from "../../ui/Button.jsx";
import { Card, Columns, Fold } from "../../ui/Layout.jsx";
import { Row } from "../../ui/Row.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { TextField } from "../../ui/TextField.jsx";
import { Toggle } from "../../ui/Toggle.jsx";
import { capital } from "../../ui/text.js";
import { ExportButton } from "../exchange/ExportSheet.jsx";
import { MemberSheet } from "./MemberSheet.jsx";
import { Tables } from "./Tables.jsx";

/** @import { PartyView } from "../../generated/shared" */

/** @param {{body: PartyView}} props */
function QuickParty({ body }) {
  return (
    <Card>
      <Stepper {...body.heads} onChange={(heads) => act("set_heads", { heads })} />
      {body.party_wide.map((each) => (
        <Stepper
          {...each}
          key={each.key}
          onChange={(value) => act("set_for_all", { field: each.key, value })}
        />
      ))}
      {body.resources.map((each) => (
        <Stepper
          {...each}
          key={each.key}
          onChange={(value) => act("adjust", { resource: each.key, value })}
        />
      ))}
      {body.has_evenings && (
        <Button icon={Sunset} onClick={() => act("new_evening")}>
          Start a new evening
        </Button>
      )}
    </Card>
  );
}

/** @param {{body: PartyView}} props */
function Roster({ body }) {
  const { game, nouns } = shell();
  const [openId, setOpenId] = useState("");
  const open = body.members.find((member) => member.id === openId);
  return (
    <Card title="Who is here" isList>
      {body.members.map(({ id, name, is_ally, is_present, sheet }) => (
        <Row
          key={id}
          title={name}
          detail={[
            !is_present && "Absent",
            is_ally && capital(nouns.ally),
            gameUi(game).memberLine(sheet),
          ]
            .filter(Boolean)
            .join(" · ")}
          isMuted={!is_present}
          onClick={() => setOpenId(id)}
        >
          <Toggle
            label={`${name} is here`}
            isLabelHidden
            value={is_present}
            onChange={(is_present) => act("seat", { member: id, is_present })}
          />
        </Row>
      ))}
      <div class="buttons card-foot">
        <Button icon={Plus} onClick={() => act("add_member")}>
          Add {nouns.hero}
        </Button>
        {nouns.ally && (
          <Button icon={Plus} onClick={() => act("add_member", { ally: true })}>
            Add {nouns.ally}
          </Button>
        )}
      </div>
      {open && <MemberSheet member={open} form={body.form} onClose={() => setOpenId("")} />}
    </Card>
  );
}

/** @param {{body: PartyView}} props */
function Ledger({ body }) {
  const { respite } = shell().nouns;
  if (!respite && body.ledger.length === 0) return null;
  return (
    <Fold title="Ledger" note={body.ledger[0]?.detail}>
      {respite && (
        <Button icon={Moon} onClick={() => act("respite")}>
          Take a {respite}
        </Button>
      )}
      <div class="rows">
        {body.ledger.map(({ label, detail }, at) => (
          <Row key={at} title={label} detail={detail} />
        ))}
      </div>
    </Fold>
  );
}

/** @param {{body: PartyView}} props */
export function PartyScreen({ body }) {
  const { game, game_name } = shell();
  const { HouseRulesForm } = gameUi(game);
  return (
    <Screen
      title={shell().party}
      subtitle={game_name}
      actions={
        <>
          <EditUndo />
          <IconButton
            icon={ArrowLeftRight}
            label="Switch party or game"
            onClick={() => navigate({ screen: "parties", id: "" })}
          />
        </>
      }
    >
      <Columns
        first={
          <>
            <QuickParty body={body} />
            <Roster body={body} />
          </>
        }
        second={
          <>
            <Card>
              <TextField
                label={`${capital(shell().nouns.party)} name`}
                value={body.name}
                onChange={set("name")}
              />
            </Card>
            <Tables tables={body.tables} />
            <Ledger body={body} />
            <Fold title="House rules" note={body.has_house_rules ? "Changed" : "Defaults"}>
              <HouseRulesForm rules={body.rules} form={body.form} />
              <Button disabled={!body.has_house_rules} onClick={() => act("reset_house_rules")}>
                Reset to defaults
              </Button>
            </Fold>
            <div class="buttons">
              <ExportButton label="Share" job="share" />
              <ExportButton label="Export as CSV" job="spreadsheet" args={{ kind: "party" }} />
            </div>
          </>
        }
      />
    </Screen>
  );
}
