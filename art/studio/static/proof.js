// A proof by the real renderer, kept up to date. A quick draft shows first, and a fine one may follow.

import { clamp } from "./dom.js";
import { state, watch } from "./link.js";

const SETTLING = 120; // Milliseconds without a change before a fine proof is begun.
const proofs = [];
export const developAll = () => proofs.forEach((proof) => proof.develop());

export class Proof {
  #running = null;
  #shown = {};
  #fault = "";
  #timer;

  /**
   * `wanted()` gives null while the proof must wait, or else the `keys` that the picture depends on, what
   * its `draft` and its `fine` proof are of, and the `delay` before a new recording is begun.
   */
  constructor(room, wanted, arrived = () => {}) {
    const [print, notice] = [".print", ".notice"].map((part) => room.querySelector(part));
    Object.assign(this, { room, wanted, arrived, print, notice, image: print.querySelector("img") });
    proofs.push(this);
    new ResizeObserver(() => this.develop()).observe(room);
    watch(["keys", "run"], () => this.develop());
    watch(["developing"], () => this.#report());
  }

  /** A draft of the same recording is left to finish, so that a drag shows as it goes. */
  develop() {
    clearTimeout(this.#timer);
    const [job, running, shown] = [state.keys && this.#job(), this.#running, this.#shown];
    this.room.ariaBusy = Boolean(job) && (job.picture !== shown.picture || (!this.#fault && Boolean(job.fine) && job.fine.id !== shown.id));
    if (running) {
      const outdated = running.draft ? running.recording !== job?.recording : running.id !== job?.fine?.id;
      if (outdated) running.controller.abort();
    } else if (job && job.picture !== shown.picture) {
      this.#fault = "";
      this.#timer = setTimeout(() => this.#fetch(job.draft), job.recording === shown.recording ? 0 : job.delay);
    } else if (job?.fine && job.fine.id !== shown.id && !this.#fault) {
      this.#timer = setTimeout(() => this.#fetch(job.fine), SETTLING);
    }
    this.#report();
  }

  #job() {
    const wanted = this.room.clientWidth && this.wanted();
    if (!wanted) return null;
    const room = [this.room.clientWidth, this.room.clientHeight];
    const common = { recording: state.keys.recording, picture: JSON.stringify([state.keys.recording, wanted.keys]) };
    const stage = ({ of, side }, draft) => {
      const [width, height] = room.map((one) => clamp(Math.round((one * side) / Math.min(...room)), 16, 4096));
      const body = JSON.stringify({ width, height, draft, of });
      return { ...common, draft, body, id: `${common.picture} ${of === "loop" ? of : body}` };
    };
    return { ...common, delay: wanted.delay, draft: stage(wanted.draft, true), fine: wanted.fine && stage(wanted.fine, false) };
  }

  async #fetch(stage) {
    const controller = new AbortController();
    this.#running = { ...stage, controller };
    this.#report();
    try {
      const response = await fetch("/proof", { method: "POST", body: stage.body, signal: controller.signal });
      if (!response.ok) throw new Error(await response.text());
      await this.#hang(await response.blob());
      this.#shown = stage;
      this.image.dataset.quality = stage.draft ? "draft" : "fine";
      this.arrived(response.headers);
    } catch (error) {
      if (!controller.signal.aborted) [this.#shown, this.#fault] = [stage, error.message];
    }
    this.#running = null;
    this.develop();
  }

  async #hang(blob) {
    const [image, old] = [new Image(), this.image.src];
    image.src = URL.createObjectURL(blob);
    await image.decode();
    this.image.src = image.src;
    this.print.style.setProperty("--aspect", image.width / image.height);
    URL.revokeObjectURL(old);
  }

  #report() {
    const { stage, share } = state.developing ?? {};
    const doing = stage && stage !== "preparing" ? stage : "drawing";
    this.notice.textContent = this.#running ? `${doing}${share ? ` ${Math.round(100 * share)}%` : "…"}` : this.#fault;
    this.notice.classList.toggle("busy", Boolean(this.#running));
    this.print.classList.toggle("outdated", Boolean(this.#fault) || this.#shown.recording !== state.keys?.recording);
  }
}
