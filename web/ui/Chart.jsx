/** @param {{chart: import("../generated/shared").Chart, label: string}} props */
export function Chart({ chart: { bars, markers }, label }) {
  const first = bars[0].total;
  const last = bars[bars.length - 1].total;
  const tallest = Math.max(...bars.map((bar) => bar.share));
  const lines = markers.map((marker) => marker.label).join(", ");
  const likeliest = bars.find((bar) => bar.share === tallest)?.total;
  return (
    <div
      class="chart"
      role="img"
      aria-label={`${label}, from ${first} to ${last}, most often ${likeliest}. ${lines}`}
    >
      <div class={bars.length > 70 ? "chart-bars chart-dense" : "chart-bars"}>
        {bars.map(({ total, share, tone }) => (
          <span
            key={total}
            class={`tone-${tone}`}
            style={{ height: `${(share / tallest) * 100}%` }}
          />
        ))}
        {markers.map(({ at, label: text }, place) => {
          const left = ((at - first) / bars.length) * 100;
          // Labels point away from each other, unless that would take one off the chart.
          const pointsLeft = left > 70 || (place < markers.length - 1 && left > 30);
          return (
            <div
              key={text}
              class={`chart-marker chart-marker-${place % 2} ${pointsLeft ? "chart-marker-left" : ""}`}
              style={{ left: `${left}%` }}
            >
              <b>{text}</b>
            </div>
          );
        })}
      </div>
      <div class="chart-axis">
        <span>{first}</span>
        <span>{label}</span>
        <span>{last}</span>
      </div>
    </div>
  );
}
