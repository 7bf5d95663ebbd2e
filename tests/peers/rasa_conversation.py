"""A real Rasa 3.6 bot holds a conversation, with slotlight as its NLU and a key set. The bot has no NLU of its own.

PYTHONPATH=tests python tests/peers/rasa_conversation.py rasa-env/bin/rasa
"""

import argparse
import secrets
import shutil
import tempfile
from pathlib import Path

from peers.rasa_nlu import run_training, serve_rasa
from serving import serve


def converse(bot):
    def say(text, expected):
        replies = bot.post("/webhooks/rest/webhook", json={"sender": "user", "message": text}).raise_for_status().json()
        said = " ".join(reply["text"] for reply in replies)
        print(f"user: {text}\n bot: {said}")
        assert said == expected, f"expected {expected!r}"
        return replies

    say("what is the weather in london", "It is sunny in london.")
    (question,) = say("play some music", "Which genre?")
    say(question["buttons"][0]["payload"], "Playing blues.")
    say("play some jazz", "Playing jazz.")
    slots = bot.get("/conversations/user/tracker").json()["slots"]
    assert (slots["place_name"], slots["music_genre"]) == ("london", "jazz"), slots
    say("zxqv blorf wug", "Please say that another way.")
    say("/no_such_intent", "Please say that another way.")
    say("/restart", "")
    say("play some music", "Which genre?")  # the restart emptied the slot


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("rasa", type=Path, help="the rasa executable")
    rasa = arguments.parse_args().rasa
    key = {"SLOTLIGHT_API_KEY": secrets.token_hex()}
    with tempfile.TemporaryDirectory() as scratch, serve(env=key) as nlu:
        assert nlu.client.post("/model/parse", json={"text": "hello"}).status_code == 401
        folder = shutil.copytree(Path(__file__).with_name("rasa_bot"), Path(scratch, "bot"))
        model = run_training(rasa, folder, "core")
        with serve_rasa(rasa, model, "--endpoints", folder / "endpoints.yml", env=key | {"NLU_URL": nlu.url}) as bot:
            converse(bot.client)
    print("The conversation went as expected.")


if __name__ == "__main__":
    main()
