// The page's state, which lives in its address so that a reload or a link keeps it.
// It is written after the "#", a part that browsers never send, so no sentence ends up in a proxy's log.

export let state;

export function readAddress() {
  state = new URLSearchParams(location.hash.slice(1) || location.search);
}

export function writeAddress() {
  try {
    if (state.size || location.hash) history.replaceState(null, "", `#${state}`);
  } catch {
    // Safari limits how often this may be done, and the next pause in the typing does it again.
  }
}

/** Gives a field these values, or none. */
export function choose(field, ...values) {
  state.delete(field);
  for (const value of values.filter(Boolean)) state.append(field, value);
}
