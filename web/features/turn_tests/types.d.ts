import type { ComponentType } from "preact";
import type { TurnTestView } from "../../generated/shared";

export type Setter = (field: string) => (value: unknown) => unknown;

/** What a game adds to the shared screens of a test of many turns. */
export interface TurnTestParts {
  /** The set-up's list of ways to help: its field, and its words. */
  list: { field: string; title: string; one: string; name: string; add: string; unscored: string };
  /** The title of what the heroes have used up. */
  used: string;
  /** The fields of one item of that list, its name and uses aside. */
  ApproachFields: ComponentType<{
    form: TurnTestView["form"];
    approach: TurnTestView["test"];
    setter: Setter;
  }>;
  /** The folds under the list. */
  FinePrint: ComponentType<{ body: TurnTestView }>;
}
