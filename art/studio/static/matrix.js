// Tables with a number for each pair of species: drag a cell up or down, or choose it and type.

import { plainly, short } from "./controls.js";
import { choices, clamp, draggable, make, newGesture, rgb } from "./dom.js";
import { state } from "./link.js";

const DRAG = 120; // Pixels from zero to the strongest value.
const LABELLED = 7;

export const isPairTable = (schema, value, species) =>
  plainly(schema).items?.items?.type === "number" && value?.length === species && value[0].length === species;

export function swatch(form, index) {
  const dot = make("i.swatch", { title: state.schema.world.species[index] });
  form.showing(() => (dot.style.background = rgb(state.inks.colours[index] ?? [0, 0, 0])));
  return dot;
}

/** `tables` maps keys to their declarations. One table shows at a time. */
export function pairTables(form, tables) {
  const names = state.schema.world.species;
  let key = Object.keys(tables)[0];
  let chosen = [0, 0];
  let held = null;
  const limits = () => plainly(tables[key]).items.items;
  const strongest = () => Math.max(...form.get(key).flat().map(Math.abs)) || 1;
  const cellKey = () => `${key}.${chosen.join(".")}`;
  const nudged = (value, by) => clamp(+(value + by).toPrecision(3), limits().minimum, limits().maximum);

  function paint(cell, value, scale) {
    const share = Math.min(Math.abs(value) / scale, 1);
    const hue = limits().minimum >= 0 ? "--reach" : value < 0 ? "--repel" : "--attract";
    cell.style.background = `color-mix(in oklab, var(${hue}) ${Math.round(share * 100)}%, var(--well))`;
    cell.classList.toggle("strong", share > 0.6);
    const text = Math.abs(value) >= 10 ? value.toFixed(0) : (+value.toFixed(2)).toFixed(2).replace(/^(-?)0/, "$1");
    cell.textContent = names.length <= LABELLED ? text.replace("-", "−") : "";
  }

  function cellFor(row, column) {
    const cell = make("button.cell", { ariaLabel: `${names[row]} toward ${names[column]}` });
    const choose = () => ((chosen = [row, column]), show());
    cell.onfocus = choose;
    cell.ondblclick = () => entry.select();
    cell.onkeydown = (event) => {
      const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (way) form.set(cellKey(), nudged(form.get(cellKey()), (way * strongest()) / 20)), event.preventDefault();
    };
    draggable(cell, (down) => {
      choose();
      const [from, gesture] = [form.get(cellKey()), newGesture()];
      held = strongest();
      const move = (event) => {
        if (event.clientY === down.clientY) return;
        const value = nudged(from, ((down.clientY - event.clientY) / DRAG) * held);
        paint(cell, value, held);
        entry.value = short(value);
        form.set(cellKey(), value, gesture);
      };
      return { move, end: () => ((held = null), form.refresh()) };
    });
    return cell;
  }

  const cells = names.map((_, row) => names.map((_, column) => cellFor(row, column)));
  const grid = make("div.matrix", {}, make("span"), ...names.map((_, column) => swatch(form, column)));
  cells.forEach((row, index) => grid.append(swatch(form, index), ...row));
  grid.style.setProperty("--species", names.length);
  const pair = make("span");
  const entry = make("input.exact", { id: "pair", ariaLabel: "The chosen pair's value" });
  entry.onchange = () => form.set(cellKey(), entry.value.trim() && isFinite(entry.value) ? +entry.value : entry.value);
  const scaled = (factor) => form.get(key).map((row) => row.map((value) => +(value * factor).toPrecision(4)));
  const all = (label, title, factor) => make("button", { title, onclick: () => form.set(key, scaled(factor)) }, label);
  const tabs = choices("div.tabs", Object.keys(tables), (name) => ((key = name), show()), (name) => name.split(".").at(-1));

  let shown;
  function show() {
    const [table, scale] = [form.get(key), held ?? strongest()];
    if (!table) return;
    cells.forEach((row, i) =>
      row.forEach((cell, j) => {
        paint(cell, table[i][j], scale);
        cell.classList.toggle("chosen", i === chosen[0] && j === chosen[1]);
      }),
    );
    pair.textContent = `${names[chosen[0]]} toward ${names[chosen[1]]}`;
    const now = `${cellKey()} ${form.get(cellKey())}`;
    if (now !== shown || document.activeElement !== entry) entry.value = short(form.get(cellKey()));
    shown = now;
    grid.title = tables[key].description;
    tabs.show(key);
  }
  form.showing(show);
  const scaling = make("div", {}, all("−", "Lessen them all", 1 / 1.1), all("+", "Raise them all", 1.1));
  return [make("div.heading", {}, tabs, scaling), grid, make("div.pair", {}, pair, entry)];
}
