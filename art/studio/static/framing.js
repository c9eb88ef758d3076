// What of the recording is shown: a stretch of its time, and a part of its frame.

import { $, clamp, draggable, newGesture, percent, shareOf, whole } from "./dom.js";
import { state, steer, watch } from "./link.js";

const LEAST_CROP = 0.02;
const GRIP = 12; // Pixels from an edge of the crop that count as on it.
const rounded = (shares) => shares.map((share) => +clamp(share, 0, 1).toFixed(4));
export const cropping = () => $("cropping").ariaPressed === "true";
let dragging = false;

/** The part of the frame that shows: the crop, as the zoom narrows it. */
function shownPart() {
  const { crop, zoom } = state.values.view;
  const middle = (side) => (crop[side % 2] + crop[(side % 2) + 2]) / 2;
  return rounded(crop.map((edge, side) => middle(side) + (edge - middle(side)) / zoom));
}

const cropTo = (crop) => steer("view", { crop, zoom: 1 });

function showWindow([from, to]) {
  const { first, last } = state.run;
  const steps = [from, to].map((share) => Math.round(first + share * (last - first)));
  Object.assign($("window").style, { left: percent(from), width: percent(to - from) });
  ["from", "to"].forEach((id, end) => {
    $(id).style.left = percent(end ? to : from);
    $(id).ariaValueNow = steps[end];
  });
  $("stretch").textContent = `steps ${steps.map(whole).join(" – ")}`;
}

function showCrop([left, top, right, bottom]) {
  $("crop").style.inset = [top, 1 - right, 1 - bottom, left].map(percent).join(" ");
}

function show() {
  if (dragging) return;
  showWindow(state.values.view.window);
  showCrop(shownPart());
  $("uncrop").disabled = `${state.values.view.crop} ${state.values.view.zoom}` === "0,0,1,1 1";
}

const MOVES = {
  from: ([from, to], by) => [Math.min(from + by, to), to],
  to: ([from, to], by) => [from, Math.max(to + by, from)],
  window: ([from, to], by) => [from, to].map((end) => end + clamp(by, -from, 1 - to)),
};

for (const [id, moved] of Object.entries(MOVES)) {
  draggable($(id), (down) => {
    const [before, gesture] = [state.values.view.window, newGesture()];
    dragging = true;
    const move = (event) => {
      const window = rounded(moved(before, (event.clientX - down.clientX) / $("scrub").clientWidth));
      showWindow(window);
      steer("view.window", window, gesture);
    };
    return { move, end: () => ((dragging = false), show()) };
  });
  $(id).onkeydown = (event) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way) steer("view.window", rounded(moved(state.values.view.window, way / 100)));
  };
}

/** An edge resizes the crop, its inside moves it, and anywhere else begins a new one. Shift keeps it square. */
draggable($("cropper"), (down) => {
  const before = shownPart();
  const start = shareOf(down, $("cropper"));
  const size = [$("cropper").clientWidth, $("cropper").clientHeight];
  const slack = (axis) => GRIP / size[axis];
  const within = [0, 1].every((axis) => start[axis] > before[axis] - slack(axis) && start[axis] < before[axis + 2] + slack(axis));
  const gripped = before.map((edge, side) => within && Math.abs(edge - start[side % 2]) < slack(side % 2));
  let crop = before;
  const move = (event) => {
    const now = shareOf(event, $("cropper")).map((share) => clamp(share, 0, 1));
    const by = now.map((share, axis) => share - start[axis]);
    if (gripped.includes(true)) crop = before.map((edge, side) => (gripped[side] ? now[side % 2] : edge));
    else if (within && `${before}` !== "0,0,1,1") {
      crop = before.map((edge, side) => edge + clamp(by[side % 2], -before[side % 2], 1 - before[(side % 2) + 2]));
    } else {
      const square = Math.min(...by.map((share, axis) => Math.abs(share) * size[axis]));
      crop = [...start, ...by.map((share, axis) => start[axis] + (event.shiftKey ? (Math.sign(share) * square) / size[axis] : share))];
    }
    crop = rounded([Math.min, Math.max].flatMap((end) => [end(crop[0], crop[2]), end(crop[1], crop[3])]));
    showCrop(crop);
  };
  const end = () => (crop === before || Math.min(crop[2] - crop[0], crop[3] - crop[1]) < LEAST_CROP ? show() : cropTo(crop));
  return { move, end };
});

$("cropping").addEventListener("click", () => {
  $("cropping").ariaPressed = !cropping();
  $("cropping").textContent = cropping() ? "Done" : "Crop";
  $("cropper").hidden = !cropping();
});
$("uncrop").onclick = () => cropTo([0, 0, 1, 1]);
watch(["values", "run"], show);
