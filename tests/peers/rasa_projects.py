"""Two public Rasa projects converse on real Rasa 3.6, with slotlight as their NLU and only endpoints.yml added.

PYTHONPATH=tests python tests/peers/rasa_projects.py rasa-env/bin/rasa WORK --faq FOLDER --bank FOLDER

`--bank` is Rasa's financial-demo, whose custom actions rasa_bank_actions.py stands in for. `--faq` is a project that
answers questions on recruitment with the retrieval intent `faq`. WORK keeps the models, which are not made again.
"""

import argparse
import shutil
from contextlib import ExitStack, contextmanager
from datetime import date, timedelta
from pathlib import Path

import yaml

from peers.rasa_bank_actions import serve_actions
from peers.rasa_nlu import run_training, serve_rasa
from serving import serve
from slotlight_export import export
from slotlight_training import read_data, train


@contextmanager
def bot_of(rasa, project, folder, actions=None):
    """The steps of docs/from-rasa.md, on a copy of the project."""
    copy, bundle = folder / "project", folder / "bot.slotlight"
    model = copy.absolute() / "models" / "peer.tar.gz"
    if not copy.exists():
        shutil.copytree(project, copy, copy_function=shutil.copyfile)
        for each in copy.glob("**/"):
            each.chmod(0o755)
    if not bundle.exists():
        export(train(read_data(project), folder / "run"), bundle)
    if not model.exists():
        run_training(rasa, copy, "core", "--augmentation", "0")  # glued stories take many times as long
    with ExitStack() as stack:
        endpoints = {"nlu": {"url": stack.enter_context(serve(bundle)).url}}
        if actions:
            endpoints["action_endpoint"] = {"url": stack.enter_context(actions())}
        (copy / "endpoints.yml").write_text(yaml.safe_dump(endpoints))
        yield stack.enter_context(serve_rasa(rasa, model, "--endpoints", copy / "endpoints.yml")).client


class Talk:
    def __init__(self, bot):
        self.bot, self.user, self.turns, self.misses = bot, "", 0, 0

    def start(self, user):
        self.user = user
        print(f"\n{user}")

    def say(self, text, expected):
        reply = self.bot.post("/webhooks/rest/webhook", json={"sender": self.user, "message": text})
        messages = reply.raise_for_status().json()
        said = " ".join(message["text"] for message in messages)
        print(f"  user: {text}")
        self.check(said, expected)
        return [button["payload"] for message in messages for button in message.get("buttons", ())]

    def check(self, said, expected):
        self.turns, self.misses = self.turns + 1, self.misses + (expected not in said)
        print(f"   bot: {said[:150]}" + ("" if expected in said else f"\n  EXPECTED: {expected}"))


def ask_questions(talk):
    talk.start("questions")
    talk.say("hello", "I’m Silly")
    talk.say("How many positions can I apply for at most?", "up to 2 positions")
    talk.say("which documents should I bring to the interview", "a valid certificate")
    talk.say("how do I check my interview result?", "by email or phone")
    talk.say("where is the written test located", "according to the city")
    talk.start("leaving")  # the project has a story for it only at the start of a conversation
    talk.say("bye", "Goodbye!")


def do_banking(talk):
    talk.start("a form filled by bare answers")
    talk.say("I'd like to send some money", "Who do you want")
    talk.say("Silas", "How much")
    yes, _ = talk.say("forty", "transfer $40 to Silas?") or ("/affirm", "")
    talk.say(yes, "Successfully transferred $40 to Silas")

    tomorrow = date.today() + timedelta(days=1)
    talk.start("an amount and a date")
    talk.say("I need to pay my credit card", "Towards which credit card")
    talk.say("the emblm", "How much")
    talk.say("two hundred dollars", "For which date")
    talk.say("tomorrow", f"$200 towards your emblem account for {tomorrow}")
    talk.say("yes", "scheduled to be paid")

    talk.start("all in one sentence")
    talk.say("pay $75 on my iron bank card tomorrow", f"$75 towards your iron bank account for {tomorrow}")
    talk.say("no", "payment cancelled")

    talk.start("entities with no Duckling")
    parsed = talk.bot.post("/model/parse", json={"text": "send fifty dollars to my landlord tomorrow"}).json()
    values = {entity["entity"]: entity["value"] for entity in parsed["entities"]}
    talk.check(f"{values.get('amount-of-money')} on {values.get('time')}", f"50 on {tomorrow}T00:00:00")

    talk.start("names that no example has")
    talk.say("transfer 20 dollars", "Who do you want")
    talk.say("Ondrasha Tolvik", "transfer $20 to Ondrasha Tolvik?")
    talk.say("nope", "Transfer cancelled")

    talk.start("the rest")
    talk.say("who won the football last night", "I'm not sure how to respond")
    talk.say("let me talk to a human", "stub: action_handoff_options")
    talk.say("/trigger_handoff", "stub: action_handoff")  # an intent of the domain that has no example
    talk.say("are you a bot", "made with Rasa")


def main():
    arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    arguments.add_argument("rasa", type=Path, help="the rasa executable")
    arguments.add_argument("work", type=Path)
    arguments.add_argument("--faq", type=Path)
    arguments.add_argument("--bank", type=Path)
    chosen, turns, misses = arguments.parse_args(), 0, 0
    for name, converse, actions in ("faq", ask_questions, None), ("bank", do_banking, serve_actions):
        if project := getattr(chosen, name):
            with bot_of(chosen.rasa, project, chosen.work / name, actions) as bot:
                converse(talk := Talk(bot))
            turns, misses = turns + talk.turns, misses + talk.misses
    print(f"\n{turns - misses} of {turns} turns went as expected.")
    raise SystemExit(bool(misses) or not turns)


if __name__ == "__main__":
    main()
