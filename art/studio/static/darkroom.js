// The darkroom: proofs by the real renderer. A quick draft shows first, and the fine proof follows.

import { cropping } from "./framing.js";
import { $, clamp } from "./dom.js";
import { state, watch } from "./link.js";

const SETTLING = 120; // Milliseconds without a change before the fine proof is begun.
const DRAFT_SIDE = 800;
const FINE_SIDE = 2000;
let running = null;
let shown = {};
let fault = "";
let timer;

function wanted() {
  const { width, height } = $("easel").getBoundingClientRect();
  const picture = JSON.stringify([state.keys, cropping()]);
  return { picture, recording: state.keys.recording, room: [width, height], fine: `${picture} ${width} ${height}` };
}

/** A draft of the same recording is left to finish, so that a drag shows as it goes. */
export function develop() {
  clearTimeout(timer);
  if (document.body.dataset.room !== "darkroom" || !state.keys) return running?.abort();
  const job = wanted();
  if (running) {
    const outdated = running.draft ? running.recording !== job.recording : running.fine !== job.fine;
    return outdated && running.abort();
  }
  if (job.picture !== shown.picture) fetchProof(job, true);
  else if (shown.draft || job.fine !== shown.fine) timer = setTimeout(fetchProof, SETTLING, job, false);
}

async function fetchProof(job, draft) {
  const controller = new AbortController();
  running = { ...job, draft, abort: () => controller.abort() };
  const most = Math.min(draft ? DRAFT_SIDE : FINE_SIDE, Math.min(...job.room) * devicePixelRatio);
  const [width, height] = job.room.map((side) => clamp(Math.round((side * most) / Math.min(...job.room)), 16, 4096));
  $("print").classList.toggle("outdated", job.recording !== shown.recording);
  try {
    const body = JSON.stringify({ width, height, draft, uncropped: cropping() });
    const response = await fetch("/proof", { method: "POST", body, signal: controller.signal });
    if (!response.ok) throw new Error(await response.text());
    await hang(await response.blob());
    $("fingerprint").textContent = response.headers.get("Fingerprint").slice(0, 12);
    [shown, fault] = [{ ...job, draft }, ""];
  } catch (error) {
    if (!controller.signal.aborted) [shown, fault] = [job, error.message];
  }
  running = null;
  $("print").classList.toggle("outdated", Boolean(fault));
  $("proof").dataset.quality = shown.draft ? "draft" : "fine";
  report();
  develop();
}

async function hang(blob) {
  const [image, old] = [new Image(), $("proof").src];
  image.src = URL.createObjectURL(blob);
  await image.decode();
  $("proof").src = image.src;
  $("print").style.setProperty("--aspect", image.width / image.height);
  URL.revokeObjectURL(old);
}

function report() {
  const { stage, share } = state.developing ?? {};
  const lengthy = running && running.recording !== shown.recording && stage;
  $("developing").textContent = lengthy ? `${stage}${share ? ` ${Math.round(100 * share)}%` : "…"}` : fault;
}

watch(["keys"], develop);
watch(["developing"], report);
new ResizeObserver(develop).observe($("easel"));
$("cropping").addEventListener("click", develop);
