// Turns buttons, forms and numbers that carry `data-tap` into taps, and shows what came of them.

const trouble = document.getElementById("trouble");
const busy = new Map();
let lastMeaning;

// Radio groups named `pairs:a` and `pairs:b` are sent as two values of `pairs`.
function tap(source, fields = [], command = source.dataset.tap) {
  const body = new URLSearchParams(command);
  for (const [name, value] of fields) body.append(name.split(":")[0], value);
  send(source, { body: body.toString(), then: source.dataset.then });
}

function send(source, detail) {
  clearTrouble();
  busy.set(detail, source);
  source.dataset.busy = "";
  source.dispatchEvent(new CustomEvent("live:tap", { detail, bubbles: true }));
}

function clearTrouble() {
  trouble.replaceChildren();
  for (const message of document.querySelectorAll("output.error")) message.remove();
  for (const field of document.querySelectorAll("[aria-invalid]")) field.ariaInvalid = null;
}

// A number goes back to its value at once, so that the same change can be typed again.
function sendNumber(input) {
  const typed = input.value;
  input.form.reset();
  if (typed.trim()) tap(input.form, [[input.name, typed]]);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  // Between the two halves of a double tap, the answer may have put another button in that spot.
  const meaning = `${button.dataset.tap ?? button.form?.dataset.tap} ${button.value}`;
  if (event.detail > 1 && meaning !== lastMeaning) return event.preventDefault();
  lastMeaning = meaning;
  if (button.dataset.tap) tap(button);
  if ("dismiss" in button.dataset) clearTrouble();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-tap], [data-query]")) return;
  event.preventDefault();
  if (form.matches(".number")) {
    if ("dirty" in form.elements.change.dataset) sendNumber(form.elements.change);
    // Out of the field, a phone puts its keyboard away and a digit is a shortcut again.
    form.tabIndex = -1;
    form.focus();
  } else if (form.matches("[data-tap]:not([data-busy])")) {
    tap(form, new FormData(form, event.submitter), event.submitter?.dataset.instead);
  }
});

document.addEventListener("change", ({ target }) => {
  const form = target.form;
  if (form?.matches(".number")) sendNumber(target);
  // The arrow keys tick each face that they pass over, so a keyboard ends with Enter.
  else if (form?.matches("[data-when-complete]:valid") && !target.matches(":focus-visible")) form.requestSubmit();
});

document.addEventListener("input", ({ target }) => {
  if (target.form?.matches("[data-query]")) document.dispatchEvent(new Event("live:ping"));
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".number input")) target.select();
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape" && target.matches(".number input")) {
    target.form.reset();
    clearTrouble();
  } else if (key === "Enter" && "enter" in target.dataset) {
    // Enter would press the form's first button, which is not this field's.
    event.preventDefault();
    document.getElementById(target.dataset.enter)?.click();
  }
});

document.addEventListener("tap:done", ({ target, detail }) => {
  if (target.matches?.("form:not(.number, [data-keep])")) target.reset();
  const options = document.querySelector("form[data-options]:not([data-keep])");
  if (!detail.rolled || !options) return;
  options.reset();
  // Left open, the options would push the result off a phone's screen.
  for (const details of [options.closest("details"), ...options.querySelectorAll("details")])
    details?.removeAttribute("open");
});

// A tall card that is answered leaves a scrolled page with the dice above its top edge.
let rolledFromCard = false;

document.addEventListener("tap:done", ({ target, detail }) => {
  rolledFromCard = detail.rolled && Boolean(target.closest?.(".card.now"));
});

document.addEventListener("live:shown", () => {
  const result = rolledFromCard && document.querySelector(".current .result");
  if (result && result.getBoundingClientRect().top < 0) result.scrollIntoView();
  rolledFromCard = false;
});

document.addEventListener("tap:settled", ({ detail }) => {
  delete busy.get(detail.tap)?.dataset.busy;
  busy.delete(detail.tap);
  if (detail.tap.then && !detail.tap.unplayed) location.assign(detail.tap.then);
});

document.addEventListener("tap:refused", ({ target, detail: { tap: refused } }) => {
  refused.unplayed = true;
  const refusal = trouble.firstElementChild;
  const named = target.elements?.namedItem(refusal.dataset.field);
  const field = named instanceof RadioNodeList ? named[0] : named;
  if (field && !["hidden", "submit"].includes(field.type)) {
    showBeside(field, refusal.querySelector("p").textContent, refused);
    refusal.remove();
  }
  offerAgain(target, { body: `${refused.body}&override=1`, then: refused.then });
});

document.addEventListener("tap:failed", ({ target, detail: { tap: failed } }) => {
  trouble.replaceChildren(document.getElementById("failure").content.cloneNode(true));
  offerAgain(target, { ...failed });
  failed.unplayed = true;
});

function offerAgain(source, again) {
  trouble.querySelector("[data-again]")?.addEventListener("click", () => {
    send(source.isConnected && source !== document ? source : trouble, again);
  });
}

function showBeside(field, text, refused) {
  const message = Object.assign(document.createElement("output"), {
    className: "error",
    role: "alert",
    textContent: text,
  });
  message.dataset.client = "";
  // The foot of a long list of choices may be a screen away from its first, which takes the focus.
  const group = field.closest(".field, fieldset, .card") ?? field.form;
  const legend = group.querySelector(":scope > legend");
  if (legend) legend.after(message);
  else group.append(message);
  if (field.form.matches(".number")) field.value = new URLSearchParams(refused.body).get(field.name);
  field.dataset.dirty = "";
  field.ariaInvalid = "true";
  field.focus();
}
