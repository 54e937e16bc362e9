// Picking creatures, with no wait between taps, and asking for the forecast again. Needs drafts.js.

const groupRows = () => [...document.querySelectorAll("#groups > :not([hidden])")];
const countOf = (row) => Number(fieldOf(row, "count").value) || 0;
const rowsOf = (key) => groupRows().filter((row) => key && fieldOf(row, "entry").value === key);

function step(row, by) {
  const field = fieldOf(row, "count");
  if (countOf(row) + by < 1) return removeRow(row);
  field.value = Math.min(countOf(row) + by, field.max);
  announce(field);
}

// Once a group is hidden or allied, the same creature again begins another.
function pick(button) {
  const key = button.dataset.pick;
  const isPlain = (row) => !fieldOf(row, "ally").checked && !fieldOf(row, "hidden").checked;
  const row = rowsOf(key).find(isPlain) ?? addRow("groups");
  if (key) {
    fieldOf(row, "entry").value = key;
    row.querySelector("[data-name]").textContent = button.querySelector("[data-name]").textContent;
    row.querySelector("[data-numbers]").textContent = button.dataset.numbers;
    row.querySelector(".on-the-fly")?.remove();
  } else {
    fieldOf(row, "name").focus();
  }
  step(row, 1);
}

function showCounts() {
  for (const button of document.querySelectorAll("#catalogue [data-pick]")) {
    const count = rowsOf(button.dataset.pick).reduce((sum, row) => sum + countOf(row), 0);
    Object.assign(button.querySelector(".picked"), { textContent: `× ${count}`, hidden: !count });
  }
}

// On a phone the forecast is below the fold, so its word is repeated on the start button.
function showForecast(state) {
  const forecast = document.getElementById("forecast");
  const word = state === "ready" ? forecast.querySelector(".verdict")?.textContent : "";
  forecast.parentElement.dataset.state = state;
  Object.assign(document.getElementById("verdict"), { textContent: word, hidden: !word });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-pick], [data-step]");
  if (button?.dataset.step) step(button.closest("[data-row]"), Number(button.dataset.step));
  else if (button) pick(button);
});

document.addEventListener("input", ({ target }) => {
  if (!target.closest("#groups, [name=heroes]")) return;
  showCounts();
  if (!document.getElementById("forecast")) return;
  showForecast("busy");
  htmx.trigger("#forecast", "recast");
});

document.addEventListener("htmx:load", showCounts);

document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (target.id !== "forecast" || !detail.successful) return;
  showForecast(detail.xhr.status === 204 ? "busy" : "ready");
});

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, ({ target }) => {
    if (target.id !== "forecast") return;
    showForecast("failed");
    htmx.trigger(target, "no-answer");
  });
}
