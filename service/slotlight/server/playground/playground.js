import { choose, readAddress, state, writeAddress } from "./address.js";
import { curlCommand, hasKey, listModels, parse, useKey } from "./client.js";
import { loadInspections, offerClasses, watchInspections } from "./inspect.js";
import { chosenOptions, showOptions, watchOptions } from "./options.js";
import { showResult } from "./result.js";
import { $, element, spokenSummary } from "./views.js";

const TYPING_PAUSE_MILLISECONDS = 300;
// For the models that ship in the package. A bundle holds no sentences, so any other opens with its classes.
const EXAMPLES = new Map([
  [
    "assistant-en",
    [
      "wake me up at 7 am tomorrow",
      "play some jazz by Miles Davis",
      "will it rain in Boston this weekend",
      "dim the kitchen lights",
    ],
  ],
  ["home-en", ["turn on the kitchen lights", "set a timer for ten minutes", "is the front door locked"]],
]);

let models = [];
let latest = new AbortController();

const chosenModel = () => models.find(({ name }) => name === $("model").value) ?? { intents: [], slots: [] };
const examples = () => EXAMPLES.get($("model").value) ?? [];
// Until something is typed, the first example is parsed. It is only the box's placeholder, so typing replaces it.
const chosenText = () => state.get("text") ?? examples()[0] ?? "";
const chosenRequest = () => ({ text: chosenText(), model: $("model").value, ...chosenOptions() });

/** Brings the page in line with its state. Each call cancels the one before, so no late reply is ever shown. */
async function update() {
  latest.abort();
  const { signal } = (latest = new AbortController());
  writeAddress();
  $("result").ariaBusy = "true";
  try {
    if (!models.length) showModels(await listModels(signal));
    showUnlock(false);
    const request = chosenRequest();
    $("text").placeholder = request.text || "Type a sentence";
    $("classes").hidden = request.text !== "";
    showCurl();
    const { reply, milliseconds } = await parse(request, signal);
    if (reply.model.version !== chosenModel().version) showModels(await listModels(signal)); // it was reloaded
    showResult(reply, milliseconds, chosenModel());
    offerClasses(chosenModel(), reply);
    showProblem(null);
    $("result").ariaBusy = "false";
    showCurl();
    // Inspections are heavy and announcements interrupt, so both wait for a pause in the typing.
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MILLISECONDS));
    signal.throwIfAborted();
    writeAddress();
    $("summary").textContent = request.text && spokenSummary(reply);
    await loadInspections(request, signal);
  } catch (error) {
    if (signal.aborted) return;
    Object.assign($("result"), { hidden: true, ariaBusy: "false" });
    $("summary").textContent = "";
    showProblem(error);
    showCurl();
  }
}

function showModels(loaded) {
  models = loaded;
  const chosen = state.get("model") ?? models[0].name; // if the service lacks it, it says so
  const names = [...new Set([...models.map(({ name }) => name), chosen])];
  $("model").replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen)));
  $("model-choice").hidden = false;
  const { intents, slots } = chosenModel();
  const buttons = (texts) => texts.map((text) => element("button", {}, text));
  $("examples").replaceChildren(...buttons(examples()));
  $("known-intents").replaceChildren(...buttons(intents));
  $("known-slots").replaceChildren(...slots.map((name) => element("span", {}, name)));
  for (const list of [$("known-intents"), $("known-slots")]) list.parentElement.hidden = !list.firstChild;
  showOptions(chosenModel());
}

function setText(text) {
  state.set("text", text);
  state.delete("slot"); // the next sentence opens on a slot of its own
  update();
}

/** Puts in a text that the next keystroke replaces. */
function offerText(text) {
  $("text").value = text;
  $("text").focus();
  $("text").select();
  setText(text);
}

function start() {
  readAddress();
  $("text").value = state.get("text") ?? "";
  models = [];
  update();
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
  $("retry").value = error?.status ?? "";
  if ($("error").textContent !== message) $("error").textContent = message; // an alert is read out at each change
}

function showCurl() {
  $("curl-card").hidden = !models.length || !chosenText() || $("prompt").hidden;
  $("curl").textContent = curlCommand(chosenRequest());
  $("copy").textContent = "Copy";
}

$("text").addEventListener("input", ({ target }) => setText(target.value));
$("text").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault(); // Enter is pressed to send, so it adds no line
  update();
});
$("model").addEventListener("change", ({ target }) => {
  for (const field of ["intents", "expect", "intent", "slot"]) choose(field); // they name the last model's classes
  choose("model", target.value);
  showModels(models);
  update();
});
$("retry").addEventListener("click", ({ target }) => {
  if (target.value === "404") choose("model"); // the service has other models, so try its first
  $("text").focus(); // the button is about to go
  models = [];
  update();
});
$("examples").addEventListener("click", ({ target }) => target.matches("button") && offerText(target.textContent));
$("known-intents").addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  choose("intent", target.textContent);
  offerText(target.textContent.replace(/[_./-]+|(?<=\p{Ll})(?=\p{Lu})/gu, " ").toLowerCase());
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
addEventListener("hashchange", start);
watchOptions(update, chosenModel);
watchInspections(update);
start();
