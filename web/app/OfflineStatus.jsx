import { CloudCheck, CloudOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { applyUpdate, download, updateReady } from "../offline/offline.js";
import { Button } from "../ui/Button.jsx";
import { Progress } from "../ui/Progress.jsx";

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

export function OfflineStatus() {
  const { state, loaded, total } = download.value;
  if (state === "checking") return <p class="offline-status" />;
  if (state === "ready" || state === "unavailable") {
    const Icon = state === "ready" ? CloudCheck : CloudOff;
    return (
      <p class="offline-status" role="status">
        <Icon size={18} />
        {state === "ready" ? "Ready offline" : "This browser can use the app only while online"}
      </p>
    );
  }
  const label =
    state === "stalled"
      ? "The signal dropped. The download will carry on when it is back."
      : `Downloading for offline use: ${megabytes(loaded)} of ${megabytes(total)} MB`;
  return (
    <div class="offline-download">
      <Progress label="Download" value={total ? loaded / total : 0} />
      <p class="small muted">{label}</p>
    </div>
  );
}

export function UpdateBanner() {
  const [isPutOff, setPutOff] = useState(false);
  if (!updateReady.value || isPutOff) return null;
  return (
    <div class="update-banner" role="status">
      <strong class="grow">Update ready</strong>
      <Button kind="quiet" onClick={() => setPutOff(true)}>
        Later
      </Button>
      <Button onClick={applyUpdate}>Reload now</Button>
    </div>
  );
}
