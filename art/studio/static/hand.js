// The pointer in the dish: look around, push, pull, stir, or place newcomers of your own design.

import { localForm, sample } from "./controls.js";
import { camera } from "./camera.js";
import { $, choices, clamp, draggable, icon, make, percent, recall, remember, shareOf } from "./dom.js";
import { ask, state, tell, watch } from "./link.js";

export const TOOLS = ["look", "push", "pull", "stir", "place"];
const CLICK = 4; // Pixels that the pointer may stray in a click.
const NEAR = 0.04; // How far from a body a click may fall, as a share of the picture.
const number = (type, minimum, maximum, description) => ({ type, minimum, maximum, description });
const BRUSH = {
  reach: number("number", 0.005, 1, "The ring's radius, as a share of the picture. Shift and the wheel change it too."),
  strength: number("number", 0, 0.5, "How hard it acts."),
  count: number("integer", 1, 10000, "How many are placed by a click."),
};
const brush = recall("brush", { tool: "look", reach: 0.12, strength: 0.03, count: 20 });
const tools = choices("div.tools", TOOLS, takeTool, (name) => [icon(name), make("span", {}, name)]);
const HINT = make("p.footnote", {}, "Click an organism to follow it. Drag to pan, and scroll to zoom.");
let brushForm, design, designed;

export function takeTool(tool) {
  const placing = tool === "place";
  brush.tool = tool;
  brushForm = localForm(brush, brushChanged);
  const fields = brushForm.fields({ properties: BRUSH }, "", (name) => name !== (placing ? "strength" : "count"));
  $("brush").replaceChildren(...(tool === "look" ? [HINT] : fields));
  $("dish").dataset.tool = tool;
  $("design").hidden = !placing;
  tools.show(tool);
  brushChanged();
}

function brushChanged() {
  remember("brush", brush);
  $("ring").style.setProperty("--reach", +brush.reach);
}

const rounded = (value) => +value.toPrecision(5);
const inWorld = (event) => camera.inWorld(shareOf(event, $("dish"))).map(rounded);
const lengthOf = (share) => rounded(share * Math.min(...camera.view.slice(2)));

/** A drag pans, and a click follows an organism. */
function look(down) {
  let last = null;
  const move = (event) => {
    if (!last && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) <= CLICK) return;
    if (!last && state.organism) ask("follow", { at: null });
    const [from, to] = [last ?? down, event].map((one) => shareOf(one, $("dish")));
    camera.pan(from.map((share, axis) => share - to[axis]));
    last = event;
  };
  const end = async () => last || ((await ask("follow", { at: inWorld(down), within: lengthOf(NEAR) })) && camera.fit());
  return { move, end };
}

draggable($("dish"), (down) => {
  if (!camera.view) return null;
  if (brush.tool === "look") return look(down);
  const where = { at: inWorld(down), radius: lengthOf(brush.reach) };
  if (brush.tool === "place") return void ask("place", { ...where, count: brush.count, design });
  const reversed = { push: "pull", pull: "push" }[brush.tool];
  const kind = (down.shiftKey && reversed) || brush.tool;
  ask("press", { ...where, kind, strength: down.shiftKey && !reversed ? -brush.strength : brush.strength });
  camera.held = true;
  return {
    move: (event) => tell("drag", { at: inWorld(event) }),
    end: () => ((camera.held = false), ask("lift")),
  };
});

$("dish").addEventListener("pointermove", (event) => {
  const [left, top] = shareOf(event, $("dish")).map(percent);
  Object.assign($("ring").style, { left, top });
});
$("dish").onwheel = (event) => {
  event.preventDefault();
  const turn = clamp(event.deltaY || event.deltaX, -100, 100) / 100;
  if (event.shiftKey) brushForm.set("reach", +clamp(brush.reach * 0.9 ** Math.sign(turn), 0.005, 1).toPrecision(3));
  else camera.zoom(0.8 ** turn, shareOf(event, $("dish")));
};

function showDesign(chosen) {
  design = chosen;
  $("design").replaceChildren(...localForm(design, () => remember(designed, design)).fields(state.schema.design, ""));
}

export function takeDesign(chosen) {
  showDesign(structuredClone(chosen));
  remember(designed, design);
  takeTool("place");
}

watch(["schema"], () => {
  const name = `design ${JSON.stringify(state.schema.design)}`;
  if (name !== designed) showDesign(recall((designed = name), sample(state.schema.design)));
});

$("tools").replaceWith(tools);
takeTool(brush.tool);
