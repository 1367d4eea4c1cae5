import { Dices, Layers, Zap } from "lucide-preact";
import { CharacterForm, characterLine } from "./CharacterForm.jsx";
import { EventEditor } from "./EventEditor.jsx";
import { HouseRulesForm } from "./HouseRulesForm.jsx";
import { Player } from "./Player.jsx";
import { PoolEntry } from "./PoolEntry.jsx";
import { TestEditor } from "./TestEditor.jsx";
import "./relics.css";

/** @type {import("../types.js").GameUi} */
export const game = {
  scenes: {
    challenge: { icon: Zap, Editor: EventEditor, Player },
    event: { icon: Layers, Editor: EventEditor, Player },
    test: { icon: Dices, Editor: TestEditor, Player },
  },
  memberLine: characterLine,
  MemberForm: CharacterForm,
  HouseRulesForm,
  DiceForm: PoolEntry,
};
