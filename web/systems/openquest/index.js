import { ListOrdered, Network, User } from "lucide-preact";
import { CharacterForm, characterLine } from "./CharacterForm.jsx";
import { ComplementaryTest } from "./ComplementaryTest.jsx";
import { HouseRulesForm } from "./HouseRulesForm.jsx";
import { PercentileEntry } from "./PercentileEntry.jsx";
import { SingleTest } from "./SingleTest.jsx";
import { TeamworkTest } from "./TeamworkTest.jsx";
import "./openquest.css";

/** @type {import("../types.js").GameUi} */
export const game = {
  scenes: {
    teamwork: { icon: Network, Editor: TeamworkTest, Player: TeamworkTest },
    complementary: { icon: ListOrdered, Editor: ComplementaryTest, Player: ComplementaryTest },
    single_test: { icon: User, Editor: SingleTest, Player: SingleTest },
  },
  memberLine: characterLine,
  MemberForm: CharacterForm,
  HouseRulesForm,
  DiceForm: PercentileEntry,
};
