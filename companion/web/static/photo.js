// Taking a photo with the phone. A file input works on plain HTTP, where the camera API does not.
import { byId } from "./dom.js";
import { report } from "./sheet.js";

/** A button's click handler: gives the photo to `send`, and shows on the button that it is on its way. */
export const withPhoto = (send) => (event) => {
  const [input, sender] = [byId("photo"), event.currentTarget];
  const label = sender.textContent;
  input.value = "";
  input.onchange = async () => {
    if (!input.files.length) return;
    sender.textContent = "Reading…";
    await send(input.files[0]).catch(report);
    sender.textContent = label;
  };
  input.click();
};
