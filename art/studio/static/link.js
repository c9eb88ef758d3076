// The line to the studio, which holds all the work. The page keeps a copy of its state, part by part.

import { $, toast } from "./dom.js";

export const state = {};
export const frames = { arrived: () => {}, reset: () => {} };
const watchers = [];
const waiting = new Map();
let socket;
let tickets = 0;

/** Call `react` whenever one of these parts of the state changes. */
export const watch = (parts, react) => watchers.push({ parts, react });
export const valueAt = (key, values = state.values) => key.split(".").reduce((node, part) => node?.[part], values);

export function connect() {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    $("veil").hidden = true;
    frames.reset();
  };
  socket.onmessage = ({ data }) => (typeof data === "string" ? hear(JSON.parse(data)) : frames.arrived(data));
  socket.onclose = () => {
    Object.assign($("veil"), { hidden: false, textContent: "The studio is closed. Run petri studio to go on." });
    for (const resolve of waiting.values()) resolve("The studio is closed.");
    waiting.clear();
    setTimeout(connect, 1000);
  };
}

function hear({ state: news, ticket, fault }) {
  if (news) {
    Object.assign(state, news);
    for (const { parts, react } of watchers) if (parts.some((part) => part in news)) react();
  } else if (waiting.has(ticket)) {
    waiting.get(ticket)(fault);
    waiting.delete(ticket);
  } else if (fault) toast(fault);
}

export function tell(command, details = {}) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ do: command, ...details }));
}

/** Resolves, once the command is done, to its fault if it had one. */
export function attempt(command, details = {}) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve("The studio is closed.");
  tell(command, { ...details, ticket: ++tickets });
  return new Promise((resolve) => waiting.set(tickets, resolve));
}

export async function ask(command, details) {
  const fault = await attempt(command, details);
  if (fault) toast(fault);
  return !fault;
}

const latest = new Map();
let steering = null;

/** Set a value. While the studio is busy, only the latest value of each key waits. */
export function steer(key, value, gesture = "") {
  latest.set(key, { key, value, gesture });
  steering ??= (async () => {
    for (const [waitingKey, details] of latest) {
      latest.delete(waitingKey);
      await ask("set", details);
    }
    steering = null;
  })();
  return steering;
}
