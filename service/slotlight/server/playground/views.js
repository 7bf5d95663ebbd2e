// Replies as DOM nodes. Strings only ever become text nodes, so nothing typed is read as markup.

const NOTABLE_WEIGHT = 0.05;
const REJECTIONS = {
  empty: "Rejected: there is no word",
  out_of_scope: "Rejected as out of scope",
  unsure: "Rejected: not sure what was meant",
  negated: "Rejected: the request is negated",
  several: "Rejected: several requests",
  unknown_value: "Rejected: a closed list lacks the value",
};

export const $ = (id) => document.getElementById(id);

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

export function markedSentence({ text, slots, start = 0, end }) {
  const codePoints = [...text]; // offsets count these, not the UTF-16 units that index a string
  const between = (from, to) => codePoints.slice(from, to).join("");
  // With a direction of its own, a label does not reorder the right-to-left words around it.
  const label = (slot) => element("small", { dir: "auto" }, slotLabel(slot));
  const marked = slots.flatMap((slot, index) => [
    between(slots[index - 1]?.end ?? start, slot.start),
    element("mark", {}, between(slot.start, slot.end), "\u00a0", label(slot)),
  ]);
  return [...marked, between(slots.at(-1)?.end ?? start, end)];
}

function heatMap(tokens, weights) {
  const words = tokens.map(({ text }, index) => ({ text, weight: weights[index] }));
  const notable = words.filter(({ weight }) => weight >= NOTABLE_WEIGHT).sort((a, b) => b.weight - a.weight);
  const spoken = notable.map(({ text, weight }) => `${text} ${percent(weight)}`).join(", ") || "spread thinly";
  const cell = ({ text, weight }) => weighted(element("span", { title: percent(weight, 1) }, text), weight);
  return element(
    "div",
    { className: "heat-map", role: "img", ariaLabel: `Attention: ${spoken}`, dir: "auto" },
    // Running text, not boxes, so that the browser orders words of either direction as it does in the sentence.
    ...words.flatMap((word) => [cell(word), " "]),
  );
}

function classItem(name, confidence, tokens, weights, ...details) {
  const score = [weighted(span("bar"), confidence), span("confidence", percent(confidence, 1))];
  const title = element("div", { className: "class" }, span("name", name), ...score);
  return element("li", {}, title, ...details, weights ? heatMap(tokens, weights) : "");
}

export const intentItems = ({ ranking, tokens, explanation }) =>
  ranking.map(({ name, confidence }) => classItem(name, confidence, tokens, explanation?.intents[name]));

export function inspectedItem({ ranking, tokens, explanation }, name) {
  const rank = ranking.findIndex((intent) => intent.name === name);
  if (rank < 0) return "";
  const place = fact("rank", `${rank + 1} of ${ranking.length}`);
  return classItem(name, ranking[rank].confidence, tokens, explanation?.intents[name], place);
}

export const verdict = ({ rejection }) => REJECTIONS[rejection] ?? "";

export const impliedFacts = ({ implied }) =>
  Object.entries(implied).map(([name, value]) => fact(`implied ${name}`, [value].flat().join(", ")));

export const partItems = ({ text, tokens, parts }) =>
  parts.map((part) => {
    // A part's weights run over the whole text, and are shown for its own words.
    const own = (row) => row.filter((_, index) => tokens[index].start >= part.start && tokens[index].end <= part.end);
    const explanation = part.explanation && {
      intents: Object.fromEntries(Object.entries(part.explanation.intents).map(([name, row]) => [name, own(row)])),
      slots: part.explanation.slots.map(own),
    };
    const reply = { ...part, text, tokens: own(tokens), ranking: part.ranking.slice(0, 1), explanation };
    const list = (className, items) => element("ul", { className }, ...items);
    const facts = element("p", { className: "facts" }, ...impliedFacts(part), part.when ? fact("when", part.when) : "");
    return element(
      "li",
      {},
      element("p", { className: "sentence", dir: "auto" }, ...markedSentence(reply)),
      element("p", { className: "verdict" }, verdict(part)),
      element(
        "div",
        { className: "pair" },
        list(part.intent ? "" : "rejected", intentItems(reply)),
        element("div", { className: "values" }, list("", slotItems(reply)), facts),
      ),
    );
  });

function interval({ start, end }) {
  if (start && end) return `${start} until ${end}`;
  return start ? `from ${start}` : `until ${end}`;
}

function resolvedFact({ kind, value, candidates, unit, relative }) {
  const after = unit ? ` ${unit}` : ({ duration: " s", percentage: "%" }[kind] ?? "");
  const written = (each) => (each?.start || each?.end ? interval(each) : `${relative ? "by " : ""}${each}${after}`);
  const words = (candidates ?? [value]).map(written).join(" or ").split(" ");
  return fact(kind, ...words.flatMap((word) => [span("unbroken", word), " "])); // or dates wrap at their hyphens
}

export const fact = (name, ...value) => span("fact", span("hint", name), " ", element("bdi", {}, ...value));

export const slotItems = ({ slots, tokens, explanation }) =>
  slots.map((slot, index) => {
    const facts = [fact("text", slot.text)];
    if (slot.value !== slot.text) facts.push(fact("value", slot.value));
    if (slot.group) facts.push(fact("group", slot.group));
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

export function spokenSummary(result) {
  const { intent, slots } = result;
  const answer = intent ? `${intent.name}, ${percent(intent.confidence)}` : verdict(result);
  const found = slots.map((slot) => `${slotLabel(slot)}: ${slot.text}`);
  return [answer, ...found].filter(Boolean).join(". ") || "Nothing found";
}
