// The live picture: soft dots over fading trails, written straight into pixels.
// A canvas path for each of 10,000 particles would need a GPU to keep up.

const LONGEST_STEP = 40; // In pixels. Anything longer has wrapped round the world.
const FADE = Uint32Array.from({ length: 256 }, (_, alpha) => Math.max(Math.floor(alpha * 0.99), 0) << 24);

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

  /** `view` is the left, top, width and height of what shows, and `colours` are packed as ABGR. */
  draw(frame, view, colours, speck) {
    const { ids, rows, count } = frame;
    const points = this.project(frame.points, view);
    const crowd = Math.sqrt((this.width * this.height) / Math.max(count, 1));
    if (this.last && `${view}` !== `${this.last.view}`) this.reframe(view);
    if (this.last && frame.step !== this.last.frame.step) {
      this.fade();
      this.extendTrails(frame, points, colours, Math.min(24 + crowd * 3.5, 230));
    }
    this.last = { frame, view, ids, points };
    this.pixels.set(this.trails);
    const specks = this.project(frame.specks, view);
    for (let i = 0; i < specks.length; i += 2) this.dot(specks[i], specks[i + 1], 0.9, speck, 110);
    const radius = Math.min(Math.max(crowd * 0.11, 0.8), this.width / 220);
    for (let i = 0; i < count; i++) this.dot(points[2 * i], points[2 * i + 1], radius, colours[rows[i]], 235);
    this.context.putImageData(this.image, 0, 0);
  }

  project(points, [left, top, width, height]) {
    const placed = new Float32Array(points.length);
    for (let i = 0; i < points.length; i += 2) {
      placed[i] = ((points[i] - left) * this.width) / width;
      placed[i + 1] = ((points[i + 1] - top) * this.height) / height;
    }
    return placed;
  }

  /** Trails lie in the world, so they move with the camera. */
  reframe(view) {
    const { trails, pixels: before, width, height, last } = this;
    const source = (axis, side) =>
      Int32Array.from({ length: side }, (_, at) => {
        const inWorld = view[axis] + ((at + 0.5) / side) * view[axis + 2];
        return Math.floor(((inWorld - last.view[axis]) / last.view[axis + 2]) * side);
      });
    const [columns, rows] = [source(0, width), source(1, height)];
    before.set(trails);
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const inside = columns[x] >= 0 && columns[x] < width && rows[y] >= 0 && rows[y] < height;
        trails[at] = inside ? before[rows[y] * width + columns[x]] : 0;
      }
    }
    last.points = this.project(last.frame.points, view);
  }

  fade() {
    const { trails } = this;
    for (let i = 0; i < trails.length; i++) {
      const pixel = trails[i];
      if (pixel > 0xffffff) trails[i] = (pixel & 0xffffff) | FADE[pixel >>> 24];
    }
  }

  /** Both frames are in id order, so one walk pairs each individual with where it was. */
  extendTrails({ ids, rows, count }, points, colours, strength) {
    const { trails, width, height, last } = this;
    for (let i = 0, j = 0; i < count; i++) {
      while (last.ids[j] < ids[i]) j++;
      if (last.ids[j] !== ids[i]) continue;
      const [x0, y0] = [last.points[2 * j], last.points[2 * j + 1]];
      const [dx, dy] = [points[2 * i] - x0, points[2 * i + 1] - y0];
      const length = Math.sqrt(dx * dx + dy * dy);
      if (!(length < LONGEST_STEP)) continue;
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
