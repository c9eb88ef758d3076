// The live picture: soft dots over fading trails, written straight into pixels.
// A canvas path for each of 10,000 particles would need a GPU to keep up.

const DIMMED = 0.2;
const STRONGEST_TRAIL = 130; // Of 255, so that bodies show over their wakes.
const SHARP = 0.02; // Trails that are enlarged by more than this share in one frame are dropped.
const FADE = Uint32Array.from({ length: 256 }, (_, alpha) => Math.min(Math.floor(alpha * 0.99), STRONGEST_TRAIL) << 24);

/** Lay a colour over a pixel whose colour is not premultiplied. `cover` is from 0 to 255. */
function lay(pixels, at, colour, cover) {
  const below = pixels[at];
  const alpha = cover + (((below >>> 24) * (256 - cover)) >> 8);
  const share = ((cover << 8) / (alpha || 1)) | 0;
  const outer = ((colour & 0xff00ff) * share + (below & 0xff00ff) * (256 - share)) >>> 8;
  const green = ((colour & 0xff00) * share + (below & 0xff00) * (256 - share)) >>> 8;
  pixels[at] = (outer & 0xff00ff) | (green & 0xff00) | (alpha << 24);
}

export class LivePicture {
  constructor(canvas, width, height) {
    Object.assign(canvas, { width, height });
    Object.assign(this, { width, height, context: canvas.getContext("2d"), last: null });
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.trails = new Uint32Array(width * height);
  }

  clear() {
    this.trails.fill(0);
    this.last = null;
  }

  /** `colours` and `speck` are packed as ABGR. `isLit(index)` is false for an individual that is dimmed. */
  draw(frame, { camera: { view, period, drift }, colours, speck, isLit }) {
    const { ids, rows, count } = frame;
    this.period = period;
    const points = this.project(frame.points, view);
    const crowd = Math.sqrt((this.width * this.height) / Math.max(this.countInside(points), 1));
    if (this.last && view[2] < (1 - SHARP) * this.last.view[2]) this.clear();
    if (this.last) this.reframe(view, drift);
    if (this.last && frame.step !== this.last.frame.step) {
      this.fade();
      this.extendTrails(frame, points, colours, isLit, Math.min(24 + crowd * 3.5, 230));
    }
    this.last = { frame, view, ids, points };
    this.pixels.set(this.trails);
    const specks = this.project(frame.specks, view);
    for (let i = 0; i < specks.length; i += 2) this.dot(specks[i], specks[i + 1], 0.9, speck, 110);
    const radius = Math.min(Math.max(crowd * 0.11, 0.8), Math.min(this.width, this.height) / 220);
    for (let i = 0; i < count; i++) this.dot(points[2 * i], points[2 * i + 1], radius, colours[rows[i]], isLit(i) ? 235 : 235 * DIMMED);
    this.context.putImageData(this.image, 0, 0);
  }

  project(points, view) {
    const placed = new Float32Array(points.length);
    [this.width, this.height].forEach((pixels, axis) => {
      const [middle, scale, period] = [view[axis] + view[axis + 2] / 2, pixels / view[axis + 2], this.period?.[axis]];
      for (let i = axis; i < points.length; i += 2) {
        const offset = points[i] - middle;
        placed[i] = (period ? offset - period * Math.round(offset / period) : offset) * scale + pixels / 2;
      }
    });
    return placed;
  }

  countInside(points) {
    let inside = 0;
    for (let i = 0; i < points.length; i += 2) {
      if (points[i] >= 0 && points[i] < this.width && points[i + 1] >= 0 && points[i + 1] < this.height) inside++;
    }
    return inside;
  }

  /** Trails are carried along by the camera's drift, and otherwise stay where they lie in the world. */
  reframe(view, drift) {
    const { trails, pixels: before, width, height, last } = this;
    const scale = view[2] / last.view[2];
    const shift = [width, height].map((side, axis) => ((view[axis] - drift[axis] - last.view[axis]) / last.view[axis + 2]) * side);
    if (Math.abs(scale - 1) + Math.abs(shift[0]) + Math.abs(shift[1]) < 1e-4) return;
    const [columns, rows] = [width, height].map((length, axis) => Int32Array.from({ length }, (_, at) => Math.floor(shift[axis] + (at + 0.5) * scale)));
    before.set(trails);
    trails.fill(0);
    const [first, stop] = [columns.findIndex((x) => x >= 0), columns.findLastIndex((x) => x < width) + 1];
    for (let y = 0; y < height && first >= 0; y++) {
      if (rows[y] < 0 || rows[y] >= height) continue;
      for (let x = first, from = rows[y] * width, to = y * width; x < stop; x++) trails[to + x] = before[from + columns[x]];
    }
    last.points = last.points.map((at, index) => (at - shift[index % 2]) / scale);
  }

  fade() {
    const { trails } = this;
    for (let i = 0; i < trails.length; i++) {
      const pixel = trails[i];
      if (pixel > 0xffffff) trails[i] = (pixel & 0xffffff) | FADE[pixel >>> 24];
    }
  }

  /** Both frames are in id order, so one walk pairs each individual with where it was. */
  extendTrails({ ids, rows, count }, points, colours, isLit, strength) {
    const { trails, width, height, last } = this;
    const longest = Math.min(width, height) / 8; // Anything longer has wrapped round the world.
    for (let i = 0, j = 0; i < count; i++) {
      while (last.ids[j] < ids[i]) j++;
      if (last.ids[j] !== ids[i]) continue;
      const [x0, y0] = [last.points[2 * j], last.points[2 * j + 1]];
      const [dx, dy] = [points[2 * i] - x0, points[2 * i + 1] - y0];
      const length = Math.sqrt(dx * dx + dy * dy);
      if (!(length < longest) || !isLit(i)) continue;
      const samples = Math.min(Math.ceil(length), 16);
      const weight = strength * Math.min(length / samples, 1);
      const colour = colours[rows[i]];
      for (let k = 1; k <= samples; k++) {
        const x = x0 + (dx * k) / samples - 0.5;
        const y = y0 + (dy * k) / samples - 0.5;
        if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) continue;
        const across = x - (x | 0);
        const lower = weight * (y - (y | 0));
        const at = (y | 0) * width + (x | 0);
        lay(trails, at, colour, ((weight - lower) * (1 - across)) | 0);
        lay(trails, at + 1, colour, ((weight - lower) * across) | 0);
        lay(trails, at + width, colour, (lower * (1 - across)) | 0);
        lay(trails, at + width + 1, colour, (lower * across) | 0);
      }
    }
  }

  dot(x, y, radius, colour, opacity) {
    const { pixels, width, height } = this;
    const right = Math.min(x + radius, width - 1);
    const bottom = Math.min(y + radius, height - 1);
    for (let row = Math.max(Math.floor(y - radius), 0); row <= bottom; row++) {
      for (let column = Math.max(Math.floor(x - radius), 0); column <= right; column++) {
        const dx = column + 0.5 - x;
        const dy = row + 0.5 - y;
        const cover = radius + 0.5 - Math.sqrt(dx * dx + dy * dy);
        if (cover > 0) lay(pixels, row * width + column, colour, (Math.min(cover, 1) * opacity) | 0);
      }
    }
  }
}
