// The controls for a request's options. Each is named after its field, in the request and in the address.

import { choose, state } from "./address.js";
import { $, element } from "./views.js";

const LISTS = ["intents", "expect"];
const TEXTS = ["prefer", "now", "timezone"];

export function chosenOptions() {
  const given = (fields, read) => fields.filter((field) => state.get(field)).map((field) => [field, read(field)]);
  return Object.fromEntries([
    ...given(LISTS, (field) => state.getAll(field)),
    ...given(TEXTS, (field) => state.get(field)),
    ...given(["lexicon"], slotLines),
  ]);
}

/** Slot lines as in a data file, or a list of them. What is no JSON is sent as it is, for the service to refuse. */
function slotLines() {
  const typed = state.get("lexicon") ?? "";
  try {
    return JSON.parse(`[${typed.replace(/}\s*\n\s*\{/g, "},{")}]`).flat();
  } catch {
    return typed;
  }
}

export function showOptions({ intents, slots }) {
  const slot = slots.includes("person") ? "person" : (slots[0] ?? "name");
  $("lexicon").placeholder = JSON.stringify({ slot, values: { "Ana Silva": ["mum"] } });
  const listed = [slotLines()].flat().flatMap((line) => (typeof line?.slot === "string" ? [line.slot] : []));
  for (const [field, known] of [["intents", intents], ["expect", [...listed, ...slots]]]) {
    const chosen = state.getAll(field);
    const names = [...new Set([...chosen, ...known])]; // a link may name what this model lacks, to be unticked
    const box = (value) => element("input", { type: "checkbox", name: field, value, checked: chosen.includes(value) });
    $(field).replaceChildren(...names.map((name) => element("label", {}, box(name), name)));
    $(field).parentElement.hidden = !names.length;
  }
  for (const field of [...TEXTS, "lexicon"]) $(field).value = state.get(field) ?? "";
  $("options").open ||= Object.keys(chosenOptions()).length > 0;
  showWhichAreSet();
}

function showWhichAreSet() {
  $("options-set").textContent = Object.keys(chosenOptions()).join(", ");
}

export function watchOptions(update, chosenModel) {
  $("timezone").placeholder = Intl.DateTimeFormat().resolvedOptions().timeZone;
  $("zones").append(...Intl.supportedValuesOf("timeZone").map((zone) => new Option(zone)));
  $("option-form").addEventListener("change", ({ target: { form, name } }) => {
    choose(name, ...new FormData(form).getAll(name).map((value) => value.trim()));
    if (name === "lexicon") showOptions(chosenModel()); // its slots can be expected too
    showWhichAreSet();
    update();
  });
}
