// Keeps the `data-live` parts of a seat page current: on a ping, or by asking again and again
// (`data-poll`) for someone who has no seat yet, and so no stream. No such part holds a field
// that can be typed in.

const address = document.querySelector("[data-refresh]").dataset.refresh;
// The server knows neither what is unfolded nor what was just copied.
const MORPH = {
  callbacks: {
    beforeAttributeUpdated: (name) => name !== "open",
    beforeNodeMorphed: (node) => !node.matches?.(".copied"),
  },
};
const polling = () => Boolean(document.querySelector("[data-poll]"));

async function update() {
  const { response, page } = await fetchPage(address, { headers: { "X-Refresh": "1" } });
  if (response.redirected || response.status === 404) return location.replace(response.url);
  if (!response.ok) throw new Error(response.statusText);
  for (const part of document.querySelectorAll("[data-live]")) {
    Idiomorph.morph(part, page.getElementById(part.id), MORPH);
  }
  return polling();
}

function showConnection(up) {
  document.getElementById("offline").hidden = up;
}

const refresh = persistently(update, showConnection);

document.addEventListener("live:ping", refresh);
document.addEventListener("live:connection", ({ detail }) => showConnection(detail.up));
if (polling()) setTimeout(refresh, RETRY);
