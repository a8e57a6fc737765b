// The live picture, and marking the area in which cards count.
import { post } from "./connection.js";
import { button, h } from "./dom.js";
import { report } from "./sheet.js";
import { teachPanel } from "./teach.js";

export function cameraSetUpScreen(view) {
  const resume = () => post("camera/setup", { active: false }).catch(report);
  return [
    h("section.panel.attention", h("h2", "The game is paused"), button("Back to the game", resume, "primary")),
    view.devices.camera?.state !== "off" && picturePanel(view.area),
    teachPanel(view),
  ];
}

function picturePanel(area) {
  const image = h("img", { alt: "What the camera sees" });
  const refresh = () => image.isConnected && (image.src = `/api/camera/preview?at=${Date.now()}`);
  image.onload = image.onerror = () => setTimeout(refresh, 400);
  setTimeout(refresh, 200);

  const outline = h("div.area", { hidden: true });
  const draw = ({ left, top, right, bottom }) => {
    outline.hidden = false;
    outline.style.inset = [top, 1 - right, 1 - bottom, left].map((share) => `${share * 100}%`).join(" ");
  };
  if (area) draw(area);

  let first = null;
  image.onclick = (event) => {
    const share = (offset, size) => Math.min(1, Math.max(0, offset / size));
    const [x, y] = [share(event.offsetX, image.clientWidth), share(event.offsetY, image.clientHeight)];
    const [fromX, fromY] = first ?? [x, y];
    const marked = { left: Math.min(x, fromX), top: Math.min(y, fromY), right: Math.max(x, fromX), bottom: Math.max(y, fromY) };
    draw(marked);
    if (first) post("camera/area", { area: marked }).catch(report);
    first = first ? null : [x, y];
  };
  return h(
    "section.panel",
    h("p", "Every phone can see this picture, so keep your cards hidden."),
    h("div.preview", image, outline),
    h("p.quiet", "Tap two opposite corners of the area in which cards count."),
    area && button("Use the whole picture", () => post("camera/area", { area: null }).catch(report)),
  );
}
