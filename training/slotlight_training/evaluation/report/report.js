// Browsing the mistakes of mistakes.py. Strings only ever become text nodes, so no sentence is read as markup.

const PAGE = 100;
const $ = (id) => document.getElementById(id);
const make = (tag, properties, ...children) => {
  const node = document.createElement(tag);
  node.append(...children);
  return Object.assign(node, properties);
};
const searchable = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const mistakes = JSON.parse($("data").textContent);
for (const mistake of mistakes) {
  const names = [mistake.label, mistake.answer].flatMap(([intent, slots]) => [intent, ...slots.map(([name]) => name)]);
  mistake.searched = searchable([mistake.text, mistake.where, mistake.rejection, ...names].join("\n"));
}

let chosen = null; // a class: its kind, its name, and perhaps one of its confusions
let matches = [];

/** What happened to the chosen class in a confusion, in words, or null if it had no part in it. */
function describe([kind, label, answer], { rejection }) {
  if (kind !== chosen.kind) return null;
  const [amiss, lost] = kind === "slot" ? ["wrong words", "missed"] : ["wrong implied values", `rejected: ${rejection}`];
  if (label === chosen.name && answer === label) return amiss;
  if (label === chosen.name) return answer ? `taken for ${answer}` : lost;
  if (answer === chosen.name) return label ? `${label} taken for it` : "found where there is none";
  return null;
}

const confusionsOf = (mistake) => mistake.confusions.map((each) => describe(each, mistake)).filter(Boolean);

function choose(choice) {
  chosen = choice;
  $("search").value = $("verdict").value = "";
  $("chosen").textContent = chosen ? `Mistakes of ${chosen.name}` : "Mistakes";
  $("everything").hidden = !chosen;
  for (const row of document.querySelectorAll("[data-kind] tbody tr")) {
    const isChosen = row.closest("table").dataset.kind === chosen?.kind && row.cells[0].textContent === chosen.name;
    row.ariaCurrent = String(isChosen);
  }
  const groups = Map.groupBy(chosen ? mistakes.flatMap(confusionsOf) : [], (confusion) => confusion);
  const commonestFirst = [...groups].sort(([, a], [, b]) => b.length - a.length);
  $("confusions").replaceChildren(...commonestFirst.map(([confusion, { length }]) => chip(confusion, length)));
  filter();
  $("mistakes").scrollIntoView({ block: "nearest" });
}

function chip(confusion, count) {
  const onclick = () => {
    chosen.confusion = chosen.confusion === confusion ? null : confusion;
    filter();
  };
  return make("button", { value: confusion, onclick }, confusion, " ", make("b", {}, count));
}

function filter() {
  const [words, verdict] = [searchable($("search").value).split(/\s+/), $("verdict").value];
  const isOfChosen = (mistake) => confusionsOf(mistake).some((each) => each === (chosen.confusion ?? each));
  matches = mistakes.filter(
    (mistake) =>
      (!chosen || isOfChosen(mistake)) &&
      (!verdict || mistake.verdict === verdict) &&
      words.every((word) => mistake.searched.includes(word)),
  );
  for (const button of $("confusions").children) button.ariaPressed = String(button.value === chosen.confusion);
  $("count").textContent = `${matches.length} of ${mistakes.length} mistakes, the worst first`;
  $("list").replaceChildren();
  $("scroller").scrollTop = 0;
  showMore();
}

function showMore() {
  const shown = $("list").childElementCount;
  $("list").append(...matches.slice(shown, shown + PAGE).map((mistake) => (mistake.node ??= draw(mistake))));
  $("more").hidden = shown + PAGE >= matches.length;
}

/** A sentence with one side's slots, of which those that the other side lacks stand out. */
function marked(text, slots, others) {
  const codePoints = [...text];
  let done = 0;
  const take = (end) => codePoints.slice(done, (done = end)).join("");
  const pieces = slots.flatMap((slot) => {
    const [name, start, end] = slot;
    const className = others.some((other) => String(other) === String(slot)) ? "" : "differs";
    return [take(start), make("mark", { className }, take(end), " ", make("small", { dir: "auto" }, name))];
  });
  return make("span", { className: "sentence", dir: "auto" }, ...pieces, take(codePoints.length));
}

function draw(mistake) {
  const { text, where, rejection, confidence } = mistake;
  const [labelled, labelledSlots, labelledImplied] = mistake.label;
  const [answered, answeredSlots, answeredImplied] = mistake.answer;
  const odd = (value) => make("small", { className: "differs" }, " ", value);
  const implied = (values, others) => values.filter((value) => !others.includes(value)).map(odd);
  const hint = (words) => make("small", {}, words);
  const intent = (name, className, ...rest) => make("span", {}, make("code", { className }, name ?? ""), " ", ...rest);
  const rejected = rejection ? make("b", { className: "differs" }, ` rejected: ${rejection}`) : "";
  const sure = hint(confidence === null ? "" : `${Math.round(100 * confidence)}%`);
  const differs = labelled && answered !== labelled ? "differs" : "";
  const rows = [
    [
      hint("label"),
      intent(labelled, "", ...implied(labelledImplied, answeredImplied)),
      marked(text, labelledSlots, answeredSlots),
    ],
    [
      hint("answer"),
      intent(answered, differs, sure, rejected, ...implied(answeredImplied, labelledImplied)),
      String(labelledSlots) === String(answeredSlots) ? hint(where) : marked(text, answeredSlots, labelledSlots),
    ],
  ];
  const node = make("details", {}, make("summary", {}, ...rows.flat()));
  node.addEventListener("toggle", () => node.append(heatMaps(mistake)), { once: true });
  return node;
}

function heatMaps({ where, notes, words, attention = [] }) {
  const rows = attention.map(([caption, weights]) => {
    const heat = (index) => `--heat: ${weights[index] / Math.max(1, ...weights)}`;
    const cell = (word, index) => make("span", { style: heat(index), title: `${weights[index]}%` }, word);
    const cells = words.flatMap((word, index) => [cell(word, index), " "]);
    return make("tr", {}, make("td", {}, caption), make("td", { className: "heat-map", dir: "auto" }, ...cells));
  });
  return make("table", {}, make("caption", {}, [where, ...notes].join(" · ")), ...rows);
}

function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const key = (row) => row.cells[heading.cellIndex].textContent;
  body.append(...[...body.rows].sort((a, b) => sign * key(a).localeCompare(key(b), "en", { numeric: true })));
  heading.closest("section").querySelector("h2 small").hidden = true;
}

$("classes").addEventListener("click", ({ target }) => {
  const [heading, row] = [target.closest("thead th"), target.closest("tbody tr")];
  if (heading) sortBy(heading);
  if (row) choose({ kind: row.closest("table").dataset.kind, name: row.cells[0].textContent });
});
$("matrix")?.addEventListener("click", ({ target }) => {
  const { label, answer } = target.closest("g")?.dataset ?? {};
  if (label) choose({ kind: "intent", name: label, confusion: label === answer ? null : `taken for ${answer}` });
});
$("everything").addEventListener("click", () => choose(null));
$("more").addEventListener("click", showMore);
const onReach = ([{ isIntersecting }]) => isIntersecting && showMore();
new IntersectionObserver(onReach, { root: $("scroller"), rootMargin: "600px" }).observe($("more"));
for (const id of ["search", "verdict"]) $(id).addEventListener("input", filter);
filter();
