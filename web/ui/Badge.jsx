/** @param {{heat?: number | null, children: import("preact").ComponentChildren}} props heat 0 to 4 */
export function Badge({ heat, children }) {
  return <span class={`badge heat-${heat ?? "none"}`}>{children}</span>;
}
