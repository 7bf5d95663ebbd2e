"""An action server for Rasa's financial-demo, with no bank behind it. It reads Duckling's amounts and times."""

import json
from contextlib import contextmanager
from datetime import datetime
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

ASKED = ("PERSON", "credit_card", "amount-of-money", "number", "time", "zz_confirm_form", "AA_CONTINUE_FORM")
OUTCOMES = {
    "action_transfer_money": ("utter_transfer_complete", "utter_transfer_cancelled"),
    "action_pay_cc": ("utter_cc_pay_scheduled", "utter_cc_pay_cancelled"),
}


def validated(tracker):
    """The slots that a form's validation sets."""
    slots = {"AA_CONTINUE_FORM": "yes"}
    for entity in tracker["latest_message"]["entities"]:
        info = entity.get("additional_info")
        if info and entity["entity"] == "amount-of-money":
            slots |= {"amount-of-money": info["value"], "currency": info["unit"]}
        elif info and entity["entity"] == "time":
            assert info["type"] == "value" and info["grain"] == "day", info
            slots["time_formatted"] = str(datetime.fromisoformat(info["value"]).date())
    return slots


def act(name, tracker):
    """An action's events and responses."""
    if name == "action_session_start":
        return [{"event": "session_started"}, {"event": "action", "name": "action_listen"}], []
    if name.startswith("validate_"):
        return slot_events(validated(tracker)), []
    if name in OUTCOMES:
        slots = tracker["slots"]
        done, cancelled = OUTCOMES[name]
        response = {"response": done if slots["zz_confirm_form"] == "yes" else cancelled}
        return slot_events(dict.fromkeys(ASKED)), [response]
    return [], [{"text": f"stub: {name}"}]


def slot_events(slots):
    return [{"event": "slot", "name": name, "value": value} for name, value in slots.items()]


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        call = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        events, responses = act(call["next_action"], call["tracker"])
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"events": events, "responses": responses}).encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def serve_actions():
    """Yields the webhook's address."""
    with HTTPServer(("127.0.0.1", 0), Webhook) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/webhook"
        finally:
            server.shutdown()
