// Tells a screen reader of each roll and each prompt, once, in whole sentences. The panels that
// show them are no live regions, which would read out every button and every changed fragment.

const MOST_ENTRIES = 3; // A phone that wakes up does not recite the rounds that it slept through.
const MOST_KEPT = 10;
const UNSAID = "[aria-hidden], button, .inline-target";

const entries = () => [...document.querySelectorAll("[data-news] > .entry")];
const cards = () => [...document.querySelectorAll(".card[id^=card-], .card.now:not(.result), .card.handout")];

function words(node) {
  if (!(node instanceof Element)) return node.textContent;
  if (node.matches(UNSAID)) return "";
  if (node.matches("[role=img]")) return ` ${node.ariaLabel}, `;
  const inside = [...node.childNodes].map(words).join("");
  return node.matches("p, div, h2, br, .verdict") ? `\0${inside}\0` : inside;
}

function sentences(...elements) {
  const parts = elements.map(words).join("").replace(/[ \n]+/g, " ").split("\0");
  const said = parts.map((part) => part.trim().replace(/,$/, "")).filter(Boolean);
  return said.map((part) => (/[.!?…:]$/.test(part) ? part : `${part}.`)).join(" ");
}

function promptOf(card) {
  const headline = headlineOf(card);
  const label = headline?.previousElementSibling;
  return sentences(...[label?.matches(".label") && label, headline].filter(Boolean));
}

const told = new Set(entries().map((entry) => entry.id));
let asked = new Set(cards().map(askOf));
let tapped = false;
let focused;

function say(text, about = {}) {
  // Everything outside a modal dialog is inert, so the dialog has a voice of its own.
  const voice = document.querySelector("dialog[open] > .voice") ?? document.querySelector("body > .voice");
  const line = Object.assign(document.createElement("p"), { textContent: text });
  Object.assign(line.dataset, about);
  voice.append(line);
  if (voice.childElementCount > MOST_KEPT) voice.firstElementChild.remove();
}

document.getElementById("dialog").addEventListener("close", () => document.getElementById("dialog-voice").replaceChildren());
document.addEventListener("tap:done", () => (tapped = true));
document.addEventListener("htmx:beforeSwap", () => (focused = undefined));
document.addEventListener("focusin", ({ target }) => (focused = target));

document.addEventListener("live:shown", () => {
  const prompts = cards().filter((card) => !asked.has(askOf(card)));
  // A tap that rolls nothing and leads to no prompt would otherwise go unanswered.
  const matters = (entry) => "rolled" in entry.dataset || (tapped && !prompts.length);
  const news = entries().slice(0, MOST_ENTRIES).filter((entry) => !told.has(entry.id) && matters(entry));
  for (const entry of news.reverse()) say(sentences(entry.querySelector(".told")));
  // A headline that takes the focus is read for that reason.
  for (const card of prompts) if (headlineOf(card) !== focused) say(promptOf(card), { ask: askOf(card) });

  for (const entry of entries()) told.add(entry.id);
  [asked, tapped] = [new Set(cards().map(askOf)), false];
  // Whoever reads on to the foot of the page must not find a prompt that is over.
  for (const line of document.querySelectorAll("[data-ask]")) if (!asked.has(line.dataset.ask)) line.remove();
});
