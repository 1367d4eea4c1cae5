import { useEffect, useState } from "preact/hooks";

/** A denser code than this does not scan from a phone's screen. */
const MOST_CHARACTERS = 1700;

/** @param {{text: string}} props */
export function QrCode({ text }) {
  const [rows, setRows] = useState(/** @type {boolean[][]} */ ([]));
  const fits = text.length <= MOST_CHARACTERS;
  useEffect(() => {
    if (fits) import("uqr").then(({ encode }) => setRows(encode(text, { border: 4 }).data));
  }, [text, fits]);
  if (!fits) return <p class="small muted">This is too large for a QR code.</p>;
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label="QR code of the link"
      viewBox={`0 0 ${rows.length} ${rows.length}`}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
