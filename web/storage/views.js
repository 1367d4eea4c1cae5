// The last view of each screen, painted at launch before Python has started.

import { database } from "./database.js";

/** @import { Route, View } from "../generated/shared" */

/**
 * @param {{put: (value: unknown, key: string) => Promise<unknown>}} store
 * @param {View} view
 */
export function putView(store, view) {
  return store.put({ build: __BUILD__, json: JSON.stringify(view) }, view.route.screen);
}

/** @param {View} view */
export async function rememberView(view) {
  const db = await database();
  await putView({ put: (value, key) => db.put("views", value, key) }, view);
}

/**
 * @param {Route} route
 * @returns {Promise<View | null>} nothing if another build made it, since its shape may differ
 */
export async function rememberedView(route) {
  const stored = await (await database()).get("views", route.screen);
  if (stored?.build !== __BUILD__) return null;
  const view = JSON.parse(stored.json);
  return view.route.id === route.id ? view : null;
}
