// The panel beside the proof: layers, style, ground, palette and view.

import { Form } from "./controls.js";
import { $, choices, fold, iconButton, make } from "./dom.js";
import { encodingControls, isEncoding } from "./encodings.js";
import { ask, state, steer, valueAt, watch } from "./link.js";

let form, layout;
let chosen = 0; // The layer whose controls are shown.

/** Those on the menu, after any of its own that the work has had. */
function palettesOffered() {
  const byName = (listed) => Object.fromEntries(listed.map((one) => [one.name, one]));
  const menu = byName(state.menus.palette);
  return { ...byName([...state.palettes, state.values.palette].filter((one) => !(one.name in menu))), ...menu };
}

function swatches(name) {
  const palette = palettesOffered()[name];
  const chip = make("span.chip", { title: name }, ...palette.colours.slice(0, 8).map(() => make("i")));
  [...chip.children].forEach((dot, index) => (dot.style.background = palette.colours[index]));
  return [chip, make("span", {}, name)];
}

const keyOf = (number) => (state.look.layers.length > 1 ? `style.${number}` : "style");

function choose(number) {
  chosen = number;
  build();
}

/** The layers from the top down, as they lie. */
function layerList() {
  const count = state.look.layers.length;
  const tool = (name, title, disabled, onclick) => Object.assign(iconButton(name, title, onclick), { disabled });
  const raise = async (number, next) => (await ask("raise_layer", { number })) && choose(next);
  const rows = state.look.layers.map((_, number) =>
    make(
      "div.layer",
      {},
      make("button", { ariaPressed: number === chosen, onclick: () => choose(number) }, `${number} ${valueAt(`${keyOf(number)}.name`)}`),
      tool("up", `Raise layer ${number}`, number === count - 1, () => raise(number, number + 1)),
      tool("down", `Lower layer ${number}`, number === 0, () => raise(number - 1, number - 1)),
      tool("close", `Remove layer ${number}`, false, () => ask("layer", { number, style: null })),
    ),
  );
  const add = async () => (await ask("layer", { number: count, style: "dots" })) && choose(count);
  return make("div.layers", {}, ...(count > 1 ? rows.reverse() : []), make("button", { onclick: add }, "Add a layer"));
}

/** A button for each species, pressed if the layer draws it. */
function speciesDrawn(key) {
  const names = state.schema.world.species;
  const drawn = () => valueAt(key) ?? names;
  const flip = (name) => {
    const next = names.filter((one) => drawn().includes(one) !== (one === name));
    form.set(key, next.length % names.length ? next : null);
  };
  const buttons = names.map((name) => make("button", { onclick: () => flip(name) }, name));
  form.showing(() => buttons.forEach((button, index) => (button.ariaPressed = drawn().includes(names[index]))));
  return names.length > 1 && make("div.chips.drawn", { title: "The species that this layer draws." }, ...buttons);
}

function groundControls() {
  const colour = make("input", { type: "color", ariaLabel: "ground colour", onchange: () => form.set("ground", { colour: colour.value, picture: null }) });
  form.showing(() => (colour.value = state.inks.ground));
  const reset = make("button", { onclick: () => form.set("ground", { colour: null, picture: null }) }, "Use the palette's");
  form.showing(() => (reset.disabled = !valueAt("ground.colour") && !valueAt("ground.picture")));
  const row = make("div.control", {}, make("span", {}, "colour"), make("div.colours", {}, colour, reset));
  return [row, ...form.fields(state.look.ground, "ground", (name) => !["colour", "picture"].includes(name))];
}

function build() {
  const { layers, layer, palette, view } = state.look;
  const number = Math.min(chosen, layers.length - 1);
  const [style, key] = [layers[number], keyOf(number)];
  chosen = number;
  form = new Form(valueAt, steer);
  const styles = choices("div.chips.styles", Object.keys(state.menus.style), (name) => ask("layer", { number, style: name }));
  Object.values(state.menus.style).forEach((title, index) => (styles.children[index].title = title));
  const recolour = (name) => ask("choose", { group: "palette", name });
  const palettes = choices("div.palettes", Object.keys(palettesOffered()), recolour, swatches);
  form.showing(() => (styles.show(valueAt(`${key}.name`)), palettes.show(valueAt("palette.name"))));
  const deep = state.schema.world.size.length === 3;
  const framing = (name, part) => !["exposure", "window"].includes(name) && (deep || !part.description.startsWith("In 3D"));
  const shift = { ...palette.properties.shift, maximum: Math.max(valueAt("palette.colours").length - 1, 1) };
  $("look").replaceChildren(
    make("section", {}, make("h2", {}, "Style"), layerList(), styles, form.control(view.properties.exposure, "view.exposure", "exposure")),
    fold("Layer", layers.length > 1, speciesDrawn(`${key}.species`), ...form.fields(layer, key, (name) => name !== "species" && !(name in style.properties))),
    ...("colour_by" in style.properties ? [fold("Encodings", true, ...encodingControls(form, style, key))] : []),
    fold("Palette", true, palettes, ...form.fields({ properties: { ...palette.properties, shift } }, "palette", (name) => name !== "name")),
    fold("Ground", false, ...groundControls()),
    fold("Marks", true, ...form.fields(style, key, (name) => !("colour_by" in style.properties && isEncoding(name)))),
    fold("View", false, ...form.fields(view, "view", framing)),
  );
}

watch(["look", "values", "schema", "inks", "palettes"], () => {
  const now = JSON.stringify([state.look, Object.keys(palettesOffered()), state.values.palette.colours.length, state.schema.world]);
  if (now === layout) return form.refresh();
  layout = now;
  build();
});
