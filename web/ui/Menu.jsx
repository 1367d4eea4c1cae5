import { EllipsisVertical } from "lucide-preact";
import { IconButton } from "./Button.jsx";
import { Row } from "./Row.jsx";
import { Sheet, useSheet } from "./Sheet.jsx";

/** @typedef {{label: string, icon: import("lucide-preact").LucideIcon, run: () => unknown}} Item */

/** @param {{title: string, items: Array<Item | false>}} props */
export function Menu({ title, items }) {
  const sheet = useSheet();
  /** @param {Item} item closing first would draw a screen that is about to be replaced */
  const choose = async (item) => {
    const change = item.run();
    if (change instanceof Promise) await change;
    sheet.close();
  };
  return (
    <>
      <IconButton icon={EllipsisVertical} label="Menu" onClick={sheet.open} />
      {sheet.isOpen && (
        <Sheet title={title} onClose={sheet.close}>
          <div class="rows">
            {items.map(
              (item) =>
                item && (
                  <Row
                    key={item.label}
                    icon={item.icon}
                    title={item.label}
                    onClick={() => choose(item)}
                  />
                ),
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}
