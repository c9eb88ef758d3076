// The pointer as a joystick: push, pull, stir, or place newcomers of your own design.

import { localForm, sample } from "./controls.js";
import { camera } from "./dish.js";
import { $, choices, clamp, draggable, icon, make, recall, remember, shareOf } from "./dom.js";
import { ask, state, tell, watch } from "./link.js";

export const TOOLS = ["push", "pull", "stir", "place"];
const number = (type, minimum, maximum, description) => ({ type, minimum, maximum, description });
const BRUSH = {
  reach: number("number", 0.005, 1, "The ring's radius, as a share of the picture. The wheel changes it too."),
  strength: number("number", 0, 0.5, "How hard it acts."),
  count: number("integer", 1, 10000, "How many are placed by a click."),
};
const brush = recall("brush", { tool: "push", reach: 0.12, strength: 0.03, count: 20 });
const tools = choices("div.tools", TOOLS, takeTool, (name) => [icon(name), make("span", {}, name)]);
let brushForm, design, designed;

export function takeTool(tool) {
  const placing = tool === "place";
  brush.tool = tool;
  brushForm = localForm(brush, brushChanged);
  const fields = brushForm.fields({ properties: BRUSH }, "", (name) => name !== (placing ? "strength" : "count"));
  $("brush").replaceChildren(...fields);
  $("design").hidden = !placing;
  tools.show(tool);
  brushChanged();
}

function brushChanged() {
  remember("brush", brush);
  $("ring").style.setProperty("--reach", +brush.reach);
}

const rounded = (value) => +value.toPrecision(5);
const inWorld = (event) => shareOf(event, $("dish")).map((share, axis) => rounded(camera.view[axis] + share * camera.view[axis + 2]));

draggable($("dish"), (down) => {
  if (!camera.view) return null;
  const where = { at: inWorld(down), radius: rounded(brush.reach * Math.min(...camera.view.slice(2))) };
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
  const [left, top] = shareOf(event, $("dish")).map((share) => `${100 * share}%`);
  Object.assign($("ring").style, { left, top });
});
$("dish").onwheel = (event) => {
  event.preventDefault();
  brushForm.set("reach", +clamp(brush.reach * 0.9 ** Math.sign(event.deltaY), 0.005, 1).toPrecision(3));
};

watch(["schema"], () => {
  const schema = state.schema.design;
  const name = `design ${JSON.stringify(schema)}`;
  if (name === designed) return;
  [designed, design] = [name, recall(name, sample(schema))];
  $("design").replaceChildren(...localForm(design, () => remember(name, design)).fields(schema, ""));
});

$("tools").replaceWith(tools);
takeTool(brush.tool);
