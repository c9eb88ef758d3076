// The controls of the work's sheet and film. The darkroom and the export dialog show the same ones.

import { short } from "./controls.js";
import { fold, words } from "./dom.js";
import { state, valueAt } from "./link.js";

const FOREMOST = {
  sheet: ["size", "dpi", "orientation", "fit", "margin", "border", "title", "artist", "number", "caption"],
  film: ["size", "fit", "seconds", "fps", "film", "move"],
};
const [NO_PAPER, OTHER_PAPER] = ["none: size in pixels", "other"];
const OTHER_SIZE = { width: 400, height: 500 };
const onPaper = () => valueAt("sheet.paper") != null;
const SHOWN_IF = { "sheet.size": () => !onPaper(), "sheet.dpi": onPaper, "sheet.orientation": onPaper };

function paperControls(form, declared) {
  const papers = { [NO_PAPER]: null, ...state.menus.paper, [OTHER_PAPER]: OTHER_SIZE };
  const measures = (paper) => paper && `${short(paper.width)} x ${short(paper.height)} mm`;
  const named = () => Object.keys(papers).find((name) => measures(papers[name]) === measures(valueAt("sheet.paper")));
  const menu = form.menu("sheet.paper", Object.keys(papers), () => named() ?? OTHER_PAPER, (name) => form.set("sheet.paper", papers[name]));
  const typed = form.text({ optional: true }, "sheet.paper", measures, String);
  return [form.row(declared, "sheet.paper", "paper", menu), form.onlyIf(onPaper, form.row(declared, "sheet.measures", "measures", typed))];
}

/** `section` is "sheet" or "film". */
export function outputControls(form, section) {
  const { properties } = state.outputs[section];
  const control = (name, key = `${section}.${name}`) => form.onlyIf(SHOWN_IF[key] ?? (() => true), form.control(properties[name], key, words(name)));
  const rest = Object.keys(properties).filter((name) => name !== "paper" && !FOREMOST[section].includes(name));
  return [
    ...(properties.paper ? paperControls(form, properties.paper) : []),
    ...FOREMOST[section].map((name) => control(name)),
    fold("More", false, ...rest.map((name) => control(name))),
  ];
}
