import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { Sheet } from "../../ui/Sheet.jsx";

/** In a sheet, because an installed app has no way back from a plain file. */
export function Licences() {
  const [text, setText] = useState("");
  const open = async () => setText(await (await fetch("notices.txt")).text());
  return (
    <>
      <Button onClick={open}>Licences of the software inside</Button>
      {text && (
        <Sheet title="Licences" onClose={() => setText("")} isTall>
          <p class="plain-text">{text}</p>
        </Sheet>
      )}
    </>
  );
}
