/** @param {{label: string, chances: import("../../generated/shared").Chance[]}} props */
export function ChanceColumns({ label, chances }) {
  const words = chances.map((each) => `${each.label}: ${each.text}`).join(", ");
  const tallest = Math.max(...chances.map((each) => each.share)) || 1;
  return (
    <div role="img" aria-label={`${label}. ${words}`}>
      <div class="relics-columns">
        {chances.map(({ label: name, text, share, tone }) => (
          <div key={name} class={`tone-${tone}`}>
            <strong>{text}</strong>
            <span class="relics-column" style={{ height: `${(share / tallest) * 2.5}rem` }} />
            <span class="relics-column-label">{name}</span>
          </div>
        ))}
      </div>
      <p class="relics-caption">{label}</p>
    </div>
  );
}
