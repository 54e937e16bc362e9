// Keeps this page's stream open, and tells the page through two events on `document`:
// `live:ping` when it should fetch its view, and `live:connection` with `detail.up`.

const SILENCE = 25_000; // The server beats every 10 s.
const CONNECTING = 6_000;
const LONGEST_RETRY = 3_000;
const LONGEST_RETRY_WHEN_REFUSED = 15_000;

const page = document.querySelector("[data-stream]");
const url = page?.dataset.stream;
// A tap that carries this name is not echoed back to this stream as a ping.
const name = `screen-${crypto.getRandomValues(new Uint32Array(3)).join("-")}`;

let source = null;
let retry = null;
let failures = 0;
let up = null;
// By the wall clock, which unlike a timer goes on while the device sleeps.
let deadline = Infinity;

// A browser has six connections to a host, so hidden tabs leave the stream to the one seen last,
// which passes its pings on. A tab opened in the background ranks below any that was seen.
const tabs = "BroadcastChannel" in window ? new BroadcastChannel("live") : null;
let rank = Math.random();
let parked = false;

function emit(kind, detail) {
  document.dispatchEvent(new CustomEvent(`live:${kind}`, { detail }));
}

function report(state) {
  if (up === state) return;
  up = state;
  emit("connection", { up });
}

function disconnect() {
  clearTimeout(retry);
  source?.close();
  source = null;
  deadline = Infinity;
}

function connect() {
  disconnect();
  parked = false;
  deadline = Date.now() + CONNECTING;
  source = new EventSource(`${url}?screen=${name}`);
  source.addEventListener("open", () => {
    failures = 0;
    report(true);
    heard(true);
  });
  source.addEventListener("ping", () => heard(true));
  source.addEventListener("beat", () => heard(false));
  source.addEventListener("error", failed);
}

function heard(ping) {
  deadline = Date.now() + SILENCE;
  if (document.hidden) tabs?.postMessage({ rank, url, ping });
  if (ping) emit("ping");
}

function failed() {
  // The browser gives up only when the server has answered with a refusal. The page's own
  // request then finds out why.
  const refused = source.readyState === EventSource.CLOSED;
  disconnect();
  // One drop that the first retry mends is not worth alarming anyone.
  if (failures > 0) report(false);
  const wait = Math.min(200 * 2 ** failures, refused ? LONGEST_RETRY_WHEN_REFUSED : LONGEST_RETRY);
  failures += 1;
  retry = setTimeout(connect, wait * (0.5 + Math.random() / 2));
  if (refused) emit("ping");
}

// Asks for the hidden tabs' one stream, and leaves a better-ranked tab the time to object.
function claim() {
  parked = false;
  tabs?.postMessage({ rank });
  if (source) return;
  disconnect();
  retry = setTimeout(connect, 200);
}

function hearTab({ data }) {
  if (!document.hidden) return;
  if (data.vacant) {
    if (parked) claim();
  } else if (data.rank > rank) {
    disconnect();
    parked = true;
    deadline = Date.now() + SILENCE;
    if (data.ping && data.url === url) emit("ping");
  } else if (!parked) {
    tabs.postMessage({ rank });
  }
}

function vacate() {
  if (!parked) tabs?.postMessage({ vacant: true });
}

// After a sleep or a change of network, a stream can look open and be dead.
function wake() {
  failures = 0;
  disconnect();
  if (document.hidden) claim();
  else connect();
  emit("ping");
}

function watch() {
  if (Date.now() < deadline) return;
  if (parked) return claim();
  report(false);
  connect();
}

function leave() {
  if (document.hidden) vacate();
  disconnect();
}

function changeVisibility() {
  if (document.hidden) {
    rank = Date.now() + Math.random();
    claim();
  } else {
    vacate();
    wake();
  }
}

if (url) {
  page.dataset.name = name;
  tabs?.addEventListener("message", hearTab);
  document.addEventListener("visibilitychange", changeVisibility);
  document.addEventListener("freeze", leave);
  document.addEventListener("resume", wake);
  addEventListener("pagehide", () => {
    // A closing tab turns hidden and claims the stream, before this event or after it.
    document.removeEventListener("visibilitychange", changeVisibility);
    leave();
  });
  addEventListener("pageshow", (event) => {
    document.addEventListener("visibilitychange", changeVisibility);
    if (event.persisted) wake();
  });
  addEventListener("online", wake);
  // A server on this computer stays in reach with no network, so try it before saying anything.
  addEventListener("offline", () => parked || connect());
  setInterval(watch, 1_000);
  if (document.hidden) claim();
  else connect();
}
