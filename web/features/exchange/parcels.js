// What the user has picked, dropped or pasted, on its way to Python.

import { signal } from "@preact/signals";
import { navigate } from "../../app/router.js";

/** A dropped file, until the import screen takes it. */
export const dropped = signal(/** @type {File | null} */ (null));

/**
 * @param {File | string} source
 * @param {number} mostBytes a larger file is not read; Python refuses it by its size
 * @returns {Promise<{file?: string, text?: string, size?: number}>}
 */
export async function parcelOf(source, mostBytes) {
  const size = typeof source === "string" ? source.length : source.size;
  if (size > mostBytes) return { size };
  if (typeof source === "string") return { text: source };
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(source);
  });
  return { file: address.split(",")[1] ?? "" };
}

/** A file dropped on any screen goes to the import screen, and never replaces the page. */
export function watchForDrops() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    dropped.value = file;
    navigate({ screen: "import", id: "" });
  });
}
