// The line to the studio, which holds all the work. The page keeps a copy of its state, part by part.

import { $, complain, say } from "./dom.js";

export const state = {};
export const frames = { arrived: () => {} };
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
  // It may be another studio by now, so nothing that the page remembers can be trusted.
  socket.onopen = () => $("veil").hidden || location.reload();
  socket.onmessage = ({ data }) => (typeof data === "string" ? hear(JSON.parse(data)) : frames.arrived(data));
  socket.onclose = () => {
    Object.assign($("veil"), { hidden: false, textContent: "The studio is closed. Run petri studio to go on." });
    setTimeout(connect, 1000);
  };
}

function hear({ state: news, ticket, fault, note, answer }) {
  if (news) {
    Object.assign(state, news);
    for (const { parts, react } of watchers) if (parts.some((part) => part in news)) react();
  } else if (waiting.has(ticket)) {
    waiting.get(ticket)({ fault, answer });
    waiting.delete(ticket);
  } else if (fault) complain(fault);
  else if (note) say(note);
}

export const isOpen = () => socket.readyState === WebSocket.OPEN;
export const isWaiting = () => waiting.size > 0;

export function tell(command, details = {}) {
  if (isOpen()) socket.send(JSON.stringify({ do: command, ...details }));
}

function request(command, details) {
  tell(command, { ...details, ticket: ++tickets });
  return new Promise((resolve) => waiting.set(tickets, resolve));
}

/** Resolves to a reading's answer, if it has one. */
export const read = async (reading, details) => (await request(reading, details)).answer;

/** Resolves, once the command is done, to its fault if it had one. It never overtakes a value that was set. */
export async function attempt(command, details) {
  if (steering) await steering;
  return (await request(command, details)).fault;
}

export async function ask(command, details) {
  const fault = await attempt(command, details);
  if (fault) complain(fault);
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
      const { fault } = await request("set", details);
      if (fault) complain(fault);
    }
    steering = null;
  })();
  return steering;
}
