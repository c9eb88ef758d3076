// Encodings: a quantity that decides the colour, width or opacity of a style's marks.

import { plainly } from "./controls.js";
import { iconButton, make } from "./dom.js";
import { state, valueAt } from "./link.js";

export const isEncoding = (name) => /^(colour|width|opacity)_(by|range|ramp)$/.test(name);

/** Until it is given colours of its own, a ramp is made from the palette. */
function colourRamp(form, key) {
  const ramp = make("div.colours");
  const stops = () => valueAt(key) ?? [];
  const added = () => (stops().length ? [...stops(), stops().at(-1)] : valueAt("palette.colours").slice(0, 2));
  const more = iconButton("plus", "Add a colour", () => form.set(key, added()));
  const fewer = iconButton("minus", "Remove a colour", () => form.set(key, stops().length > 2 ? stops().slice(0, -1) : null));
  let count;
  form.showing(() => {
    if (count === stops().length) return;
    count = stops().length;
    const colours = stops().map((_, index) => form.colour(`${key}.${index}`));
    ramp.replaceChildren(...(count ? [...colours, fewer] : [make("span.footnote", {}, "the palette's")]), more);
  });
  return ramp;
}

export function encodingControls(form, style, prefix) {
  const deep = state.schema.world.size.length === 3;
  return ["colour", "width", "opacity"].flatMap((kind) => {
    const [by, range, ramp] = ["by", "range", "ramp"].map((part) => [plainly(style.properties[`${kind}_${part}`]), `${prefix}.${kind}_${part}`]);
    const chosen = () => valueAt(by[1]);
    const quantities = new Set(["nothing", ...state.look.quantities.filter((name) => deep || name !== "depth"), chosen() ?? "nothing"]);
    const menu = form.menu(by[1], [...quantities], () => chosen() ?? "nothing", (name) => form.set(by[1], name === "nothing" ? null : name));
    const stops = kind === "colour" ? form.row(...ramp, "ramp", colourRamp(form, ramp[1])) : form.control(...ramp, "ramp");
    return [form.row(...by, `${kind} by`, menu), form.onlyIf(chosen, form.control(...range, "range")), form.onlyIf(chosen, stops)];
  });
}
