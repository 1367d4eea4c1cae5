import { ListChecks, Swords, User, UsersRound } from "lucide-preact";
import { HeroForm, heroLine } from "../../features/party/HeroForm.jsx";
import { ComplexEditor, ComplexTracker } from "./ComplexTest.jsx";
import { CreatureForm } from "./CreatureForm.jsx";
import { EncounterEditor } from "./EncounterEditor.jsx";
import { FightPlayer } from "./FightPlayer.jsx";
import { GroupEditor, GroupPlayer } from "./GroupTest.jsx";
import { HouseRulesForm } from "./HouseRulesForm.jsx";

/** @type {import("../types.js").GameUi} */
export const game = {
  scenes: {
    encounter: { icon: Swords, Editor: EncounterEditor, Player: FightPlayer },
    complex_test: { icon: ListChecks, Editor: ComplexEditor, Player: ComplexTracker },
    group_test: { icon: UsersRound, Editor: GroupEditor, Player: GroupPlayer },
    single_test: { icon: User, Editor: GroupEditor, Player: GroupPlayer },
  },
  memberLine: heroLine,
  MemberForm: HeroForm,
  HouseRulesForm,
  CreatureForm,
};
