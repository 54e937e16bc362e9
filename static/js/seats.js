// Keeps the `data-live` parts of a seat page current: on a ping, or by asking again and again
// (`data-poll`) for someone who has no seat yet, and so no stream. No such part holds a field
// that can be typed in.

const page = document.querySelector("[data-refresh]");
// The server knows neither what is unfolded nor what was just copied.
const MORPH = {
  callbacks: {
    beforeAttributeUpdated: (name) => name !== "open",
    beforeNodeMorphed: (node) => !node.matches?.(".copied"),
  },
};
const RETRY = 1_500;

let busy = false;
let stale = false;
let timer = null;

async function update() {
  const response = await fetch(page.dataset.refresh, {
    headers: { "X-Refresh": "1" },
    signal: AbortSignal.timeout?.(8_000),
  });
  if (response.redirected || response.status === 404) return location.replace(response.url);
  if (!response.ok) throw new Error(response.statusText);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of document.querySelectorAll("[data-live]")) {
    Idiomorph.morph(part, fresh.getElementById(part.id), MORPH);
  }
}

async function refresh() {
  stale = busy;
  if (busy) return;
  clearTimeout(timer);
  busy = true;
  const reached = await update().then(() => true, () => false);
  busy = false;
  showConnection(reached);
  if (stale) refresh();
  else if (!reached || page.querySelector("[data-poll]")) timer = setTimeout(refresh, RETRY);
}

function showConnection(up) {
  document.getElementById("offline").hidden = up;
}

document.addEventListener("live:ping", refresh);
document.addEventListener("live:connection", ({ detail }) => showConnection(detail.up));
if (page.querySelector("[data-poll]")) timer = setTimeout(refresh, RETRY);
