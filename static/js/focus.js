// Keeps the focus on something that can be seen, when an update takes away what had it.
// It lands on a headline, never on another button, so that one Enter too many plays nothing.

const highlighted = () => document.querySelector(".card.now");
const meaningOf = ({ dataset, form, value }) =>
  dataset.tap ?? dataset.open ?? (form?.dataset.tap && value && `${form.dataset.tap} ${value}`);
const isShown = (element) => element.isConnected && element.checkVisibility();
const aroundOf = (element) => (element ? [element, ...aroundOf(element.parentElement)] : []);

let before;

function land(element, { scroll }) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: !scroll });
}

function twinOf({ meaning }) {
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button");
  return meaning && [...controls].find((each) => meaningOf(each) === meaning && isShown(each));
}

function nearestTo({ around }) {
  // A panel has no box of its own, so its children stand for it.
  const boxes = around.slice(1).flatMap((each) => (each.dataset.panel ? [...each.children] : each));
  const nearest = boxes.find(isShown);
  return headlineOf(nearest.closest(".card")) ?? nearest.querySelector("#dialog-title, h1") ?? nearest;
}

function successorOf(was) {
  const headline = !document.querySelector("dialog[open]") && headlineOf(highlighted());
  if (headline && askOf(highlighted()) !== was.ask) return headline;
  return twinOf(was) || (was.inCard && headline) || nearestTo(was);
}

document.addEventListener("htmx:beforeSwap", () => {
  const held = document.activeElement;
  before = held !== document.body && {
    held,
    around: aroundOf(held),
    meaning: held.matches("button") && meaningOf(held),
    ask: askOf(highlighted()),
    inCard: Boolean(highlighted()?.contains(held)),
    scroll: held.matches(":focus-visible"),
  };
});

document.addEventListener("live:shown", () => {
  if (!before) return;
  const { held, meaning, ask, inCard } = before;
  const lost = document.activeElement === document.body || !isShown(document.activeElement);
  // The morph may have made another button out of the one that was pressed.
  const changed = askOf(highlighted()) !== ask || (meaning && meaningOf(held) !== meaning);
  if (lost || (inCard && changed && document.activeElement === held)) land(successorOf(before), before);
  before = undefined;
});

// A browser scrolls the focus into the window, but not out from under a sticky card.
document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(":focus-visible:not([tabindex='-1'])")) return;
  requestAnimationFrame(() => {
    for (const block of ["center", "end"]) if (isCovered(target)) target.scrollIntoView({ block });
  });
});

function isCovered(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return !element.contains(onTop) && !onTop?.contains(element);
}

document.getElementById("skip").addEventListener("click", () => {
  land(headlineOf(highlighted()) ?? document.querySelector("main"), { scroll: true });
});
