// The panel beside the dish: everything that decides the run.

import { Form, plainly } from "./controls.js";
import { $, fold, icon, make, words } from "./dom.js";
import { ask, state, steer, valueAt, watch } from "./link.js";
import { isPairTable, pairTables, swatch } from "./matrix.js";

const MOST_TABLED = 32;
const isLive = (key) => state.schema.live.some((live) => `${key}.`.startsWith(`${live}.`));
const button = (label, command, title) => make("button.outline", { title, onclick: () => ask(command) }, label);
let form, layout;

/** A menu of a config group's options, each of which sets several values at once. */
function presets(group, label) {
  const options = Object.entries(state.menus[group]).map(([value, title]) => make("option", { value, title }, words(value)));
  const select = make("select", { ariaLabel: label }, make("option", { value: "", hidden: true }, "choose…"), ...options);
  select.onchange = () => (ask("choose", { group, name: select.value }), (select.value = ""));
  return make("div.control.restarts", { title: "Choosing one restarts the run." }, make("span", {}, label), select);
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
    const remove = make("button.remove", { ariaLabel: `Remove ${one.name}`, title: "Remove it" }, icon("close"));
    remove.onclick = () => ask("species", { without: index });
    row.classList.replace("restarts", "species");
    row.firstChild.prepend(swatch(form, index));
    row.append(remove);
    return row;
  });
  return [...rows, make("div.buttons", {}, button("Add a species", "species"))];
}

function build() {
  const { sections, timing, world } = state.schema;
  form = new Form(valueAt, steer, (key) => key.includes(".") && !isLive(key));
  const tables = {};
  const folds = Object.entries(sections).map(([section, schema]) => {
    if (section === "species") return fold("Species", true, ...speciesRows(schema));
    for (const [name, part] of Object.entries(schema.properties)) {
      const [key, count] = [`${section}.${name}`, world.species.length];
      if (count <= MOST_TABLED && isPairTable(part, valueAt(key), count)) tables[key] = part;
    }
    const wanted = (name, part) => !(`${section}.${name}` in tables) && settable(section)(name, part);
    const title = section === "system" ? words(state.values.system.name) : section;
    const menu = section in state.menus ? [presets(section, "preset")] : [];
    return fold(title, section === "system", ...menu, ...form.fields(schema, section, wanted));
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
    make("section", {}, ...(tabled ? pairTables(form, tables) : []), chance),
    ...folds,
    fold("Recording", false, ...form.fields({ properties: timing }, "")),
    make("p.footnote", {}, "A dotted name restarts the run. The rest act at once, and are recorded."),
  );
}

watch(["schema", "values", "inks"], () => {
  const { sections, world } = state.schema;
  const now = JSON.stringify([sections, world.species, state.values.rules.core == null]);
  if (now === layout) return form.refresh();
  layout = now;
  build();
});
