// A screen that the game waits for says so in its title and, if asked to, by a chime and a buzz.
// A card that comes up behind a dialog, or out of sight, gets a button that leads to it.

const title = document.title;
const toggle = document.getElementById("chime");
let wanted = askOf(document.querySelector("[data-wanted]"));
let audio;

const chimes = () => localStorage.getItem("chime") === "on";

function chime() {
  navigator.vibrate?.([80, 60, 80]);
  if (!audio) return;
  for (const [delay, frequency] of [[0, 659], [0.14, 880]]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.6);
  }
}

// A browser lets a page make sounds only once it has been touched.
function allowSound() {
  if (chimes()) (audio ??= new AudioContext()).resume();
}

// Someone whose own tap brought the card up is already looking at it.
let tapped = false;
document.addEventListener("tap:done", () => (tapped = true));

const summons = document.getElementById("summons");
const home = summons.parentNode;
let seen = wanted;

function summon() {
  const card = document.querySelector("[data-wanted]");
  const dialog = document.querySelector("dialog[open]");
  const { top, bottom } = card?.getBoundingClientRect() ?? {};
  if (!card || (!dialog && bottom > 80 && top < innerHeight - 120)) seen = askOf(card);
  summons.hidden = seen === askOf(card);
  if (summons.hidden) return;
  summons.lastElementChild.textContent = headlineOf(card).textContent.trim();
  // Everything outside a modal dialog is inert.
  const parent = dialog ?? home;
  if (summons.parentNode !== parent) parent.append(summons);
}

summons.addEventListener("click", () => document.querySelector("[data-wanted]").scrollIntoView());
document.addEventListener("scroll", () => summons.hidden || summon());
document.addEventListener("close", summon, { capture: true });

function show() {
  summon();
  const card = document.querySelector("[data-wanted]");
  const heading = headlineOf(card)?.textContent.trim();
  document.title = card ? ["●", heading, heading && "·", title].filter(Boolean).join(" ") : title;
  if (card && askOf(card) !== wanted && !tapped && chimes()) chime();
  [wanted, tapped] = [askOf(card), false];
  toggle?.setAttribute("aria-pressed", chimes());
}

toggle?.addEventListener("click", () => {
  localStorage.setItem("chime", chimes() ? "off" : "on");
  allowSound();
  if (chimes()) chime();
  show();
});
for (const touch of ["click", "keydown"]) document.addEventListener(touch, allowSound);
document.addEventListener("live:shown", show);
show();
