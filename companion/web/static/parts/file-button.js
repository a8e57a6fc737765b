// Sending a photo or another file. A file input works on plain HTTP, where the camera API does not.
import { button, icon, part } from "../core/dom.js";
import { report } from "../core/problems.js";
import { t } from "../core/words.js";
import { useState } from "../vendor/preact.js";

/** @typedef {(file: File) => Promise<unknown>} Send */

/** @param {{label: Drawn, inputId: string, send: Send}} props */
function FileButton({ label, inputId, send }) {
  const [isBusy, setBusy] = useState(false);
  function choose() {
    const input = /** @type {HTMLInputElement} */ (document.getElementById(inputId));
    input.value = "";
    input.onchange = async () => {
      if (!input.files?.length) return;
      setBusy(true);
      await send(input.files[0]).catch(report);
      setBusy(false);
    };
    input.click();
  }
  return button(isBusy ? t("reading-file") : label, choose, "", { disabled: isBusy });
}

/** @type {(label: string, send: Send) => Drawn} */
export const photoButton = (label, send) => part(FileButton, { label: [icon("camera"), label], inputId: "photo", send });

/** @type {(label: string, send: Send) => Drawn} */
export const fileButton = (label, send) => part(FileButton, { label, inputId: "file", send });
