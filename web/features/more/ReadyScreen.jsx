import { CircleAlert, CircleCheck } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { OfflineStatus } from "../../app/OfflineStatus.jsx";
import { Screen } from "../../app/Screen.jsx";
import { shell } from "../../app/session.js";
import { download } from "../../offline/offline.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Layout.jsx";
import { toast } from "../../ui/messages.js";
import { when } from "../../ui/text.js";
import { BackupButton } from "../exchange/BackupReminder.jsx";
import { useBackupState } from "../exchange/backups.js";
import { HomeScreenAdvice, isInSafariTab } from "./HomeScreenAdvice.jsx";

/** @param {{isMet: boolean, title: string, children?: import("preact").ComponentChildren}} props */
function Check({ isMet, title, children }) {
  const Icon = isMet ? CircleCheck : CircleAlert;
  return (
    <Card>
      <p class="line">
        <Icon
          class={isMet ? "met" : "warned"}
          size={22}
          role="img"
          aria-label={isMet ? "Done:" : "To do:"}
        />
        <strong>{title}</strong>
      </p>
      {children}
    </Card>
  );
}

function usePersistence() {
  const [isKept, setKept] = useState(false);
  useEffect(() => void navigator.storage?.persisted().then(setKept), []);
  async function ask() {
    const isGranted = Boolean(await navigator.storage?.persist());
    setKept(isGranted);
    if (!isGranted) toast("The browser said no. Installing the app usually changes its mind.");
  }
  return { isKept, ask };
}

export function ReadyScreen() {
  const { offers_pack, has_pack, game_name } = shell();
  const { isKept, ask } = usePersistence();
  const backup = useBackupState();
  const hasApp = download.value.state === "ready";
  const lacksPack = offers_pack && !has_pack;
  const isBackedUp = backup.at > 0 && backup.unsaved === 0;
  const isSafe = isKept && isBackedUp && !isInSafariTab;
  const verdict = hasApp ? (lacksPack ? "Yes, but without the bestiary" : "Yes") : "Not yet";
  return (
    <Screen title="Ready to go offline?" subtitle={game_name} back="more">
      <section class="ending" role="status">
        <h2>{verdict}</h2>
        {hasApp && !isSafe && <p>Your data could be safer: see below.</p>}
      </section>
      <Check
        isMet={hasApp}
        title={hasApp ? "The app is on this device" : "The app is not all here"}
      >
        {!hasApp && <OfflineStatus />}
      </Check>
      {offers_pack && (
        <Check isMet={has_pack} title={`The official bestiary is ${has_pack ? "" : "not "}stored`}>
          {lacksPack && (
            <a class="button" href="#/library">
              Get it in the library
            </a>
          )}
        </Check>
      )}
      <Check
        isMet={isKept}
        title={isKept ? "The browser will keep your data" : "The browser may clear your data"}
      >
        {!isKept && (
          <>
            <p class="small muted">
              It does that when the device is short of space, unless it has agreed not to.
            </p>
            <Button onClick={ask}>Ask it to keep my data</Button>
          </>
        )}
      </Check>
      <HomeScreenAdvice />
      <Check
        isMet={isBackedUp}
        title={backup.at ? `Last backup: ${when(backup.at)}` : "No backup yet"}
      >
        {backup.at > 0 && backup.unsaved > 0 && (
          <p class="small muted">You have made changes since.</p>
        )}
        <BackupButton />
      </Check>
    </Screen>
  );
}
