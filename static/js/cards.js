// How the scripts of a live screen read a card. Each takes no card as well.

const headlineOf = (card) => card?.querySelector("h2") ?? card?.querySelector("p");

// One card serves for a turn and for choosing who has it, under different headlines.
const askOf = (card) => card && `${card.id} ${headlineOf(card)?.textContent}`;
