// What stands in for a screen that cannot be shown, yet or at all.

import { ExportButton } from "../features/exchange/ExportSheet.jsx";
import { Button } from "../ui/Button.jsx";
import { Confirm } from "../ui/Confirm.jsx";
import { Empty } from "../ui/Empty.jsx";
import { act } from "./actions.js";
import { OfflineStatus } from "./OfflineStatus.jsx";
import { route } from "./router.js";
import { Screen } from "./Screen.jsx";

export function Waiting() {
  return (
    <main class="interlude" aria-busy="true">
      <p>Starting the rules…</p>
      <OfflineStatus />
    </main>
  );
}

/** @param {{message: string}} props */
export function Failure({ message }) {
  return (
    <main class="interlude">
      <h1>Pocket Director cannot start</h1>
      <p role="alert">{message}</p>
      <p class="muted">
        It needs a recent Safari, Chrome or Firefox, with WebAssembly and site storage switched on.
        Nothing you have saved has been changed.
      </p>
      <Button kind="primary" onClick={() => location.reload()}>
        Try again
      </Button>
    </main>
  );
}

/** @param {{body: import("../generated/shared").Trouble}} props */
export function TroubleScreen({ body }) {
  return (
    <Screen title="Not available" back="home">
      <Empty title={body.message}>
        <a class="button" href="#/home">
          Go to scenes
        </a>
        {body.can_save && <ExportButton label="Save a copy" job="salvage" />}
        {body.can_erase && (
          <Confirm
            label="Erase it"
            warning="The damaged record will be gone for good."
            onConfirm={() => act("erase_unreadable", { record: route.value.id })}
          />
        )}
      </Empty>
    </Screen>
  );
}
