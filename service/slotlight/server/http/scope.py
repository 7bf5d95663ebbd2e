"""What `slotlight serve` adds to a request's ASGI scope. Under another server these keys are absent."""

ACCOUNT = "slotlight.account"  # the connection's ledger.Account
ARRIVED = "slotlight.arrived"  # perf_counter() at the request's first byte
DRAINING = "slotlight.draining"  # whether a shutdown had begun by then
