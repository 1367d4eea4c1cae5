import "./ui/styles/index.css";
import { h, render } from "preact";
import { App } from "./app/App.jsx";
import { startSession } from "./app/session.js";
import { startOffline } from "./offline/offline.js";

startOffline();
startSession();
render(h(App, null), /** @type {HTMLElement} */ (document.getElementById("app")));
