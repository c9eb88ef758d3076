// Tables with a number for each pair of species: drag a cell up or down, or choose it and type.

import { plainly, plainNumbers, short } from "./controls.js";
import { forceCurve } from "./curve.js";
import { light } from "./dish.js";
import { choices, clamp, draggable, iconButton, make, newGesture, rgb } from "./dom.js";
import { state } from "./link.js";

const DRAG = 120; // Pixels from zero to the strongest value.
const [FEW, FEW_WHEN_WIDE, MANY] = [7, 14, 30]; // Cells show their values up to few species, and names need room past many.
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export const isPairTable = (schema, value, species) =>
  plainly(schema).items?.items?.type === "number" && value?.length === species && value[0].length === species;

export function swatch(form, index) {
  const dot = make("i.swatch", { title: state.schema.world.species[index] });
  form.showing(() => (dot.style.background = rgb(state.inks.colours[index] ?? [0, 0, 0])));
  return dot;
}

/** Short enough for a cell, and never 0 unless it is. `scale` is the table's strongest value. */
function brief(value, scale) {
  const size = Math.abs(value);
  const fine = +value.toPrecision(scale < 0.1 ? 2 : 1);
  const text = size >= 10 ? value.toFixed(0) : !size || (size >= 0.01 && scale >= 0.1) ? value.toFixed(2) : size < 1e-4 ? value.toExponential(0) : `${fine}`;
  return text.replace(/^(-?)0\./, "$1.").replaceAll("-", "−");
}

/** `tables` maps keys to their declarations. One table shows at a time. */
export function pairTables(form, tables) {
  const names = state.schema.world.species;
  let key = Object.keys(tables)[0];
  let chosen = [0, 0];
  let held = null; // The table's scale, while a cell is dragged.
  let typing = false;
  const limits = () => plainly(tables[key]).items.items;
  const strongest = () => Math.max(...form.get(key).flat().map(Math.abs)) || 1;
  const cellKey = () => `${key}.${chosen.join(".")}`;
  const nudged = (value, by) => clamp(+(value + by).toPrecision(3), limits().minimum, limits().maximum);

  /** What was typed belongs to the cell that was chosen then, so it is set before any other is. */
  function finishTyping() {
    if (!typing) return;
    typing = false;
    form.set(cellKey(), plainNumbers(entry.value).trim());
  }

  function choose(pair, table = key) {
    finishTyping();
    [chosen, key] = [pair, table];
    show();
  }

  function paint(cell, value, scale) {
    const share = Math.min(Math.abs(value) / scale, 1);
    const hue = limits().minimum >= 0 ? "--reach" : value < 0 ? "--repel" : "--attract";
    const background = `color-mix(in oklab, var(${hue}) ${Math.round(share * 100)}%, var(--well))`;
    const text = names.length <= (grid.classList.contains("wide") ? FEW_WHEN_WIDE : FEW) ? brief(value, scale) : "";
    if (cell.painted === background + text) return;
    Object.assign(cell, { painted: background + text, textContent: text }).style.background = background;
    cell.classList.toggle("strong", share > 0.6);
  }

  function onKey(event) {
    const move = MOVES[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (/^[\d.+−-]$|^Enter$/.test(event.key)) entry.focus(), entry.select(); // The character lands there.
    else if (move && (move[1] || event.shiftKey)) cells[chosen[0] + move[0]]?.[chosen[1] + move[1]]?.focus();
    else if (move) form.set(cellKey(), nudged(form.get(cellKey()), (-move[0] * strongest()) / 20));
    else return;
    event.stopPropagation();
    if (event.key.length > 1) event.preventDefault();
  }

  function cellFor(row, column) {
    const label = `${names[row]} toward ${names[column]}`;
    const cell = make("button.cell", { ariaLabel: label, title: label, tabIndex: -1, onkeydown: onKey });
    cell.onfocus = () => choose([row, column]);
    cell.onpointerenter = () => light([row, column]);
    cell.ondblclick = () => entry.select();
    draggable(cell, (down) => {
      choose([row, column]);
      cell.focus(); // Safari gives a clicked button no focus.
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
  const heads = ["row", "column"].map((side) => names.map((title, index) => make(`span.${side}`, { title }, make("em", {}, title), swatch(form, index))));
  const grid = make("div.matrix", { onpointerleave: () => light(null) }, make("span"), ...heads[1], ...cells.flatMap((row, index) => [heads[0][index], ...row]));
  grid.classList.toggle("few", names.length <= FEW);
  grid.classList.toggle("many", names.length > MANY);
  grid.style.setProperty("--species", names.length);
  grid.style.setProperty("--gap", names.length <= FEW ? "2px" : "1px");

  const menus = ["The species that is moved", "The species that moves it"].map((ariaLabel, side) => {
    const menu = make("select", { ariaLabel }, ...names.map((name) => make("option", {}, name)));
    menu.onchange = () => choose(chosen.with(side, menu.selectedIndex));
    return menu;
  });
  const entry = make("input.exact", { id: "pair", ariaLabel: "The chosen pair's value", oninput: () => (typing = true), onblur: finishTyping });
  entry.onkeydown = (event) => {
    if (event.key === "Escape") typing = false;
    if (["Enter", "Escape"].includes(event.key)) event.preventDefault(), cells[chosen[0]][chosen[1]].focus();
  };
  const curve = forceCurve();
  const tabs = choices("div.tabs", Object.keys(tables), (name) => choose(chosen, name), (name) => name.split(".").at(-1));

  function show() {
    const table = form.get(key);
    if (!table) return;
    const scale = held ?? strongest();
    cells.forEach((row, i) => row.forEach((cell, j) => paint(cell, table[i][j], scale)));
    for (const old of grid.querySelectorAll(".chosen")) old.classList.remove("chosen"), old.matches(".cell") && (old.tabIndex = -1);
    const cell = Object.assign(cells[chosen[0]][chosen[1]], { tabIndex: 0 });
    for (const part of [cell, heads[0][chosen[0]], heads[1][chosen[1]]]) part.classList.add("chosen");
    menus.forEach((menu, side) => (menu.selectedIndex = chosen[side]));
    if (!typing) entry.value = short(form.get(cellKey()));
    tabs.title = tables[key].description;
    tabs.show(key);
    curve.show(...chosen);
  }
  form.showing(show);

  const scaled = (factor) => () => form.set(key, form.get(key).map((row) => row.map((value) => +(value * factor).toPrecision(4))));
  const tools = make(
    "div",
    {},
    iconButton("minus", "Lessen them all", scaled(1 / 1.1)),
    iconButton("plus", "Raise them all", scaled(1.1)),
    names.length > FEW && iconButton("widen", "Enlarge the table", () => (grid.classList.toggle("wide"), show())),
  );
  return [make("div.heading", {}, tabs, tools), grid, make("div.pair", {}, menus[0], "toward", menus[1], entry), curve];
}
