// All that decides what is on screen lives in the address, so links, Back and reload need nothing more.
"use strict";

const address = {
  get keys() {
    return new URLSearchParams(location.hash.slice(1));
  },

  // The value of a key if it is among the `known`, whose first is the default.
  choice(key, known) {
    const value = this.keys.get(key);
    return known.includes(value) ? value : known[0];
  },

  // A change is a value, a list of values, or null to drop the key.
  go(changes, { replace = false, state = replace ? history.state : null } = {}) {
    const keys = this.keys;
    for (const [key, value] of Object.entries(changes)) {
      keys.delete(key);
      for (const one of [value ?? []].flat()) keys.append(key, one);
    }
    if (String(keys) === String(this.keys)) return;
    const url = Object.assign(new URL(location), { hash: keys });
    history[replace ? "replaceState" : "pushState"](state, "", url);
    dispatchEvent(new PopStateEvent("popstate"));
  },
};
