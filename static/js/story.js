// The story page. Each part is a form that saves itself, with the version that it replaces.
// A ping refreshes every part except those that someone is writing in.

const story = document.getElementById("story");
const PAUSE = 500;
const KEEPALIVE_BYTES = 30_000; // Browsers allow 64 kB for all such requests together.
const parts = new Map();

function morph(old, fresh, spare = () => false) {
  Idiomorph.morph(old, fresh, {
    callbacks: {
      beforeAttributeUpdated: (name) => name !== "open" && name !== "data-state",
      beforeNodeMorphed: (node) => !node.matches?.(".progress") && !spare(node),
      beforeNodeRemoved: (node) => !spare(node),
    },
  });
}

class Part {
  unsaved = false; // The server has not accepted what the form holds.
  typedSince = false; // The form has changed since the last request was made.
  request = null; // Sent again as it is until answered: it may have been saved already.
  sending = false;
  timer = null;
  touchedAt = 0;

  static of(form) {
    if (!parts.has(form.id)) parts.set(form.id, new Part(form.id));
    return parts.get(form.id);
  }

  constructor(id) {
    this.id = id;
    this.stash = `${story.dataset.seat} ${location.pathname} ${id}`;
  }

  get form() {
    return document.getElementById(this.id);
  }

  get fields() {
    return new URLSearchParams(new FormData(this.form));
  }

  say(state) {
    this.form.dataset.state = state;
    this.form.querySelector(".progress").textContent = story.dataset[state] ?? "";
  }

  // What is unsaved outlives a reload, or a visit to another tab of the sheet.
  remember() {
    const fields = this.fields;
    fields.delete("csrfmiddlewaretoken");
    if (this.unsaved) sessionStorage.setItem(this.stash, fields);
    else sessionStorage.removeItem(this.stash);
  }

  recall() {
    const fields = sessionStorage.getItem(this.stash);
    if (fields === null) return;
    for (const [name, value] of new URLSearchParams(fields)) this.form.elements[name].value = value;
    this.typed();
    this.save();
  }

  typed() {
    this.unsaved = this.typedSince = true;
    this.touchedAt = performance.now();
    this.remember();
    if (!this.request) this.say(this.form.dataset.savesOn === "input" ? "saving" : "typing");
  }

  saveIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
  }

  async save() {
    if (this.sending || !(this.request || this.typedSince)) return;
    if (!this.request) [this.request, this.typedSince] = [this.fields, false];
    this.sending = true;
    const answer = await this.send().catch(() => null);
    this.sending = false;
    if (answer) return this.answered(answer);
    this.say("retrying");
    this.saveIn(RETRY);
  }

  async send() {
    const { response, page } = await fetchPage(location.pathname, {
      method: "POST",
      body: this.request,
      keepalive: String(this.request).length < KEEPALIVE_BYTES,
    });
    return { saved: response.ok, fresh: page.getElementById(this.id) };
  }

  answered({ saved, fresh }) {
    this.request = null;
    this.touchedAt = performance.now();
    if (!fresh) return this.say("barred");
    this.form.elements.version.value = fresh.elements.version.value;
    this.unsaved = this.typedSince || !saved;
    this.remember();
    if (this.typedSince) return this.saveIn(PAUSE);
    morph(this.form, fresh);
    this.say(saved ? "saved" : "refused");
    if (saved && this.form.dataset.savesOn === "change") refresh();
  }

  overwrite(version) {
    this.form.elements.version.value = version;
    this.typed();
    this.save();
  }

  yield() {
    this.unsaved = this.typedSince = false;
    this.remember();
    this.say("");
    document.activeElement.blur();
    refresh();
  }
}

async function update() {
  const askedAt = performance.now();
  const { page } = await fetchPage(location.pathname, { headers: { "X-Refresh": "1" } });
  const fresh = page.getElementById("story");
  const inUse = (node) => {
    if (!node.matches?.(".part")) return false;
    const part = Part.of(node);
    return part.unsaved || part.touchedAt > askedAt || node.contains(document.activeElement);
  };
  if (fresh) morph(story, fresh, inUse);
  else if (![...parts.values()].some((part) => part.unsaved)) location.reload();
}

const refresh = persistently(update);
const saveAll = () => parts.forEach((part) => part.save());

story.addEventListener("input", ({ target: { form } }) => {
  Part.of(form).typed();
  if (form.dataset.savesOn === "input") Part.of(form).saveIn(PAUSE);
});
story.addEventListener("change", ({ target: { form } }) => Part.of(form).save());
story.addEventListener("focusout", ({ target: { form } }) => {
  // A part in focus is spared by refreshes, and catches up now.
  if (form && Part.of(form).unsaved) Part.of(form).save();
  else if (form) refresh();
});
story.addEventListener("submit", (event) => {
  event.preventDefault();
  Part.of(event.target).save();
});
story.addEventListener("click", ({ target }) => {
  if (target.dataset.overwrites) Part.of(target.form).overwrite(target.dataset.overwrites);
  if ("yields" in target.dataset) Part.of(target.form).yield();
});

addEventListener("online", saveAll);
addEventListener("pagehide", saveAll);
addEventListener("beforeunload", (event) => {
  if (story.querySelector("[data-state=retrying], [data-state=barred]")) event.preventDefault();
});
document.addEventListener("visibilitychange", saveAll);
document.addEventListener("live:ping", refresh);
document.addEventListener("live:connection", ({ detail }) => {
  document.getElementById("offline").hidden = detail.up;
});

for (const form of story.querySelectorAll(".part")) Part.of(form).recall();
