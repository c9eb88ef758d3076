// Play, pause and the timeline.

import { $, icon, shareOf, whole } from "./dom.js";
import { ask, state, watch } from "./link.js";

let step = 0;
let length = 1;

export function showPlayhead(frame) {
  step = frame.step;
  $("count").textContent = [step, ...(frame.target > step ? [frame.target] : [])].map(whole).join(" of ");
  length = Math.max(state.run.last, step, frame.target, 1);
  $("timeline").style.setProperty("--length", length);
  $("playhead").style.setProperty("--step", step);
}

export const togglePlay = () => ask("play", { on: !state.run.playing });

$("play").onclick = togglePlay;
$("step").onclick = () => ask("step");
$("restart").onclick = () => ask("restart");
$("replay").onclick = () => ask("replay");
$("end").onclick = () => ask("end_here");
$("speed").onchange = () => ask("pace", { speed: +$("speed").value });
$("timeline").onclick = (event) => ask("seek", { step: Math.max(Math.round(shareOf(event, $("timeline"))[0] * length), 0) });

watch(["run"], () => {
  const { playing, speed, first, last } = state.run;
  if ($("play").dataset.icon !== (playing ? "pause" : "play")) {
    $("play").replaceChildren(icon(($("play").dataset.icon = playing ? "pause" : "play")));
    $("play").ariaLabel = playing ? "Pause" : "Play";
  }
  $("speed").value = speed;
  $("recorded").style.setProperty("--step", first);
  $("recorded").style.setProperty("--last", last);
});
