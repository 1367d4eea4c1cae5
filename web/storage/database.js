// The device's one database. `texts` holds the records, `heads` their entries in the lists,
// `views` the last view of each screen, and `counters` how many changes have been made.

import { openDB } from "idb";

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opening;

export function database() {
  // Safari closes the connection of a page that was in the background, so it must be reopenable.
  const forget = () => {
    opening = undefined;
  };
  opening ??= openDB("pocket-director", 1, {
    upgrade(db) {
      db.createObjectStore("texts");
      db.createObjectStore("heads", { keyPath: "id" }).createIndex("shelf", "shelf");
      db.createObjectStore("views");
      db.createObjectStore("counters");
    },
    blocking(_now, _wanted, event) {
      /** @type {IDBDatabase} */ (event.target).close();
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}
