import { BookOpen, Dices, Ellipsis, LayoutList, Users } from "lucide-preact";
import { QuickTest } from "../features/run/QuickTest.jsx";
import { useSheet } from "../ui/Sheet.jsx";
import { capital } from "../ui/text.js";
import { href } from "./router.js";
import { shell, view } from "./session.js";

/** @type {Record<string, string>} */
const TAB_OF = {
  scene: "home",
  adventure: "home",
  print: "home",
  import: "more",
  ready: "more",
  parties: "party",
  creature: "library",
  about: "more",
  bin: "more",
  history: "more",
};

/** @param {{screen: string, label: string, icon: import("lucide-preact").LucideIcon}} props */
function Tab({ screen, label, icon: Icon }) {
  const open = view.value?.route.screen ?? "";
  const isCurrent = (TAB_OF[open] ?? open) === screen;
  return (
    <a class="tab" href={href(screen)} aria-current={isCurrent ? "page" : undefined}>
      <Icon size={22} />
      {label}
    </a>
  );
}

export function TabBar() {
  const quick = useSheet();
  const { nouns, has_library } = shell();
  return (
    <nav class="tab-bar" aria-label="Main">
      <Tab screen="home" label="Scenes" icon={LayoutList} />
      <Tab screen="party" label={capital(nouns.party)} icon={Users} />
      <button type="button" class="tab tab-quick" onClick={quick.open}>
        <Dices size={22} />
        Quick test
      </button>
      {has_library && <Tab screen="library" label="Library" icon={BookOpen} />}
      <Tab screen="more" label="More" icon={Ellipsis} />
      {quick.isOpen && <QuickTest onClose={quick.close} />}
    </nav>
  );
}
