import { Clapperboard, User, UsersRound } from "lucide-preact";
import { HeroForm, heroLine } from "../../features/party/HeroForm.jsx";
import { GroupEditor, GroupPlayer } from "./GroupTest.jsx";
import { HouseRulesForm } from "./HouseRulesForm.jsx";
import { MontageEditor } from "./MontageEditor.jsx";
import { MontageTracker } from "./MontageTracker.jsx";

/** @type {import("../types.js").GameUi} */
export const game = {
  scenes: {
    montage: { icon: Clapperboard, Editor: MontageEditor, Player: MontageTracker },
    group_test: { icon: UsersRound, Editor: GroupEditor, Player: GroupPlayer },
    single_test: { icon: User, Editor: GroupEditor, Player: GroupPlayer },
  },
  memberLine: heroLine,
  MemberForm: HeroForm,
  HouseRulesForm,
};
