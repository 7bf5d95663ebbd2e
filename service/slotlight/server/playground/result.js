// Drawing one reply.

import { $, element, fact, impliedFacts, intentItems, markedSentence, partItems, slotItems, verdict } from "./views.js";

export function showResult(result, milliseconds, { intents, slots, explains, threshold }) {
  const wordless = !result.tokens.length;
  const implied = impliedFacts(result);
  $("result").hidden = !result.text;
  $("sentence").replaceChildren(...markedSentence(result));
  $("latency").replaceChildren(element("b", {}, `${milliseconds.toFixed(1)} ms`), " round trip");

  $("part-card").hidden = !result.parts.length;
  $("parts").replaceChildren(...partItems(result));

  $("intent-card").hidden = wordless || !intents.length;
  $("intent-card").classList.toggle("rejected", !result.intent);
  $("verdict").textContent = verdict(result);
  $("ranking").replaceChildren(...intentItems(result));
  const scope = result.scope === null ? {} : { scope: result.scope, threshold };
  $("scope").replaceChildren(...Object.entries(scope).map(([name, value]) => fact(name, value.toFixed(2))));

  const hasValues = result.slots.length + implied.length > 0;
  $("slot-card").hidden = wordless || !(slots.length || hasValues);
  $("slots").replaceChildren(...slotItems(result));
  $("implied").replaceChildren(...implied);
  $("no-slots").hidden = hasValues;
  $("when").replaceChildren(result.when ? fact("when", result.when) : "");

  if (wordless) $("legend").textContent = "There is no word here to parse.";
  else if (explains) $("legend").textContent = "The stronger the colour, the more that class attended to the word.";
  else $("legend").textContent = "This model has no attention, so there are no heat maps.";
  $("matrix-card").hidden = wordless || !explains || !slots.length;
}
