import { useEffect } from "preact/hooks";

/** @param {boolean} isWanted keeps the screen awake. The browser lets go whenever it is hidden. */
export function useWakeLock(isWanted) {
  useEffect(() => {
    if (!isWanted) return;
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    let lock;
    const hold = () => {
      // Refused on a low battery, which is the user's call.
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
