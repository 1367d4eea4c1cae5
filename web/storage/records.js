// Reading and writing records. Their text means nothing here: only Python looks inside.

import { database } from "./database.js";
import { putView } from "./views.js";

/** @import { Head, View, Write } from "../generated/shared" */

/** @returns {Promise<number>} how many changes any tab has stored */
export async function changeCount() {
  return (await (await database()).get("counters", "changes")) ?? 0;
}

/**
 * @param {string} fresh the id to keep, if this device has none yet
 * @returns {Promise<string>} the name under which this device's edits are counted
 */
export async function deviceId(fresh) {
  const { store, done } = (await database()).transaction("counters", "readwrite");
  const keep = async () => {
    const known = await store.get("device");
    if (!known) await store.put(fresh, "device");
    return known ?? fresh;
  };
  return (await Promise.all([keep(), done]))[0];
}

/**
 * @param {{records: string[], shelves: string[]}} need
 * @returns {Promise<{records: Record<string, string | null>, shelves: Record<string, Head[]>,
 *   count: number}>} `count` is the change count as they were read
 */
export async function fetchNeeded({ records, shelves }) {
  const reading = (await database()).transaction(["texts", "heads", "counters"]);
  const texts = reading.objectStore("texts");
  const heads = reading.objectStore("heads").index("shelf");
  const [count = 0, found, listed] = await Promise.all([
    reading.objectStore("counters").get("changes"),
    Promise.all(records.map(async (id) => [id, (await texts.get(id)) ?? null])),
    Promise.all(
      shelves.map(async (name) => [name, await heads.getAll(name === "*" ? null : name)]),
    ),
  ]);
  return { count, records: Object.fromEntries(found), shelves: Object.fromEntries(listed) };
}

/**
 * Stores a change and its view in one transaction, unless another tab has written since `count`.
 * @param {Write[]} writes
 * @param {View} view
 * @param {number} count
 * @returns {Promise<boolean>} whether it was stored
 */
export async function commit(writes, view, count) {
  const writing = (await database()).transaction(
    ["texts", "heads", "views", "counters"],
    "readwrite",
  );
  const store = async () => {
    const counters = writing.objectStore("counters");
    if (((await counters.get("changes")) ?? 0) !== count) return false;
    const texts = writing.objectStore("texts");
    const heads = writing.objectStore("heads");
    /** @type {Promise<unknown>[]} */
    const requests = [];
    try {
      for (const { id, head, text } of writes) {
        requests.push(head ? texts.put(text, id) : texts.delete(id));
        requests.push(head ? heads.put(head) : heads.delete(id));
      }
      requests.push(putView(writing.objectStore("views"), view));
      requests.push(counters.put(count + 1, "changes"));
    } catch (error) {
      // A put that throws at once would otherwise leave the earlier ones to commit.
      writing.abort();
      Promise.allSettled(requests);
      throw error;
    }
    // Saves waiting for each put to be acknowledged first.
    writing.commit();
    await Promise.all(requests);
    return true;
  };
  const [isStored] = await Promise.all([store(), writing.done]);
  return isStored;
}
