import { Clapperboard, Swords, User, UsersRound } from "lucide-preact";
import { HeroForm, heroLine } from "../../features/party/HeroForm.jsx";
import { CreatureForm } from "./CreatureForm.jsx";
import { EncounterEditor } from "./EncounterEditor.jsx";
import { FightTracker } from "./FightTracker.jsx";
import { GroupEditor, GroupPlayer } from "./GroupTest.jsx";
import { HouseRulesForm } from "./HouseRulesForm.jsx";
import { MontageEditor } from "./MontageEditor.jsx";
import { MontageTracker } from "./MontageTracker.jsx";
import { StatBlock } from "./StatBlock.jsx";

/** @type {import("../types.js").GameUi} */
export const game = {
  scenes: {
    encounter: { icon: Swords, Editor: EncounterEditor, Player: FightTracker },
    montage: { icon: Clapperboard, Editor: MontageEditor, Player: MontageTracker },
    group_test: { icon: UsersRound, Editor: GroupEditor, Player: GroupPlayer },
    single_test: { icon: User, Editor: GroupEditor, Player: GroupPlayer },
  },
  memberLine: heroLine,
  MemberForm: HeroForm,
  HouseRulesForm,
  CreatureForm,
  StatBlock,
};
