import { toast } from "./messages.js";

/**
 * @param {string} text
 * @param {string} what as the toast names it
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied.`);
  } catch {
    toast("The browser would not copy it. Select the text and copy it yourself.");
  }
}
