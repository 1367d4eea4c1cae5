import { useLayoutEffect } from "preact/hooks";
import { AdventureScreen } from "../features/adventure/AdventureScreen.jsx";
import { ImportScreen } from "../features/exchange/ImportScreen.jsx";
import { HomeScreen } from "../features/home/HomeScreen.jsx";
import { WelcomeScreen } from "../features/home/WelcomeScreen.jsx";
import { CreatureScreen } from "../features/library/CreatureScreen.jsx";
import { LibraryScreen } from "../features/library/LibraryScreen.jsx";
import { AboutScreen } from "../features/more/AboutScreen.jsx";
import { BinScreen } from "../features/more/BinScreen.jsx";
import { MoreScreen } from "../features/more/MoreScreen.jsx";
import { ReadyScreen } from "../features/more/ReadyScreen.jsx";
import { PartiesScreen } from "../features/party/PartiesScreen.jsx";
import { PartyScreen } from "../features/party/PartyScreen.jsx";
import { FacingPlayers } from "../features/players/FacingPlayers.jsx";
import { isFacingPlayers } from "../features/players/stage.js";
import { PrintScreen } from "../features/print/PrintScreen.jsx";
import { HistoryScreen } from "../features/run/HistoryScreen.jsx";
import { ResumeBar } from "../features/run/ResumeBar.jsx";
import { RunScreen } from "../features/run/RunScreen.jsx";
import { SceneScreen } from "../features/scene/SceneScreen.jsx";
import { Toasts } from "../ui/Toasts.jsx";
import { Failure, TroubleScreen, Waiting } from "./Interludes.jsx";
import { UpdateBanner } from "./OfflineStatus.jsx";
import { sheets } from "./router.js";
import { failure, view } from "./session.js";
import { afterPaint } from "./stopwatch.js";
import { TabBar } from "./TabBar.jsx";

/** @type {Record<string, import("preact").ComponentType<{body: any}>>} */
const SCREENS = {
  welcome: WelcomeScreen,
  home: HomeScreen,
  party: PartyScreen,
  parties: PartiesScreen,
  scene: SceneScreen,
  run: RunScreen,
  library: LibraryScreen,
  creature: CreatureScreen,
  more: MoreScreen,
  history: HistoryScreen,
  bin: BinScreen,
  about: AboutScreen,
  adventure: AdventureScreen,
  print: PrintScreen,
  import: ImportScreen,
  ready: ReadyScreen,
  trouble: TroubleScreen,
  waiting: Waiting,
};

/** Apart from `App`, so that opening a sheet does not draw the whole screen again. */
function ScreenToasts() {
  return sheets.value.length === 0 && <Toasts />;
}

export function App() {
  const now = view.value;
  const hasContent = now !== null;
  useLayoutEffect(() => {
    if (hasContent) afterPaint(() => performance.mark("first-screen"));
  }, [hasContent]);

  if (isFacingPlayers.value) return <FacingPlayers />;
  if (failure.value) return <Failure message={failure.value} />;
  if (!now) return <Waiting />;
  const Body = SCREENS[now.screen];
  return (
    <div class="app">
      <div class="app-main">
        <UpdateBanner />
        <Body key={`${now.screen}/${now.route.id}/${now.shell?.game}`} body={now.body} />
        <ScreenToasts />
        {now.shell && <ResumeBar />}
      </div>
      {now.shell && <TabBar />}
    </div>
  );
}
