// Replies as DOM nodes. Strings only ever become text nodes, so nothing typed is read as markup.

const NOTABLE_WEIGHT = 0.05;

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const span = (className, ...children) => element("span", { className }, ...children);
const percent = (share, digits = 0) => `${(100 * share).toFixed(digits)}%`;
const slotLabel = (slot) => (slot.role ? `${slot.name}:${slot.role}` : slot.name);

function weighted(node, weight) {
  node.style.setProperty("--weight", weight.toFixed(3));
  node.classList.toggle("slight", weight < NOTABLE_WEIGHT);
  return node;
}

export function markedSentence({ text, slots }) {
  const codePoints = [...text]; // offsets count these, not the UTF-16 units that index a string
  const between = (start, end) => codePoints.slice(start, end).join("");
  const marked = slots.flatMap((slot, index) => [
    between(slots[index - 1]?.end, slot.start),
    element("mark", {}, between(slot.start, slot.end), element("small", {}, "\u00a0", slotLabel(slot))),
  ]);
  return [...marked, between(slots.at(-1)?.end)];
}

function heatMap(tokens, weights) {
  const words = tokens.map(({ text }, index) => ({ text, weight: weights[index] }));
  const notable = words.filter(({ weight }) => weight >= NOTABLE_WEIGHT).sort((a, b) => b.weight - a.weight);
  const spoken = notable.map(({ text, weight }) => `${text} ${percent(weight)}`).join(", ") || "spread thinly";
  return element(
    "div",
    { className: "heat-map", role: "img", ariaLabel: `Attention: ${spoken}`, dir: "auto" },
    ...words.map(({ text, weight }) => weighted(element("span", { title: percent(weight, 1) }, text), weight)),
  );
}

function classItem(name, confidence, tokens, weights, ...details) {
  const score = [weighted(span("bar"), confidence), span("confidence", percent(confidence, 1))];
  const title = element("div", { className: "class" }, span("name", name), ...score);
  return element("li", {}, title, ...details, weights ? heatMap(tokens, weights) : "");
}

export const intentItems = ({ ranking, tokens, explanation }) =>
  ranking.map(({ name, confidence }) => classItem(name, confidence, tokens, explanation?.intents[name]));

function resolvedFact({ kind, value, candidates }) {
  const unit = { duration: " s", percentage: "%" }[kind] ?? "";
  const written = (each) => (each?.start ? `${each.start} until ${each.end}` : `${each}${unit}`);
  const words = (candidates ?? [value]).map(written).join(" or ").split(" ");
  return fact(kind, ...words.flatMap((word) => [span("unbroken", word), " "])); // or dates wrap at their hyphens
}

export const fact = (name, ...value) => span("fact", span("hint", name), " ", element("bdi", {}, ...value));

export const slotItems = ({ slots, tokens, explanation }) =>
  slots.map((slot, index) => {
    const facts = [fact("text", slot.text)];
    if (slot.value !== slot.text) facts.push(fact("value", slot.value));
    if (slot.resolved) facts.push(resolvedFact(slot.resolved));
    const details = element("p", { className: "facts" }, ...facts);
    return classItem(slotLabel(slot), slot.confidence, tokens, explanation?.slots[index], details);
  });

export function matrixParts({ tokens, explanation }, slotType) {
  const heading = (scope, token) => element("th", { scope, dir: "auto", title: token.text }, token.text);
  const cell = (weight) => weighted(element("td", {}, (100 * weight).toFixed(0)), weight);
  const rows = explanation.slot_types[slotType].map((weights, index) => {
    const className = tokens[index].tag.slice("B-".length) === slotType ? "tagged" : "";
    return element("tr", { className }, heading("row", tokens[index]), ...weights.map(cell));
  });
  const columns = element("tr", {}, element("td", {}), ...tokens.map((token) => heading("col", token)));
  return [element("thead", {}, columns), element("tbody", {}, ...rows)];
}

export function spokenSummary({ intent, ranking, slots }) {
  const verdict = intent ? [`${intent.name}, ${percent(intent.confidence)}`] : ranking.length ? ["Out of scope"] : [];
  return [...verdict, ...slots.map((slot) => `${slotLabel(slot)}: ${slot.text}`)].join(". ") || "Nothing found";
}
