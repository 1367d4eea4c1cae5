import { Download } from "lucide-preact";
import { useRef } from "preact/hooks";
import { act } from "../../app/actions.js";
import { shell } from "../../app/session.js";
import { useJob } from "../../app/useJob.js";
import { Button } from "../../ui/Button.jsx";
import { Confirm } from "../../ui/Confirm.jsx";
import { FieldError } from "../../ui/FieldError.jsx";
import { Fold } from "../../ui/Layout.jsx";
import { Progress } from "../../ui/Progress.jsx";
import { cancel, downloadPack, failure, isBuiltIn, pickPack, progress } from "./pack.js";

/** @import { Pack, PackView } from "../../generated/shared" */

/** @param {{pack: Pack | null | undefined, label: string}} props */
function Ways({ pack, label }) {
  const { game } = shell();
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  if (progress.value !== null) {
    return (
      <div class="line">
        <div class="grow">
          <Progress label="Getting the bestiary" value={progress.value} />
        </div>
        <Button onClick={cancel}>Cancel</Button>
      </div>
    );
  }
  return (
    <>
      <div class="buttons">
        <Button icon={Download} disabled={!pack} onClick={() => pack && downloadPack(game, pack)}>
          {label}
        </Button>
        <Button onClick={() => picker.current?.click()}>Pick a file</Button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) pickPack(game, input.files[0]);
          input.value = "";
        }}
      />
      <FieldError id="pack-error" message={failure.value} />
    </>
  );
}

/** The official bestiary in one tap, until it is stored. */
export function PackOffer() {
  const isWanted = shell().offers_pack && !shell().has_pack;
  const pack = /** @type {PackView | null} */ (useJob("pack", isWanted ? {} : null).result)?.pack;
  if (!isWanted) return null;
  return (
    <section class="card" aria-label="Official bestiary">
      <p class="small">
        <b>Get the official bestiary.</b>{" "}
        <span class="muted">
          {pack && `It comes from ${pack.source}, on GitHub, and then works offline.`}
        </span>
      </p>
      <Ways pack={pack} label="Download" />
    </section>
  );
}

/** The stored bestiary, and ways to replace or remove it. */
export function StoredPack() {
  const { game, has_pack } = shell();
  const stored = /** @type {PackView | null} */ (useJob("pack", has_pack ? {} : null).result);
  if (!stored?.count) return null;
  return (
    <Fold title="Official bestiary" note={`${stored.count} stored`}>
      <Ways pack={stored.pack} label="Download again" />
      {!isBuiltIn(game) && (
        <Confirm
          label="Remove the bestiary"
          warning="Your encounters keep their creatures. Getting it back takes another download."
          onConfirm={() => act("remove_pack", { game })}
        />
      )}
    </Fold>
  );
}
