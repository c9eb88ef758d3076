// The panel beside the dish: everything that decides the run.

import { Form, plainly } from "./controls.js";
import { $, fold, iconButton, make, words } from "./dom.js";
import { eventsFold } from "./events.js";
import { ask, state, steer, valueAt, watch } from "./link.js";
import { isPairTable, pairTables, swatch } from "./matrix.js";

const MOST_TABLED = 64;
const MOST_SPECIES_SHOWN = 8;
const isLive = (key) => state.schema.live.some((live) => `${key}.`.startsWith(`${live}.`));
const button = (label, command, title) => make("button.outline", { title, onclick: () => ask(command) }, label);
let form, layout;

/** A config group's options, each of which sets several values at once. */
function presets(group) {
  const option = ([name, title]) => make("button", { title, onclick: () => ask("choose", { group, name }) }, words(name));
  return make("div.chips", { title: "Choosing one restarts the run." }, ...Object.entries(state.menus[group]).map(option));
}

function declarationOf(key) {
  const { sections, timing } = state.schema;
  const { layers, view, palette, ground } = state.look;
  const style = layers.length > 1 ? { properties: layers } : layers[0];
  const inside = (node, part) => node && (plainly(node).properties?.[part] ?? plainly(node).items);
  return key.split(".").reduce(inside, { properties: { ...sections, ...timing, style, view, palette, ground } });
}

/** The controls that the piece names. Those of a style that it no longer has are left out. */
function foremost() {
  const control = (key) => {
    const label = words(key.replace(/^(system|rules)\./, "").split(".").slice(-2).join(" "));
    if (declarationOf(key) && valueAt(key) !== undefined) return form.control(declarationOf(key), key, label);
    return !key.startsWith("style.") && make("p.footnote", {}, `The piece names ${key}, which is not a key of this work.`);
  };
  return state.schema.controls.length ? [make("section", { id: "foremost" }, ...state.schema.controls.map(control))] : [];
}

/** Data that only a file can supply, such as a mask or an EEG, has no control. */
function settable(section) {
  return (name, declared) => {
    const { optional, type } = plainly(declared);
    const value = valueAt(`${section}.${name}`);
    return !optional || !["string", "object", "array"].includes(type) || (type === "array" && value != null);
  };
}

function speciesRows(schema) {
  const rows = state.values.species.map((one, index) => {
    const row = form.control(schema.items.properties.count, `species.${index}.count`, one.name);
    const remove = iconButton("close", `Remove ${one.name}`, () => ask("species", { without: index }));
    row.classList.replace("restarts", "species");
    row.firstChild.prepend(swatch(form, index));
    row.append(remove);
    return row;
  });
  return [...rows, make("div.buttons", {}, button("Add a species", "species"))];
}

function build() {
  const { sections, timing, world, controls } = state.schema;
  const unfolded = !controls.length;
  form = new Form(valueAt, steer, (key) => key.split(".")[0] in sections && !isLive(key));
  const tables = {};
  const folds = Object.entries(sections).map(([section, schema]) => {
    if (section === "species") return fold("Species", unfolded && world.species.length <= MOST_SPECIES_SHOWN, ...speciesRows(schema));
    for (const [name, part] of Object.entries(schema.properties)) {
      const [key, count] = [`${section}.${name}`, world.species.length];
      if (count <= MOST_TABLED && isPairTable(part, valueAt(key), count)) tables[key] = part;
    }
    const wanted = (name, part) => !(`${section}.${name}` in tables) && settable(section)(name, part);
    const title = section === "system" ? words(state.values.system.name) : section;
    const menu = section in state.menus ? [presets(section)] : [];
    return fold(title, unfolded && section === "system", ...menu, ...form.fields(schema, section, wanted));
  });
  const species = Object.keys(sections).indexOf("species");
  if (species > 0) folds.unshift(...folds.splice(species, 1));
  const tabled = Object.keys(tables).length > 0;
  const chance = make(
    "div.buttons",
    {},
    tabled && button("Shuffle", "shuffle", "Draw a new matrix, without restarting"),
    button("Mutate", "mutate", "Restart from a slight variation (M)"),
  );
  $("bench").replaceChildren(
    ...foremost(),
    make("section", {}, ...(tabled ? pairTables(form, tables) : []), chance),
    eventsFold,
    ...folds,
    fold("Recording", false, ...form.fields({ properties: timing }, "")),
    make("p.footnote", {}, "A dotted name simulates the run again. The rest act at once, and are recorded."),
  );
}

watch(["schema", "look", "values", "inks"], () => {
  const { sections, world, controls } = state.schema;
  const now = JSON.stringify([sections, world.species, controls, controls.map(declarationOf), state.values.rules.core == null]);
  if (now === layout) return form.refresh();
  layout = now;
  build();
});
