// The end-of-night card, drawn as a picture that can be saved.

const [WIDTH, MARGIN, CHART_HEIGHT, MOST_CHARTS, MOST_LINES] = [900, 50, 250, 4, 14];
const [PAGE, INK, QUIET, GOLD, RULE] = ["#0f1815", "#f2efe6", "#aabbb4", "#f3c555", "#48625a"];
const COLOURS = ["#f3c555", "#7fc8f8", "#ff9d94", "#7fdca4", "#d5aaff", "#f2efe6", "#ffb066", "#6fe0dc", "#f79ad3", "#c3d86b"];
const DASHES = [[], [14, 8], [3, 8], [20, 6, 4, 6]];

export const sayDate = (date) => new Date(`${date}T12:00`).toLocaleDateString("en-GB", { dateStyle: "full" });

/** Headings, each with its lines. The sheet shows the same words as text. */
export function nightInWords({ games, bluffer, challenger, debts }) {
  return [
    ["Results", games.map(({ title, result }) => `${title}: ${result}`)],
    ["Caught bluffing most", bluffer ? [bluffer] : []],
    ["Sharpest challenger", challenger ? [challenger] : []],
    ["Who owes whom", debts],
  ].filter(([, lines]) => lines.length > 0);
}

/** As a data URL. It is drawn twice, since its height is known only once the words have been wrapped. */
export function nightCard(night) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH });
  canvas.height = drawCard(canvas.getContext("2d"), night);
  drawCard(canvas.getContext("2d"), night);
  return canvas.toDataURL("image/png");
}

function drawCard(pen, night) {
  let y = 30;
  function write(text, size, colour, weight = 400) {
    Object.assign(pen, { font: `${weight} ${size}px system-ui, sans-serif`, fillStyle: colour, textAlign: "left" });
    for (const line of wrapped(pen, text)) pen.fillText(line, MARGIN, (y += size * 1.35), WIDTH - 2 * MARGIN);
  }
  pen.fillStyle = PAGE;
  pen.fillRect(0, 0, WIDTH, pen.canvas.height);
  write("Card night", 64, GOLD, 700);
  write(sayDate(night.date), 32, QUIET);
  for (const [heading, lines] of nightInWords(night)) {
    y += 26;
    write(heading, 28, GOLD, 700);
    lines.slice(-MOST_LINES).forEach((line) => write(line, 34, INK));
    if (lines.length > MOST_LINES) write(`and ${lines.length - MOST_LINES} earlier`, 28, QUIET);
  }
  for (const game of night.games.slice(-MOST_CHARTS)) {
    y += 30;
    write(`${game.title}: ${game.game === "mayhem" ? "chips, deal by deal" : "rounds lost, round by round"}`, 28, GOLD, 700);
    y = drawChart(pen, game.scores, y + 34);
  }
  return y + 30;
}

function wrapped(pen, text) {
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && pen.measureText(longer).width <= WIDTH - 2 * MARGIN) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Each line is named at its end and has its own dashes, so colour is not needed to read it. */
function drawChart(pen, scores, top) {
  const [left, right, height] = [MARGIN + 55, WIDTH - 290, Math.max(CHART_HEIGHT, 30 * scores.length)];
  const values = scores.flatMap(({ after }) => after).filter((value) => value !== null);
  const [low, high] = [values.reduce((a, b) => Math.min(a, b), 0), values.reduce((a, b) => Math.max(a, b), 1)];
  const rounds = scores[0].after.length;
  const xOf = (round) => left + ((right - left) * round) / rounds;
  const yOf = (value) => top + (height * (high - value)) / (high - low);
  Object.assign(pen, { font: "24px system-ui, sans-serif", fillStyle: QUIET, textAlign: "right" });
  for (const value of new Set([low, 0, high])) {
    stroke(pen, RULE, 2, [], [[left, yOf(value)], [right, yOf(value)]]);
    pen.fillText(value, left - 12, yOf(value) + 8);
  }
  pen.textAlign = "center";
  for (const round of new Set([1, Math.ceil(rounds / 2), rounds])) pen.fillText(round, xOf(round), top + height + 44);

  const lines = scores.map(({ name, after }, place) => {
    const played = [after[0] === null ? null : 0, ...after].map((value, round) => [round, value]).filter(([, value]) => value !== null);
    const apart = (place - (scores.length - 1) / 2) * 3; // level players would hide each other
    return { name, place, last: played.at(-1)?.[1], points: played.map(([round, value]) => [xOf(round), yOf(value) + apart]) };
  });
  let labelY = top - 30;
  pen.textAlign = "left";
  for (const { name, place, last, points } of lines.filter((line) => line.points.length).sort((a, b) => b.last - a.last)) {
    const [colour, dashes] = [COLOURS[place % COLOURS.length], DASHES[place % DASHES.length]];
    labelY = Math.max(labelY + 30, yOf(last));
    stroke(pen, colour, 5, dashes, points);
    stroke(pen, colour, 1, [], [points.at(-1), [right + 36, labelY]]);
    pen.fillStyle = colour;
    pen.fillText(`${[...name].length > 15 ? `${[...name].slice(0, 14).join("")}…` : name} ${last}`, right + 42, labelY + 8, 220);
  }
  return Math.max(top + height + 44, labelY + 10);
}

function stroke(pen, strokeStyle, lineWidth, dashes, points) {
  Object.assign(pen, { strokeStyle, lineWidth, lineJoin: "round" });
  pen.setLineDash(dashes);
  pen.beginPath();
  points.forEach(([x, y]) => pen.lineTo(x, y));
  pen.stroke();
}
