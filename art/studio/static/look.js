// The panel beside the proof: style, palette and view.

import { Form } from "./controls.js";
import { $, choices, fold, make } from "./dom.js";
import { ask, state, steer, valueAt, watch } from "./link.js";

let form, layout;

function swatches(name) {
  const palette = state.menus.palette.find((one) => one.name === name);
  const chip = make("span.chip", { title: name }, ...palette.colours.slice(0, 8).map(() => make("i")));
  [...chip.children].forEach((dot, index) => (dot.style.background = palette.colours[index]));
  return [chip, make("span", {}, name)];
}

function build() {
  const { style, palette, view } = state.look;
  form = new Form(valueAt, steer);
  const styles = choices("div.styles", Object.keys(state.menus.style), (name) => ask("choose", { group: "style", name }));
  Object.values(state.menus.style).forEach((title, index) => (styles.children[index].title = title));
  const recolour = (name) => {
    const { shift, ...colours } = state.menus.palette.find((one) => one.name === name);
    steer("palette", colours);
  };
  const palettes = choices("div.palettes", state.menus.palette.map((one) => one.name), recolour, swatches);
  form.showing(() => (styles.show(valueAt("style.name")), palettes.show(valueAt("palette.name"))));
  const deep = state.schema.world.size.length === 3;
  const framing = (name, part) => !["exposure", "window"].includes(name) && (deep || !part.description.startsWith("In 3D"));
  const shift = { ...palette.properties.shift, maximum: Math.max(valueAt("palette.colours").length - 1, 1) };
  $("look").replaceChildren(
    make("section", {}, make("h2", {}, "Style"), styles, form.control(view.properties.exposure, "view.exposure", "exposure")),
    make("section", {}, make("h2", {}, "Palette"), palettes, ...form.fields({ properties: { ...palette.properties, shift } }, "palette", (name) => name !== "name")),
    fold("Marks", true, ...form.fields(style, "style")),
    fold("View", false, ...form.fields(view, "view", framing)),
  );
}

watch(["look", "values", "schema"], () => {
  const now = JSON.stringify([state.look, state.values.palette.colours.length, state.schema.world.size.length]);
  if (now === layout) return form.refresh();
  layout = now;
  build();
});
