// A game's scores, round by round. Each line is named at its end and has its own dashes, so colour is not needed to read it.
import { number } from "../core/words.js";

const [HEIGHT, LABEL_HEIGHT, LABEL_WIDTH, RULE] = [230, 30, 200, "#ffffff33"];
const DASHES = [[], [14, 8], [3, 8], [20, 6, 4, 6]];

/** @type {(pen: CanvasRenderingContext2D, strokeStyle: string, lineWidth: number, dashes: number[], points: number[][]) => void} */
function stroke(pen, strokeStyle, lineWidth, dashes, points) {
  Object.assign(pen, { strokeStyle, lineWidth, lineJoin: "round" });
  pen.setLineDash(dashes);
  pen.beginPath();
  points.forEach(([x, y]) => pen.lineTo(x, y));
  pen.stroke();
}

/**
 * Gives how far down it reaches.
 * @param {CanvasRenderingContext2D} pen
 * @param {{name: string, colour: string, before: number | null, after: (number | null)[]}[]} scores Null for a round sat out.
 * @param {{left: number, right: number, top: number}} box
 */
export function drawChart(pen, scores, { left, right, top }) {
  const [height, rounds] = [Math.max(HEIGHT, LABEL_HEIGHT * scores.length), scores[0].after.length];
  const values = scores.flatMap(({ before, after }) => [before, ...after]).map(Number);
  const [low, high] = [values.reduce((a, b) => Math.min(a, b), 0), values.reduce((a, b) => Math.max(a, b), 1)];
  const xOf = (/** @type {number} */ round) => left + ((right - left) * round) / rounds;
  const yOf = (/** @type {number} */ value) => top + (height * (high - value)) / (high - low);
  pen.textAlign = "right";
  for (const value of new Set([low, 0, high])) {
    stroke(pen, RULE, 2, [], [[left, yOf(value)], [right, yOf(value)]]);
    pen.fillText(number(value), left - 12, yOf(value) + 8);
  }
  pen.textAlign = "center";
  for (const round of new Set([1, Math.ceil(rounds / 2), rounds])) pen.fillText(number(round), xOf(round), top + height + 44);

  const lines = scores.map(({ name, colour, before, after }, place) => {
    const played = [after[0] === null ? null : before, ...after].flatMap((value, round) => (value === null ? [] : [[round, value]]));
    const apart = (place - (scores.length - 1) / 2) * 3; // level players would hide each other
    const points = played.map(([round, value]) => [xOf(round), yOf(value) + apart]);
    return { name, colour, points, dashes: DASHES[place % DASHES.length], last: played.at(-1)?.[1] ?? 0 };
  });
  let labelY = top - LABEL_HEIGHT;
  pen.textAlign = "left";
  for (const { name, colour, dashes, last, points } of lines.filter((line) => line.points.length).sort((a, b) => b.last - a.last)) {
    labelY = Math.max(labelY + LABEL_HEIGHT, yOf(last));
    stroke(pen, colour, 5, dashes, points);
    stroke(pen, colour, 1, [], [points[points.length - 1], [right + 36, labelY]]);
    pen.fillStyle = colour;
    pen.fillText(`${name} ${number(last)}`, right + 42, labelY + 8, LABEL_WIDTH);
  }
  return Math.max(top + height + 44, labelY + 10);
}
