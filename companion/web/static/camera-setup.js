// The live picture, and marking the area in which cards count and the corners of a Mayhem grid.
import { post, request } from "./connection.js";
import { button, fill, h, redraw } from "./dom.js";
import { report } from "./sheet.js";
import { teachPanel } from "./teach.js";

const percent = (share) => `${share * 100}%`;
const MARKINGS = {
  area: {
    label: "Mark the area",
    help: "Tap two opposite corners of the area in which cards count.",
    taps: 2,
    body([[x1, y1], [x2, y2]]) {
      return { left: Math.min(x1, x2), top: Math.min(y1, y2), right: Math.max(x1, x2), bottom: Math.max(y1, y2) };
    },
  },
  grid: {
    label: "Mark the Mayhem grid",
    help: "Only if it is not found by itself: tap the middle of each of the four corner cards, going round the grid.",
    taps: 4,
    body: (corners) => ({ corners }),
  },
};
let marking = "area";

export function cameraSetUpScreen(view) {
  const resume = () => post("camera/setup", { active: false }).catch(report);
  return [
    h("section.panel.attention", h("h2", "The game is paused"), button("Back to the game", resume, "primary")),
    view.devices.camera?.state !== "off" && picturePanel(view),
    teachPanel(view),
  ];
}

function livePicture() {
  const image = h("img", { alt: "What the camera sees" });
  const refresh = () => image.isConnected && (image.src = `/api/camera/preview?at=${Date.now()}`);
  image.onload = image.onerror = () => setTimeout(refresh, 400);
  setTimeout(refresh, 200);
  return image;
}

function liveAdvice() {
  const place = h("div.stack", { role: "status" }, "Looking…");
  async function refresh() {
    if (!place.isConnected) return;
    const { advice } = await request("camera/advice").catch(() => ({}));
    if (advice) redraw(place, advice, () => advice.map(({ fault, text }) => h(fault ? "p.problem" : "p.good", text)));
    setTimeout(refresh, 1500);
  }
  setTimeout(refresh, 400);
  return place;
}

function outline({ left, top, right, bottom }) {
  const box = h("div.area");
  box.style.inset = [top, 1 - right, 1 - bottom, left].map(percent).join(" ");
  return box;
}

function dot([x, y]) {
  const mark = h("div.dot");
  Object.assign(mark.style, { left: percent(x), top: percent(y) });
  return mark;
}

function picturePanel({ area, grid_corners: corners }) {
  const [image, marks, controls] = [livePicture(), h("div"), h("div.stack")];
  const store = (what, value) => post(`camera/${what}`, { [what]: value }).catch(report);
  let taps = [];
  function draw() {
    const choice = ([key, { label }]) =>
      button(label, () => ((marking = key), (taps = []), draw()), "", { "aria-pressed": String(key === marking) });
    fill(marks, area && outline(area), (taps.length ? taps : (corners ?? [])).map(dot));
    fill(controls, h("div.row", Object.entries(MARKINGS).map(choice)), h("p.quiet", MARKINGS[marking].help));
  }
  image.onclick = (event) => {
    const share = (offset, size) => Math.min(1, Math.max(0, offset / size));
    taps.push([share(event.offsetX, image.clientWidth), share(event.offsetY, image.clientHeight)]);
    if (taps.length === MARKINGS[marking].taps) store(marking, MARKINGS[marking].body(taps.splice(0)));
    draw();
  };
  draw();
  return h(
    "section.panel",
    h("p", "Every phone can see this picture, so keep your cards hidden."),
    h("div.preview", image, marks),
    liveAdvice(),
    controls,
    area && button("Use the whole picture", () => store("area", null), "plain"),
    corners && button("Find the grid by itself", () => store("grid", null), "plain"),
  );
}
