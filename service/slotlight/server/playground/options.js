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
  ]);
}

export function showOptions({ intents, slots }) {
  for (const [field, known] of [["intents", intents], ["expect", slots]]) {
    const chosen = state.getAll(field);
    const names = [...new Set([...chosen, ...known])]; // a link may name what this model lacks, to be unticked
    const box = (value) => element("input", { type: "checkbox", name: field, value, checked: chosen.includes(value) });
    $(field).replaceChildren(...names.map((name) => element("label", {}, box(name), name)));
    $(field).parentElement.hidden = !names.length;
  }
  for (const field of TEXTS) $(field).value = state.get(field) ?? "";
  $("options").open ||= Object.keys(chosenOptions()).length > 0;
  showWhichAreSet();
}

function showWhichAreSet() {
  $("options-set").textContent = Object.keys(chosenOptions()).join(", ");
}

export function watchOptions(update) {
  $("timezone").placeholder = Intl.DateTimeFormat().resolvedOptions().timeZone;
  $("zones").append(...Intl.supportedValuesOf("timeZone").map((zone) => new Option(zone)));
  $("option-form").addEventListener("change", ({ target: { form, name } }) => {
    choose(name, ...new FormData(form).getAll(name).map((value) => value.trim()));
    showWhichAreSet();
    update();
  });
}
