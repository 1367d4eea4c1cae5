import { HeroForm, heroLine } from "../../features/party/HeroForm.jsx";
import { HouseRulesForm } from "./HouseRulesForm.jsx";

/** @type {import("../types.js").GameUi} */
export const game = {
  scenes: {},
  memberLine: heroLine,
  MemberForm: HeroForm,
  HouseRulesForm,
};
