import "./ui/styles/index.css";
import { h, render } from "preact";
import { App } from "./app/App.jsx";
import { failure, startSession } from "./app/session.js";
import { whatIsLacking } from "./engine/requirements.js";
import { watchForDrops } from "./features/exchange/parcels.js";
import { PlayersWindow } from "./features/players/PlayersWindow.jsx";
import { isPlayersWindow } from "./features/players/stage.js";
import { startOffline } from "./offline/offline.js";
import { keepFocus } from "./ui/keyboard.js";

failure.value = whatIsLacking();
if (!isPlayersWindow && !failure.value) {
  startOffline(startSession());
  watchForDrops();
  keepFocus();
}
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
render(h(isPlayersWindow ? PlayersWindow : App, null), root);
