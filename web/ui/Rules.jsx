const STANDINGS = { source: "Source", reported: "Reported", ruling: "Our ruling" };

/** @param {{rules: import("../generated/shared").Rule[]}} props */
export function Rules({ rules }) {
  return (
    <ul class="rules">
      {rules.map((rule) => (
        <li key={rule.text}>
          {rule.text}{" "}
          <span class={`standing standing-${rule.standing}`}>{STANDINGS[rule.standing]}</span>
        </li>
      ))}
    </ul>
  );
}
