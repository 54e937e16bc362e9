// Saves a new hero's form at every change, and shows what the server makes of it. Each request
// carries the whole form, so one that is lost or sent twice does no harm.

const form = document.getElementById("draft");
const ENTER_STAYS = "input:is([type=search], [inputmode=numeric])";
const MORPH = {
  callbacks: {
    // The server may unfold a list. Only the player folds one.
    beforeAttributeUpdated: (name, _, change) => !(name === "open" && change === "remove"),
    // The key stays, so that this form sent twice is one tap.
    beforeNodeMorphed: (node) => node.name !== "key" && !node.hasAttribute?.("data-stays"),
  },
};

let unsaved = false;
let sending = false;
let retry = null;
let pressed = null;

async function send() {
  const body = new URLSearchParams(new FormData(form));
  const { response, page } = await fetchPage(location.href, { method: "POST", body });
  if (response.redirected) return location.replace(response.url);
  if (!response.ok && response.status !== 422) throw new Error(response.statusText);
  if (!unsaved) Idiomorph.morph(form, page.getElementById(form.id), MORPH);
}

async function save() {
  unsaved = true;
  if (sending) return;
  clearTimeout(retry);
  [sending, unsaved] = [true, false];
  const reached = await send().then(() => true, () => false);
  sending = false;
  document.getElementById("unsaved").hidden = reached;
  if (!reached) {
    [unsaved, pressed] = [true, null];
    retry = setTimeout(save, RETRY);
  } else if (unsaved) {
    save();
  } else if (pressed) {
    form.querySelector(`[name=do][value="${pressed}"]`).click();
    pressed = null;
  }
}

form.addEventListener("input", save);

// A button waits for the save under way, which could otherwise land after it and undo its roll.
form.addEventListener("submit", (event) => {
  if (!sending && !unsaved) return;
  event.preventDefault();
  pressed = event.submitter.value;
  if (!sending) save();
});

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(ENTER_STAYS)) event.preventDefault();
});

addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});

const mistake = form.querySelector("input[aria-invalid], select[aria-invalid], textarea[aria-invalid]");
mistake?.closest("details")?.setAttribute("open", "");
mistake?.focus();
