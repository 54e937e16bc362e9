// A player who is reading notes or rules is called back too. This page keeps a hidden copy of the
// card that waits for them on the fight's screen, and wanted.js does the rest.

const afar = document.getElementById("afar");
// Whoever walked away from a card knows that it waits.
let left;

async function lookBack() {
  const { page } = await fetchPage(afar.dataset.screen);
  const card = page.querySelector("[id^=card-][data-wanted]");
  left ??= askOf(card) ?? "";
  if (askOf(card) !== left) left = "";
  afar.replaceChildren(...(card && !left ? [card] : []));
  document.dispatchEvent(new Event("live:shown"));
}

document.addEventListener("live:ping", persistently(lookBack));
document.getElementById("summons").addEventListener("click", () => location.assign(afar.dataset.screen));
