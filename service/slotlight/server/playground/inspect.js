// Any intent's heat map and any slot type's matrix. Each takes a request of its own, which is heavier than a parse.

import { choose, state, writeAddress } from "./address.js";
import { parse } from "./client.js";
import { $, element, inspectedItem, matrixParts } from "./views.js";

const EVERY_INTENT = 1000; // the greatest top_k

let ranked = null; // the reply that ranks every intent
let explained = null; // the reply with every slot type's matrix

/** Offers the model's classes. What is drawn belongs to the last sentence, until `loadInspections` is done. */
export function offerClasses({ intents, slots }, result) {
  ranked = explained = null;
  $("inspected").ariaBusy = $("matrix-view").ariaBusy = "true";
  const options = (names, chosen) => names.map((name) => new Option(name, name, false, name === chosen));
  $("intent").replaceChildren(new Option("any intent", ""), ...options(intents, state.get("intent")));
  $("inspected").hidden = !$("intent").value;
  const found = [...new Set(result.slots.map(({ name }) => name))].filter((name) => slots.includes(name));
  const groups = [["In this sentence", found], ["Not found", slots.filter((name) => !found.includes(name))]];
  $("slot-type").replaceChildren(
    ...groups
      .filter(([, names]) => names.length)
      .map(([label, names]) => element("optgroup", { label }, ...options(names, state.get("slot")))),
  );
}

export async function loadInspections(request, signal) {
  if (!$("intent-card").hidden && $("intent").value) {
    ranked = (await parse({ ...request, intents: undefined, top_k: EVERY_INTENT }, signal)).reply;
    showIntent();
  }
  if ($("matrix-card").hidden) return;
  try {
    explained = (await parse({ ...request, explain: "all" }, signal)).reply;
    showMatrix();
  } catch (error) {
    signal.throwIfAborted();
    $("matrix-view").hidden = true;
    $("matrix-note").textContent = `No matrix for this text. ${error.message}`;
  }
}

function showIntent() {
  $("inspected").replaceChildren(inspectedItem(ranked, $("intent").value));
  Object.assign($("inspected"), { hidden: !$("intent").value, ariaBusy: "false" });
}

function showMatrix() {
  const slotType = $("slot-type").value;
  $("matrix").replaceChildren(...matrixParts(explained, slotType));
  const dir = getComputedStyle($("sentence")).direction;
  Object.assign($("matrix-view"), { hidden: false, ariaBusy: "false", dir });
  $("matrix-note").textContent = `Each row shows where the model looked, in percent, to test a word for ${slotType}.`;
}

export function watchInspections(update) {
  $("intent").addEventListener("change", ({ target }) => {
    choose("intent", target.value);
    writeAddress();
    if (ranked) showIntent();
    else update();
  });
  $("slot-type").addEventListener("change", ({ target }) => {
    choose("slot", target.value);
    writeAddress();
    if (explained) showMatrix();
  });
}
