// The dish: it asks for frames as fast as it can show them, and draws them.

import { camera } from "./camera.js";
import { showCensus } from "./census.js";
import { $ } from "./dom.js";
import { frames, isOpen, isWaiting, state, tell, watch } from "./link.js";
import { LivePicture } from "./live_picture.js";
import { showPlayhead } from "./transport.js";

const MOST_PIXELS = 1.3e6;
const WASH_PIXELS = 400;
const PATIENCE = 900; // Milliseconds without an answer before the page says that the studio is busy.
const packed = ([red, green, blue]) => red | (green << 8) | (blue << 16);
const arrivals = [];
const levelsCanvas = new OffscreenCanvas(1, 1);
let picture, shown, colours, litSpecies;
let [owed, drawn, idleAt, stale] = [0, 0, 0, false];

/** The layout is in frames.py. */
function unpack(buffer) {
  let at = 4;
  const next = (Type, length) => new Type(buffer, (at += length * Type.BYTES_PER_ELEMENT) - length * Type.BYTES_PER_ELEMENT, length);
  const header = JSON.parse(new TextDecoder().decode(next(Uint8Array, new Uint32Array(buffer, 0, 1)[0])));
  const { count, specks, followed, wash } = header;
  return {
    ...header,
    ids: next(Int32Array, count),
    points: next(Float32Array, 2 * count),
    specks: next(Float32Array, 2 * specks),
    rows: next(Uint8Array, count),
    members: next(Uint8Array, followed),
    levels: next(Uint8Array, wash[0] * wash[1]),
  };
}

function hang(frame) {
  const { width: across, height: down } = $("dish").parentElement.getBoundingClientRect();
  const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (across * down)));
  const [width, height] = camera.aim(frame, [across * density, down * density]);
  Object.assign($("dish").style, { width: `${width / density}px`, height: `${height / density}px` });
  $("dish").classList.toggle("round", state.schema.world.boundary === "dish" && width === height && camera.showsAll);
  if (picture?.width !== width || picture.height !== height) picture = new LivePicture($("life"), width, height);
}

function drawWash({ wash: [height, width], levels }, colour) {
  $("wash").hidden = !levels.length;
  if (!levels.length) return;
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < levels.length; i++) pixels[i] = colour | (levels[i] << 24);
  Object.assign(levelsCanvas, { width, height }).getContext("2d").putImageData(image, 0, 0);
  const pen = Object.assign($("wash"), { width: WASH_PIXELS, height: WASH_PIXELS }).getContext("2d");
  const [[left, top, across, down], { size }] = [camera.view, state.schema.world];
  pen.scale(WASH_PIXELS / across, WASH_PIXELS / down);
  pen.translate(-left, -top);
  const pattern = pen.createPattern(levelsCanvas, "repeat");
  pattern.setTransform(new DOMMatrix().scale(size[0] / width, size[1] / height));
  pen.fillStyle = pattern;
  pen.fillRect(...camera.view);
}

function draw(frame) {
  if (frame.take !== shown?.take) picture?.clear();
  hang(frame);
  const speck = packed(state.inks.on === "night" ? [205, 210, 205] : [95, 90, 70]);
  const { members, rows } = frame;
  const isLit = litSpecies ? (i) => litSpecies.includes(rows[i]) : (i) => members[i] !== 0;
  picture.draw(frame, { camera, colours, speck, isLit });
  drawWash(frame, speck);
  showCensus(frame);
  showPlayhead(frame);
  [shown, stale] = [frame, false];
  Object.assign($("dish").dataset, { frames: ++drawn, count: frame.count });
}

const redraw = () => (stale = true);

/** Dim all but these species, or with null none. */
export function light(species) {
  litSpecies = species;
  redraw();
}

/** Two frames are always on order, so the studio works out the next while this one is drawn. */
function animate(now) {
  requestAnimationFrame(animate);
  if (document.body.dataset.room !== "dish" || !state.inks || !isOpen()) return void (idleAt = now);
  const frame = arrivals.shift();
  for (; owed + arrivals.length < 2; owed++) tell("frame");
  if (frame || (shown && !state.run.playing && !isWaiting())) idleAt = now;
  $("waking").hidden = now - idleAt < PATIENCE;
  if (frame || (shown && stale)) draw(frame ?? shown);
}

frames.arrived = (buffer) => (owed--, arrivals.push(unpack(buffer)));
camera.moved = redraw;
watch(["inks"], () => {
  colours = Uint32Array.from(state.inks.colours, packed);
  $("dish").style.background = state.inks.ground;
  $("dish").dataset.on = state.inks.on;
  picture?.clear();
});
$("closer").onclick = () => camera.zoom(1.5);
$("wider").onclick = () => camera.zoom(1 / 1.5);
$("fit").onclick = () => camera.fit();
new ResizeObserver(redraw).observe($("dish").parentElement);
requestAnimationFrame(animate);
