// A long form whose typing outlives a reload, a detour or a lost connection, and its rows.
// The draft stays in this tab until the server has taken it.

const draftForm = () => document.getElementById("draft");
const draftName = `draft ${draftForm().dataset.draft}`;
const RENEWED = ["csrfmiddlewaretoken", "key"];

// Storage can be full or switched off. The form works without it.
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

function saveDraft() {
  const fields = [...new FormData(draftForm())].filter(([name]) => !RENEWED.includes(name));
  withStorage((storage) => storage.setItem(draftName, JSON.stringify(fields)));
}

function dropDraft() {
  withStorage((storage) => storage.removeItem(draftName));
}

// The server draws the form again from the draft, since it may have rows that this page lacks.
function restoreDraft() {
  const fields = withStorage((storage) => JSON.parse(storage.getItem(draftName)));
  if (!fields) return;
  const values = new FormData();
  for (const [name, value] of [...fields, ["restore", "1"]]) values.append(name, value);
  values.append("csrfmiddlewaretoken", draftForm().elements.csrfmiddlewaretoken.value);
  htmx.ajax("POST", draftForm().dataset.draft, { values, target: "#draft", select: "#draft", swap: "outerHTML" });
}

function announce(changed) {
  changed.dispatchEvent(new Event("input", { bubbles: true }));
}

// Rows are those of a Django formset. A removed one stays in the form, marked, to keep the count.
function addRow(prefix) {
  const total = draftForm().elements[`${prefix}-TOTAL_FORMS`];
  const rows = document.getElementById(prefix);
  const blank = document.getElementById(`${prefix}-row`).innerHTML;
  rows.insertAdjacentHTML("beforeend", blank.replaceAll("__prefix__", total.value++));
  htmx.process(rows.lastElementChild);
  return rows.lastElementChild;
}

function fieldOf(row, name) {
  return row.querySelector(`[name$="-${name}"]`);
}

function removeRow(row) {
  row.hidden = fieldOf(row, "DELETE").checked = true;
  announce(row);
}

document.addEventListener("input", ({ target }) => {
  if (draftForm().contains(target) && target.type !== "search") saveDraft();
});

document.addEventListener("click", ({ target }) => {
  const adder = target.closest("[data-add]");
  if (adder) addRow(adder.dataset.add).querySelector("input:not([type=checkbox]), select").focus();
  if (target.closest("[data-remove]")) removeRow(target.closest("[data-row]"));
  if (target.closest("[data-discard]")) {
    dropDraft();
    location.reload();
  }
});

// A choice can bring other fields, which the draft must follow.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.matches(".parts")) announce(target);
});

// Enter would press the first button, halfway through the form.
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("#draft input")) event.preventDefault();
});

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (detail.xhr.getResponseHeader("HX-Redirect")) dropDraft();
});

// A draft that is turned away stays on screen, with the reason that the error page gives.
document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (target !== draftForm() || detail.successful) return;
  const page = new DOMParser().parseFromString(detail.xhr.responseText, "text/html");
  const [heading, advice] = page.querySelectorAll("main :is(h1, p)");
  const unsent = target.querySelector("[data-unsent]");
  unsent.textContent = advice ? `${heading.textContent}. ${advice.textContent}` : unsent.dataset.unsent;
});

document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (target !== draftForm() || detail.xhr.status !== 422) return;
  saveDraft();
  const problems = target.querySelectorAll("[aria-invalid], [role=alert], .errorlist");
  const first = [...problems].find((each) => each.offsetParent);
  first?.focus();
  first?.scrollIntoView({ block: "center" });
});

// A page brought back from memory holds a key that may have been used.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
document.addEventListener("DOMContentLoaded", restoreDraft);
