// Talking to the service. Routes are relative, so that the page also works under a proxy's path prefix.

const PATIENCE_SECONDS = 10;

let key = null;
let timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function useKey(typed) {
  // A header holds bytes, and the service compares them with its key in UTF-8.
  key = String.fromCharCode(...new TextEncoder().encode(typed));
}

export const hasKey = () => key !== null;

/** Resolves to the reply and its round trip. A refusal is thrown with its `status`. */
async function call(route, signal, body) {
  const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
  performance.clearResourceTimings();
  const started = performance.now();
  const deadline = AbortSignal.timeout(1000 * PATIENCE_SECONDS);
  const request = { method: body ? "POST" : "GET", headers, body, signal: AbortSignal.any([signal, deadline]) };
  const response = await fetch(route, request).catch(() => null);
  const reply = await response?.json().catch(() => null);
  signal.throwIfAborted();
  if (!reply && deadline.aborted) throw new Error(`The service did not answer within ${PATIENCE_SECONDS} seconds.`);
  if (!response) throw new Error("The service cannot be reached.");
  if (!response.ok || !reply) {
    const message = `The service answered ${response.status}: ${reply?.detail ?? "the reply could not be read"}`;
    throw Object.assign(new Error(message), { status: response.status, detail: reply?.detail });
  }
  // The network's own timing leaves out what the page spent on drawing meanwhile.
  const timing = performance.getEntriesByName(response.url).find((entry) => entry.startTime >= started);
  const milliseconds = timing?.requestStart ? timing.responseEnd - timing.requestStart : performance.now() - started;
  return { reply, milliseconds };
}

const parseBody = (request) => JSON.stringify({ ...request, timezone: request.timezone ?? timezone });

export const listModels = async (signal) => (await call("models", signal)).reply.models;

export async function parse(request, signal) {
  try {
    return await call("parse", signal, parseBody(request));
  } catch (error) {
    if (!timezone || request.timezone || !String(error.detail).startsWith("timezone:")) throw error;
    timezone = undefined; // the service does not know the browser's zone, so times are in UTC
    return parse(request, signal);
  }
}

const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const jsonEscaped = (text) => text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function curlCommand(request) {
  // A terminal would act on control characters, and invisible ones would disguise the command.
  const body = parseBody(request).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, jsonEscaped);
  return [
    `curl ${shellQuoted(new URL("parse", location.href).href)}`,
    ...(hasKey() ? ['-H "Authorization: Bearer $SLOTLIGHT_API_KEY"'] : []),
    "-H 'Content-Type: application/json'",
    `-d ${shellQuoted(body)}`,
  ].join(" \\\n  ");
}
