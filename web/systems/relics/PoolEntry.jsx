import { Delete } from "lucide-preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../ui/Button.jsx";
import { EntryField } from "../../ui/EntryField.jsx";
import { Die } from "./Die.jsx";

const FACES = [1, 2, 3, 4, 5, 6];

/** @param {import("../../features/run/RollEntry.jsx").Props} props a tap for each die, in any order */
export function PoolEntry({ prompt, onRoll }) {
  const [faces, setFaces] = useState(/** @type {number[]} */ ([]));
  const wanted = prompt.dice.length;
  /** @param {number} face */
  function add(face) {
    if (faces.length === wanted) return;
    setFaces([...faces, face]);
    if (faces.length + 1 === wanted) onRoll({ dice: [...faces, face] });
  }
  return (
    <>
      <EntryField label="Type the dice" button="Enter" onSubmit={(dice) => onRoll({ dice })} />
      <div class="line">
        <div class="grow relics-tray" role="img" aria-label={`${faces.length} of ${wanted} dice`}>
          {prompt.dice.map((_, at) => (
            <Die key={at} face={faces[at] ?? 0} />
          ))}
        </div>
        <IconButton
          icon={Delete}
          label="Take back a die"
          disabled={faces.length === 0}
          onClick={() => setFaces(faces.slice(0, -1))}
        />
      </div>
      <div class="relics-keys">
        {FACES.map((face) => (
          <button key={face} type="button" aria-label={`A ${face}`} onClick={() => add(face)}>
            <Die face={face} />
          </button>
        ))}
      </div>
    </>
  );
}
