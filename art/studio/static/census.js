// The census: whatever the system counts, each with its recent course.

import { $, make, rgb, words } from "./dom.js";
import { state } from "./link.js";

const REMEMBERED = 120;
const EVERY = 120; // Milliseconds.
const small = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const written = (value) => (Math.abs(value) >= 100 ? Math.round(value).toLocaleString("en") : small.format(value));
const isLabel = (name) => name.endsWith("_genome"); // It tells which, not how much.
let rows = new Map();
let latest, last, timer;

export function showCensus(frame) {
  latest = frame;
  timer ??= setTimeout(() => ((timer = null), show(latest)), EVERY);
}

function show(frame) {
  const { census, species } = frame;
  if (frame.take !== last?.take) {
    rows = new Map(Object.keys(census).map((name) => [name, rowFor(name)]));
    $("census").replaceChildren(...[...rows.values()].map((row) => row.element));
  }
  for (const [name, row] of rows) {
    row.figure.textContent = isLabel(name) ? census[name] : written(census[name]);
    if (frame.step !== last?.step) row.course = [...row.course.slice(1 - REMEMBERED), census[name]];
    sparkline(row);
  }
  last = frame;
  const shares = species.map((count, index) => {
    const share = make("i", { title: `${state.schema.world.species[index]}: ${written(count)}` });
    const colour = state.inks.tinted ? `hsl(40 6% ${35 + 13 * (index % 4)}%)` : rgb(state.inks.colours[index] ?? [0, 0, 0]);
    Object.assign(share.style, { flexGrow: count, background: colour });
    return share;
  });
  if (!$("shares").matches(":hover")) $("shares").replaceChildren(...(species.length > 1 ? shares : []));
}

function rowFor(name) {
  const [figure, canvas] = [make("dd"), make("canvas", { width: 400, height: 36, hidden: isLabel(name) })];
  return { element: make("div", {}, make("dt", {}, words(name)), figure, canvas), figure, canvas, course: [] };
}

function sparkline({ canvas, course }) {
  const [low, high] = [Math.min(...course), Math.max(...course)];
  const pen = canvas.getContext("2d");
  pen.reset();
  Object.assign(pen, { strokeStyle: "#8d877b", lineWidth: 2, lineJoin: "round" });
  course.forEach((value, index) => {
    const height = high > low ? (value - low) / (high - low) : 0.5;
    pen.lineTo((index * canvas.width) / Math.max(course.length - 1, 1), 2 + (1 - height) * (canvas.height - 4));
  });
  pen.stroke();
}
