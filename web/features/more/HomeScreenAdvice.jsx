import { Notice } from "../../ui/Notice.jsx";

/** Only iOS has `standalone`, and it is false until the app is opened from the Home Screen. */
export const isInSafariTab =
  /** @type {{standalone?: boolean}} */ (navigator).standalone === false &&
  navigator.maxTouchPoints > 0;

export function HomeScreenAdvice() {
  if (!isInSafariTab) return null;
  return (
    <Notice isWarning>
      Tap Share, then Add to Home Screen, and open the app from there. Safari clears a site's data
      after 7 days without a visit. The Home Screen app keeps its own, so a backup is the way to
      move anything that you enter here.
    </Notice>
  );
}
