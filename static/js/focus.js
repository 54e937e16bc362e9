// Keeps the focus on something that can be seen, when an update takes away what had it.
// It lands on a headline, never on a button, so that one Enter too many plays nothing.

const highlighted = () => document.querySelector(".card.now");
const meaningOf = ({ dataset }) => dataset.tap ?? dataset.open;
const isShown = (element) => element.isConnected && element.checkVisibility();
const aroundOf = (element) => (element ? [element, ...aroundOf(element.parentElement)] : []);

let before;

function land(element, { scroll }) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: !scroll });
}

function successor({ around, meaning, ask, inCard }) {
  const dialog = document.querySelector("dialog[open]");
  const controls = (dialog ?? document).querySelectorAll("button:is([data-tap], [data-open])");
  const twin = meaning && [...controls].find((each) => meaningOf(each) === meaning && isShown(each));
  const goesOn = !dialog && (inCard || askOf(highlighted()) !== ask);
  // A panel has no box of its own, so its first child stands for it.
  const nearby = around.slice(1).flatMap((each) => (each.dataset.panel ? [...each.children] : each));
  const nearest = nearby.find(isShown);
  return (goesOn && headlineOf(highlighted())) || twin || headlineOf(nearest.closest(".card")) || nearest;
}

document.addEventListener("htmx:beforeSwap", () => {
  const held = document.activeElement;
  before = held !== document.body && {
    held,
    around: aroundOf(held),
    meaning: meaningOf(held),
    ask: askOf(highlighted()),
    inCard: Boolean(highlighted()?.contains(held)),
    scroll: held.matches(":focus-visible"),
  };
});

document.addEventListener("live:shown", () => {
  if (!before) return;
  const { held, ask, inCard } = before;
  const lost = document.activeElement === document.body || !isShown(document.activeElement);
  // The morph may have made the answer to one prompt out of the answer to the last.
  const outdated = inCard && document.activeElement === held && askOf(highlighted()) !== ask;
  if (lost || outdated) land(successor(before), before);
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
