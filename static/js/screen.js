// A live screen's traffic. One request is in flight at a time, so an old answer never covers a
// new one. Taps wait in a queue that survives a reload, and each keeps its key until it is
// answered, so the server plays it once however often it is sent.

const screen = document.getElementById("screen");
const storageKey = `taps:${screen.dataset.campaign}`;
const SERVER_ERROR_TRIES = 3;

const queue = JSON.parse(sessionStorage.getItem(storageKey) ?? "[]");
const sources = new Map();
let stale = false;
let busy = false;
let failures = 0;
let retry;
let streamUp = true;

function announce(name, detail, target = document) {
  (target?.isConnected ? target : document).dispatchEvent(
    new CustomEvent(name, { detail, bubbles: true }),
  );
}

function remember() {
  sessionStorage.setItem(storageKey, JSON.stringify(queue));
  screen.toggleAttribute("data-sending", queue.length > 0);
  const offline = document.getElementById("offline");
  offline.hidden = streamUp && !failures;
  offline.querySelector("[data-waiting]").hidden = !queue.length;
}

function newKey() {
  // crypto.randomUUID needs a secure context, which a home network is not.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function filledIn(selector) {
  const forms = [...document.querySelectorAll(selector)];
  return forms.flatMap((form) => [...new FormData(form)]).filter(([, value]) => value !== "");
}

// The options are read when a tap first leaves, so that the first of two quick rolls uses them up.
function bodyOf(tap) {
  if (!tap.key) {
    const own = new URLSearchParams(tap.body);
    const options = filledIn("form[data-options]").filter(([name]) => !own.has(name));
    tap.key = newKey();
    tap.sent = new URLSearchParams([...own, ...options, ["key", tap.key]]).toString();
    remember();
  }
  const body = new FormData();
  for (const [name, value] of new URLSearchParams(tap.sent)) body.append(name, value);
  return body;
}

async function send(tap) {
  let answer = { status: 0 };
  const hear = ({ detail }) => {
    answer = detail.xhr;
    if (tap && answer.status === 200) {
      const rolled = Boolean(answer.getResponseHeader("X-Rolled"));
      announce("tap:done", { tap, rolled }, sources.get(tap));
    }
  };
  const panels = [...screen.querySelectorAll("[data-panel]")].map((each) => each.dataset.panel);
  const query = filledIn("form[data-query]");
  const url = `${location.pathname}?${new URLSearchParams(query)}`;
  // The answer is as good as a ping, unless the tap may reset a form that shaped it, or this
  // tab's stream also serves the other hidden ones.
  const unechoed = tap && !query.length && !document.hidden;
  screen.addEventListener("htmx:beforeOnLoad", hear, { once: true });
  await htmx
    .ajax(tap ? "POST" : "GET", url, {
      source: screen,
      target: screen,
      values: tap && bodyOf(tap),
      headers: {
        "X-Panels": panels.join(),
        ...(unechoed && { "X-Screen": screen.dataset.name }),
        "X-CSRFToken": document.cookie.match(/\bcsrftoken=(\w+)/)?.[1] ?? "",
      },
    })
    .catch(() => {});
  screen.removeEventListener("htmx:beforeOnLoad", hear);
  return answer.status;
}

async function pump() {
  if (busy || !(queue.length || stale)) return;
  clearTimeout(retry);
  const tap = queue[0];
  busy = true;
  stale = false;
  const status = await send(tap);
  busy = false;

  const unreachable = status === 0 || status > 500 || status === 429;
  if (unreachable || (status === 500 && (!tap || failures < SERVER_ERROR_TRIES))) {
    stale = true;
    failures += 1;
    retry = setTimeout(pump, Math.min(250 * 2 ** failures, 3000));
    return remember();
  }
  failures = 0;
  if (status === 404) {
    // The seat or the hero has gone, and the page that says so is one reload away.
    sessionStorage.removeItem(storageKey);
    return location.reload();
  }
  if (tap) settle(queue.shift(), status);
  // A panel that was left out of the answer, and that this page turned out not to hold any more.
  if (screen.querySelector("[data-unchanged]")) stale = true;
  remember();
  announce("live:shown");
  pump();
}

function settle(tap, status) {
  const source = sources.get(tap);
  sources.delete(tap);
  if (status !== 200) {
    stale = true;
    announce(status === 422 ? "tap:refused" : "tap:failed", { tap }, source);
  }
  announce("tap:settled", { tap }, source);
}

document.addEventListener("live:tap", ({ detail: tap, target }) => {
  // A second tap on the answer to one prompt can only be a slip. Two taps on "−" are two changes.
  if (/(^|&)(prompt|entry)=/.test(tap.body) && queue.some((other) => other.body === tap.body)) return;
  queue.push(tap);
  sources.set(tap, target);
  remember();
  pump();
});

document.addEventListener("live:ping", () => {
  stale = true;
  pump();
});

document.addEventListener("live:connection", ({ detail }) => {
  streamUp = detail.up;
  remember();
});

pump();
