// The stars of this gallery, in order, as the browser keeps them.
// Two editions can hold the very same works, so a gallery is known by its folder, and a work by what it is.
"use strict";

const stars = {
  // 0.1.0 kept every gallery's stars under this one key. It is read, and never written.
  SHARED: "petri-stars",
  place: `petri-stars:${location.pathname.replace(/index\.html$/, "")}`,
  keyed: new Map(works.map((work) => [work.key, work])),
  // With those of works that have left the gallery, in case they come back.
  keys: [],
  // This gallery's works that are starred in another, or in this one before it was moved.
  elsewhere: [],
  kept: true,

  get works() {
    return this.keys.flatMap((key) => this.keyed.get(key) ?? []);
  },

  has(work) {
    return this.keys.includes(work.key);
  },

  stored(place) {
    try {
      const keys = JSON.parse(localStorage.getItem(place));
      return Array.isArray(keys) ? [...new Set(keys)] : null;
    } catch {
      return null;
    }
  },

  load() {
    const own = this.stored(this.place);
    this.keys = own ?? (this.stored(this.SHARED) ?? []).filter((key) => this.keyed.get(key)?.firstRelease);
    try {
      const others = own || this.keys.length ? [] : Object.keys(localStorage).filter((place) => place.startsWith(this.SHARED));
      const lists = others.map((place) => (this.stored(place) ?? []).filter((key) => this.keyed.has(key)));
      this.elsewhere = lists.sort((a, b) => b.length - a.length)[0] ?? [];
    } catch {
      this.kept = false;
    }
  },

  save(keys) {
    Object.assign(this, { keys, elsewhere: [] });
    try {
      localStorage.setItem(this.place, JSON.stringify(keys));
      this.kept = true;
    } catch {
      this.kept = false;
    }
  },

  toggle(work) {
    this.save(this.has(work) ? this.keys.filter((key) => key !== work.key) : [...this.keys, work.key]);
  },

  // The work takes the other's place, and those between close up.
  move(work, other) {
    const keys = this.keys.filter((key) => key !== work.key);
    keys.splice(this.keys.indexOf(other.key), 0, work.key);
    this.save(keys);
  },
};

stars.load();
