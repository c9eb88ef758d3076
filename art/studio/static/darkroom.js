// The darkroom's proof of the sheet or the loop, and the small one beside the dish.

import { Form } from "./controls.js";
import { $, choices, whole } from "./dom.js";
import { cropping } from "./framing.js";
import { state, steer, valueAt, watch } from "./link.js";
import { outputControls } from "./outputs.js";
import { Proof } from "./proof.js";

const [SMALL_SIDE, DRAFT_SIDE, FINE_SIDE] = [560, 720, 2000];
const SMALL_DELAY = 300; // Milliseconds. The live run has first call on the machine.
export let product = "still";
let panel = "look";
let form;

function wanted() {
  const { look, sheet, film } = state.keys;
  const side = Math.min($("easel").clientWidth, $("easel").clientHeight) * devicePixelRatio;
  const of = cropping() ? "uncropped" : product === "loop" ? "loop" : "sheet";
  return {
    keys: [of, look, { sheet, loop: film }[of]],
    draft: { of: of === "loop" ? "frame" : of, side: Math.min(side, DRAFT_SIDE) },
    fine: { of, side: Math.min(side, FINE_SIDE) },
  };
}

const proof = new Proof($("easel"), wanted, (headers) => {
  const size = headers.get("Exported-Size");
  $("fingerprint").textContent = headers.get("Fingerprint").slice(0, 12);
  $("pixels").textContent = size && `${size.split("x").map(whole).join(" × ")} px`;
});

// A recording that follows the run is proofed when that pauses.
new Proof($("preview"), () => {
  const waits = state.run.playing && state.run.follows;
  return !waits && { keys: [state.keys.look, state.keys.sheet], draft: { of: "sheet", side: SMALL_SIDE }, delay: SMALL_DELAY };
});

function showPanel() {
  const section = product === "loop" ? "film" : "sheet";
  const tabs = choices("div.tabs", ["look", section], (name) => ((panel = name), showPanel()));
  tabs.show(panel === "look" ? panel : section);
  $("panels").replaceChildren(tabs);
  [$("look").hidden, $("output").hidden] = [panel !== "look", panel === "look"];
  form = new Form(valueAt, steer);
  $("output").replaceChildren(...outputControls(form, section));
}

export function showProduct(name) {
  products.show((product = name));
  showPanel();
  proof.develop();
}

const products = choices("div.tabs", ["still", "loop"], showProduct);
$("motion").append(products);
$("cropping").addEventListener("click", () => proof.develop());
watch(["outputs"], () => showProduct(product));
watch(["values"], () => form.refresh());
