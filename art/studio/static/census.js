// The census: whatever the system counts, each with its recent course.

import { $, figure, make, rgb, words } from "./dom.js";
import { showKinds } from "./kinds.js";
import { state } from "./link.js";

const REMEMBERED = 120;
const EVERY = 120; // Milliseconds.
const isTold = (name) => name.startsWith("commonest_"); // The list of kinds tells that better.
let rows = new Map();
let latest, last, timer;

export function showCensus(frame) {
  latest = frame;
  timer ??= setTimeout(() => ((timer = null), show(latest)), EVERY);
}

function show(frame) {
  const { census, species } = frame;
  if (frame.take !== last?.take) {
    rows = new Map(Object.keys(census).filter((name) => !isTold(name)).map((name) => [name, rowFor(name)]));
    $("census").replaceChildren(...[...rows.values()].map((row) => row.element));
  }
  for (const [name, row] of rows) {
    row.value.textContent = name in census ? figure(census[name]) : "–";
    if (frame.step !== last?.step && name in census) row.course = [...row.course.slice(1 - REMEMBERED), census[name]];
    sparkline(row);
  }
  if (frame.take !== last?.take || frame.step !== last.step) showKinds();
  last = frame;
  const shares = species.map((count, index) => {
    const share = make("i", { title: `${state.schema.world.species[index]}: ${figure(count)}` });
    Object.assign(share.style, { flexGrow: count, background: rgb(state.inks.colours[index] ?? [0, 0, 0]) });
    return share;
  });
  if (!$("shares").matches(":hover")) $("shares").replaceChildren(...(species.length > 1 && !state.inks.tinted ? shares : []));
}

function rowFor(name) {
  const [value, canvas] = [make("dd"), make("canvas", { width: 400, height: 36 })];
  return { element: make("div", {}, make("dt", {}, words(name)), value, canvas), value, canvas, course: [] };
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
