import { useState } from "preact/hooks";
import { Rules } from "./Rules.jsx";
import { Sheet } from "./Sheet.jsx";

/** @import { Figure } from "../generated/shared" */

/** @param {{figure: Figure, onClose: () => void}} props */
export function Working({ figure, onClose }) {
  return (
    <Sheet title={`${figure.label}: ${figure.value}`} onClose={onClose}>
      {figure.working.length > 0 && (
        <ul class="working">
          {figure.working.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      <Rules rules={figure.rules} />
    </Sheet>
  );
}

/** @param {{figures: Figure[]}} props each opens to its arithmetic and its rules */
export function Figures({ figures }) {
  const [label, setLabel] = useState("");
  const open = figures.find((figure) => figure.label === label);
  return (
    <div class="figures">
      {figures.map((figure) => (
        <button
          key={figure.label}
          type="button"
          class="figure"
          onClick={() => setLabel(figure.label)}
        >
          <span class="figure-label">{figure.label}</span>{" "}
          <span class="figure-value">{figure.value}</span>
        </button>
      ))}
      {open && <Working figure={open} onClose={() => setLabel("")} />}
    </div>
  );
}
