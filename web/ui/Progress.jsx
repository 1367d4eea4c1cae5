/** @param {{label: string, value: number}} props `value` is from 0 to 1 */
export function Progress({ label, value }) {
  const percent = Math.round(value * 100);
  return (
    <div class="progress" role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div style={{ width: `${percent}%` }} />
    </div>
  );
}
