// What part of the world the dish shows. It keeps to the subject, until the hand takes it elsewhere.

import { clamp } from "./dom.js";
import { state } from "./link.js";

const ROOM = 1.35; // The picture's shorter side over the subject's.
const [TIGHTEST, LOOSEST] = [0.8, 1.25]; // How far that may stray before the camera zooms.
const EASE = 0.12; // The share of the way that it goes in a step.
const CLOSEST = 1e-4; // As a share of the world.

class Camera {
  /** The left, top, width and height of what shows. */
  view = null;
  /** How far it last moved of its own accord. Trails go along, and so show motion within the subject. */
  drift = [0, 0];
  /** While a gesture is made, it holds still. */
  held = false;
  moved = () => {};
  #centre;
  #side; // The length in the world of the room's shorter side.
  #aimedSide;
  #limits;
  #byHand = false;
  #closeness = 1;
  #jump = false;
  #last = {};

  get period() {
    const { boundary, size } = state.schema.world;
    return boundary === "periodic" ? size : null;
  }

  get showsAll() {
    return [0, 1].every((axis) => this.view[axis + 2] > 0.995 * state.schema.world.size[axis]);
  }

  /** The place in the world of a place in the picture, which is given in shares. */
  inWorld(shares) {
    const wrapped = (place, period) => (period ? place - period * Math.floor(place / period) : place);
    return shares.map((share, axis) => wrapped(this.view[axis] + share * this.view[axis + 2], this.period?.[axis]));
  }

  fit() {
    [this.#byHand, this.#closeness, this.#jump] = [false, 1, true];
    this.moved();
  }

  pan(shares) {
    this.#centre = this.#centre.map((middle, axis) => middle + shares[axis] * this.view[axis + 2]);
    this.#byHand = true;
    this.moved();
  }

  /** About a place in the picture or, when following, about the organism. */
  zoom(factor, about = [0.5, 0.5]) {
    if (!this.view) return;
    if (state.organism && !this.#byHand) [this.#closeness, this.#jump] = [clamp(this.#closeness * factor, 0.05, 20), true];
    else {
      const before = this.#side;
      this.#side = clamp(before / factor, ...this.#limits);
      this.pan(about.map((share) => (share - 0.5) * (1 - this.#side / before)));
    }
    this.moved();
  }

  /** Take in a frame, and return the size of its picture within a room of so many pixels. */
  aim(frame, room) {
    const { boundary, size } = state.schema.world;
    const [shorter, open] = [Math.min(...room), boundary === "open"];
    const widest = open ? 1e3 * size[0] : shorter * Math.max(size[0] / room[0], size[1] / room[1]);
    const world = JSON.stringify([state.values.piece, state.values.seed, boundary, size]);
    if (world !== this.#last.world) [this.#byHand, this.#closeness] = [false, 1];
    const steps = frame.step - this.#last.step;
    const jumps = this.#jump || frame.take !== this.#last.take || frame.step <= frame.target || (!steps && frame.followed !== this.#last.followed);
    const share = jumps ? 1 : 1 - (1 - EASE) ** steps;
    this.#jump = false;
    const before = this.#centre;
    if (!this.#byHand && !this.held) this.#approach(frame.subject, widest, share);
    this.drift = this.#centre.map((at, axis) => (frame.subject && before ? at - before[axis] : 0));
    this.#last = { world, take: frame.take, step: frame.step, followed: frame.followed };

    this.#limits = [CLOSEST * size[0], widest];
    this.#side = clamp(this.#side, ...this.#limits);
    const scale = shorter / this.#side;
    const pixels = room.map((side, axis) => Math.max(Math.round(Math.min(side, open ? side : size[axis] * scale)), 2));
    const sides = pixels.map((side) => side / scale);
    if (!open && !this.period) this.#centre = this.#centre.map((at, axis) => clamp(at, sides[axis] / 2, size[axis] - sides[axis] / 2));
    this.view = [...this.#centre.map((at, axis) => at - sides[axis] / 2), ...sides];
    return pixels;
  }

  #approach(subject, widest, share) {
    const { size } = state.schema.world;
    const goal = [0, 1].map((axis) => (subject ? subject[axis] + subject[2] / 2 : size[axis] / 2));
    const side = subject ? (subject[2] * ROOM * (state.organism && this.period ? 1.5 : 1)) / this.#closeness : widest;
    const strays = !(this.#aimedSide > TIGHTEST * side && this.#aimedSide < LOOSEST * side);
    if (strays || !subject || share === 1) this.#aimedSide = side;
    if (share === 1) return void ([this.#centre, this.#side] = [goal, this.#aimedSide]);
    const shortest = (way, period) => (period ? way - period * Math.round(way / period) : way);
    this.#centre = this.#centre.map((at, axis) => at + share * shortest(goal[axis] - at, this.period?.[axis]));
    const ratio = this.#aimedSide / this.#side;
    this.#side = Math.abs(ratio - 1) < 0.005 ? this.#aimedSide : this.#side * ratio ** share;
  }
}

export const camera = new Camera();
