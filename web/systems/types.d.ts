import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import type { RunView } from "../generated/shared";

/** A shape that only its own game knows. Each game's components name the real type. */
type Own = RunView["body"];

/** The screens of one kind of scene. Each `body` is the view of that name in `SceneKind`. */
export interface SceneUi {
  icon: LucideIcon;
  /** Ends with a `SceneDock`. */
  Editor: ComponentType<{ body: Own }>;
  /** Has a `Dock` for the next move while the run has no outcome. */
  Player: ComponentType<{ body: Own; run: RunView }>;
}

/** What a game adds to the shared screens. `form` is its `party_view`, or its bestiary's `view`. */
export interface GameUi {
  scenes: Record<string, SceneUi>;
  /** A member in a few words, under their name. */
  memberLine(sheet: Own): string;
  MemberForm: ComponentType<{ sheet: Own; form: Own }>;
  HouseRulesForm: ComponentType<{ rules: Own; form: Own }>;
  /** The game's own way to enter the dice of a roll that is being corrected. */
  DiceForm?: typeof import("../features/run/RollEntry.jsx").DiceEntry;
  StatBlock?: ComponentType<{ form: Own }>;
  CreatureForm?: ComponentType<{ creature: Own; form: Own; path: Array<string | number> }>;
}
