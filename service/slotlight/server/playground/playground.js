import { curlCommand, hasKey, listModels, parse, useKey } from "./client.js";
import { element, fact, intentItems, markedSentence, matrixParts, slotItems, spokenSummary } from "./views.js";

const SHIPPED_MODEL = "assistant-en"; // the examples suit no other
const TYPING_PAUSE_MILLISECONDS = 300;

const $ = (id) => document.getElementById(id);
const chosenModel = () => models.find(({ name }) => name === $("model").value);
const chosenRequest = () => ({ text: $("text").value, model: $("model").value });

let models = [];
let latest = new AbortController();
let fullyExplained = null; // the reply with every slot type's matrix
let preferredSlotType = null;

/** Brings the page in line with its inputs. Each call cancels the one before, so no late reply is ever shown. */
async function update() {
  latest.abort();
  const { signal } = (latest = new AbortController());
  try {
    if (!models.length) {
      showModels(await listModels(signal));
      if (hasExamples()) $("text").value ||= $("examples").firstElementChild.textContent;
    }
    showUnlock(false);
    $("examples").hidden = !hasExamples();
    const request = chosenRequest();
    const { reply, milliseconds } = await parse(request, signal);
    if (reply.model.version !== chosenModel().version) showModels(await listModels(signal)); // it was reloaded
    showResult(reply, milliseconds);
    showProblem(null);
    showCurl();
    // Matrices are heavy and announcements interrupt, so both wait for a pause in the typing.
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MILLISECONDS));
    signal.throwIfAborted();
    $("summary").textContent = request.text && spokenSummary(reply);
    if (!$("matrix-card").hidden) await loadMatrices(request, signal);
  } catch (error) {
    if (signal.aborted) return;
    $("result").hidden = true;
    $("summary").textContent = "";
    showProblem(error);
    showCurl();
  }
}

async function loadMatrices(request, signal) {
  try {
    fullyExplained = (await parse({ ...request, explain: "all" }, signal)).reply;
    showMatrix();
  } catch (error) {
    signal.throwIfAborted();
    $("matrix-view").hidden = true;
    $("matrix-note").textContent = `No matrix for this text. ${error.message}`;
  }
}

function hasExamples() {
  return $("model").value === SHIPPED_MODEL;
}

function showModels(loaded) {
  const chosen = $("model").value;
  models = loaded;
  $("model").replaceChildren(...models.map(({ name }) => new Option(name, name, false, name === chosen)));
  $("model-choice").hidden = false;
}

function showUnlock(locked) {
  if (locked === !$("unlock").hidden) return;
  $("unlock").hidden = !locked;
  $("prompt").hidden = locked;
  $(locked ? "key" : "text").focus();
}

function showProblem(error) {
  const locked = error?.status === 401;
  if (locked) showUnlock(true);
  const message = locked ? (hasKey() ? "That key was not accepted." : "") : (error?.message ?? "");
  $("problem").hidden = !message;
  $("retry").hidden = locked || error?.status === 422;
  if (error?.status === 404) models = []; // the service came back with other models
  if ($("error").textContent !== message) $("error").textContent = message; // an alert is read out at each change
}

function showCurl() {
  $("curl-card").hidden = !models.length || !$("text").value || $("prompt").hidden;
  $("curl").textContent = curlCommand(chosenRequest());
  $("copy").textContent = "Copy";
}

function showResult(result, milliseconds) {
  const { intents, slots, explains } = chosenModel();
  const wordless = !result.tokens.length;
  const rejected = !result.intent;
  $("result").hidden = !result.text;
  $("sentence").replaceChildren(...markedSentence(result));
  $("latency").replaceChildren(element("b", {}, `${milliseconds.toFixed(1)} ms`), " round trip");

  $("intent-card").hidden = wordless || !intents.length;
  $("intent-card").classList.toggle("rejected", rejected);
  $("verdict").textContent = rejected ? "Rejected as out of scope" : "";
  $("ranking").replaceChildren(...intentItems(result));

  $("slot-card").hidden = wordless || !slots.length;
  $("slots").replaceChildren(...slotItems(result));
  $("no-slots").hidden = result.slots.length > 0;
  $("when").replaceChildren(result.when ? fact("when", result.when) : "");

  if (wordless) $("legend").textContent = "There is no word here to parse.";
  else if (explains) $("legend").textContent = "The stronger the colour, the more that class attended to the word.";
  else $("legend").textContent = "This model has no attention, so there are no heat maps.";

  $("matrix-card").hidden = wordless || !explains || !slots.length;
  $("matrix-view").ariaBusy = "true";
  fullyExplained = null;
  showSlotTypes(slots, result.slots);
}

function showSlotTypes(every, slots) {
  const found = [...new Set(slots.map(({ name }) => name))];
  const groups = [["In this sentence", found], ["Not found", every.filter((name) => !found.includes(name))]];
  $("slot-type").replaceChildren(
    ...groups
      .filter(([, names]) => names.length)
      .map(([label, names]) => element("optgroup", { label }, ...names.map((name) => new Option(name, name)))),
  );
  if (every.includes(preferredSlotType)) $("slot-type").value = preferredSlotType;
}

function showMatrix() {
  if (!fullyExplained) return;
  const slotType = $("slot-type").value;
  $("matrix").replaceChildren(...matrixParts(fullyExplained, slotType));
  Object.assign($("matrix-view"), { hidden: false, ariaBusy: "false" });
  $("matrix-note").textContent = `Each row shows where the model looked, in percent, to test a word for ${slotType}.`;
}

$("text").addEventListener("input", update);
$("text").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault(); // Enter is pressed to send, so it adds no line
  update();
});
$("model").addEventListener("change", update);
$("retry").addEventListener("click", () => {
  $("text").focus(); // the button is about to go
  update();
});
$("examples").addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  $("text").value = target.textContent;
  preferredSlotType = null;
  update();
});
$("slot-type").addEventListener("change", ({ target }) => {
  preferredSlotType = target.value;
  showMatrix();
});
$("unlock").addEventListener("submit", (event) => {
  event.preventDefault();
  useKey($("key").value);
  $("key").value = "";
  showProblem(null);
  update();
});
$("copy").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText($("curl").textContent);
    $("copy").textContent = "Copied";
  } catch {
    getSelection().selectAllChildren($("curl")); // a page on plain HTTP has no clipboard, except on localhost
    $("copy").textContent = "Selected: now copy it";
  }
});

update();
