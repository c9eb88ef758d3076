// The dish: it asks for frames as fast as it can show them, and frames the world.

import { showCensus } from "./census.js";
import { $, clamp } from "./dom.js";
import { frames, state, tell, watch } from "./link.js";
import { LivePicture } from "./live_picture.js";
import { showPlayhead } from "./transport.js";

const MOST_PIXELS = 1.3e6;
const ROOM = 1.4;
const GLIDE = 14; // In steps.
const packed = ([red, green, blue]) => red | (green << 8) | (blue << 16);
export const camera = { view: null, held: false };
const arrivals = [];
let picture, glide, shown, take, colours, owed = 0, drawn = 0;

/** The layout is in frames.py. */
function unpack(buffer) {
  let at = 4;
  const next = (Type, length) => new Type(buffer, (at += length * Type.BYTES_PER_ELEMENT) - length * Type.BYTES_PER_ELEMENT, length);
  const header = JSON.parse(new TextDecoder().decode(next(Uint8Array, new Uint32Array(buffer, 0, 1)[0])));
  const { count, specks, wash } = header;
  return {
    ...header,
    ids: next(Int32Array, count),
    points: next(Float32Array, 2 * count),
    specks: next(Float32Array, 2 * specks),
    rows: next(Uint8Array, count),
    levels: next(Uint8Array, wash[0] * wash[1]),
  };
}

/** In open space the camera holds still, and glides to a wider or closer view only when the colony needs one. */
function aim({ bounds, step, target }) {
  if (state.schema.world.boundary !== "open") return void (camera.view = bounds);
  const [left, top, side] = bounds;
  const roomy = [left - (side * (ROOM - 1)) / 2, top - (side * (ROOM - 1)) / 2, side * ROOM, side * ROOM];
  const view = (camera.view ??= roomy);
  const spills = [0, 1].some((axis) => bounds[axis] < view[axis] || bounds[axis] + side > view[axis] + view[2]);
  if (!glide && (spills || side * ROOM * 2 < view[2])) glide = { to: roomy, left: GLIDE };
  if (!glide || camera.held) return;
  const steps = state.run.playing && step > target ? clamp(step - shown.step, 1, glide.left) : glide.left;
  camera.view = view.map((value, index) => value + ((glide.to[index] - value) * steps) / glide.left);
  if (!(glide.left -= steps)) glide = null;
}

function hang() {
  const room = $("dish").parentElement.getBoundingClientRect();
  const scale = Math.min(room.width / camera.view[2], room.height / camera.view[3]);
  const [width, height] = [2, 3].map((axis) => Math.max(Math.round(camera.view[axis] * scale), 2));
  const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  const pixels = [width, height].map((side) => Math.ceil(side * density));
  Object.assign($("dish").style, { width: `${width}px`, height: `${height}px` });
  if (picture?.width !== pixels[0] || picture.height !== pixels[1]) picture = new LivePicture($("life"), ...pixels);
}

function drawWash({ wash: [height, width], levels }, colour) {
  const canvas = $("wash");
  canvas.hidden = !levels.length;
  if (canvas.hidden) return;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < levels.length; i++) pixels[i] = colour | (levels[i] << 24);
  canvas.getContext("2d").putImageData(image, 0, 0);
}

function draw(frame) {
  if (take !== frame.take) {
    [take, camera.view, glide, shown] = [frame.take, null, null, frame];
    picture?.clear();
  }
  aim(frame);
  hang();
  const neutral = packed(state.inks.on === "night" ? [205, 210, 205] : [95, 90, 70]);
  picture.draw(frame, camera.view, colours, neutral);
  drawWash(frame, neutral);
  showCensus(frame);
  showPlayhead(frame);
  shown = frame;
  $("waking").hidden = true;
  Object.assign($("dish").dataset, { frames: ++drawn, count: frame.count });
}

const visible = () => document.body.dataset.room === "dish" && state.inks;

/** Two frames are always on order, so the studio works out the next while this one is drawn. */
function animate() {
  requestAnimationFrame(animate);
  if (!visible()) return;
  const frame = arrivals.shift();
  for (; owed + arrivals.length < 2; owed++) tell("frame");
  if (frame) draw(frame);
}

frames.arrived = (buffer) => (owed--, arrivals.push(unpack(buffer)));
frames.reset = () => ([owed, take] = [0, null]);
watch(["inks"], () => {
  colours = Uint32Array.from(state.inks.colours, packed);
  $("dish").style.background = state.inks.ground;
  $("dish").dataset.on = state.inks.on;
  picture?.clear();
});
watch(["schema"], () => {
  const { boundary, size } = state.schema.world;
  $("dish").classList.toggle("round", boundary === "dish" && size[0] === size[1]);
});
new ResizeObserver(() => shown && visible() && draw(shown)).observe($("dish").parentElement);
animate();
