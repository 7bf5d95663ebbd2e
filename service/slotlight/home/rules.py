"""Which senses of a language's words go with each of Home Assistant's intents."""

from msgspec import Struct

from slotlight.home.kinds import KINDS
from slotlight.home.language import Senses


class Rule(Struct, frozen=True):
    """A request has all the first senses of one of `needs`, and none of the second.

    Each of its words has one of those, or of `allows`. `domain` is that of what it acts on, if always the same.
    """

    needs: tuple[tuple[Senses, Senses], ...]
    allows: Senses
    domain: str | None = None


_ANYWHERE = "plain wish towards at own"
_TARGET = f"here all several join it {' '.join(KINDS)}"
_SETTING = f"{_TARGET} set start on up down ensure"
_QUESTION = "ask be on now"
_PLAYER = "here all join it set on media"
_ONTO = ("towards", "on", "delay")  # without one, the item may have swallowed another list's name
_TIMER = "timer it on join hours minutes seconds"


def _rule(needs: str, allows: str, domain: str | None = None) -> Rule:
    """`needs` lists alternatives. In one, + joins the senses, and a last one after ! must be absent."""
    parts = (each.partition("!") for each in needs.split())
    alternatives = tuple((frozenset(present.split("+")), frozenset({absent})) for present, _, absent in parts)
    return Rule(alternatives, frozenset(f"{_ANYWHERE} {allows}".split()), domain)


RULES = {
    "HassGetState": _rule(
        "ask be any", f"{_QUESTION} {_TARGET} any or off open close unlock state temperature up down"
    ),
    "HassLightSet": _rule("light named dim brightness colour color temperature!brightness", f"{_SETTING} dim", "light"),
    "HassClimateSetTemperature": _rule("", f"{_SETTING} temperature degrees celsius fahrenheit", "climate"),
    "HassClimateSetFanMode": _rule("", f"{_SETTING} fan_mode speed", "climate"),
    "HassClimateGetTemperature": _rule(
        "temperature degrees climate ask", f"{_QUESTION} {_TARGET} state inside", "climate"
    ),
    "HassFanSetSpeed": _rule("fan named speed", f"{_SETTING} speed percent", "fan"),
    "HassSetPosition": _rule("", f"{_SETTING} position percent open close"),
    "HassSetVolume": _rule("volume named media", f"{_SETTING} volume percent media", "media_player"),
    "HassSetVolumeRelative": _rule("", f"{_PLAYER} volume percent up down by bit be", "media_player"),
    "HassMediaPause": _rule("pause stop", f"{_PLAYER} play", "media_player"),
    "HassMediaUnpause": _rule("resume play start", _PLAYER, "media_player"),
    "HassMediaNext": _rule("next", f"{_PLAYER} play", "media_player"),
    "HassMediaPrevious": _rule("previous", f"{_PLAYER} play next", "media_player"),
    "HassMediaPlayerMute": _rule("mute volume+off", f"{_PLAYER} volume from", "media_player"),
    "HassMediaPlayerUnmute": _rule("unmute volume+on", f"{_PLAYER} volume", "media_player"),
    "HassMediaSearchAndPlay": _rule("play set+on start", f"{_PLAYER} any by", "media_player"),
    "HassVacuumStart": _rule("clean start on", "all here set send vacuum", "vacuum"),
    "HassVacuumCleanArea": _rule("clean start send", "here join set vacuum", "vacuum"),
    "HassVacuumReturnToBase": _rule("dock", "send set vacuum", "vacuum"),
    "HassLawnMowerStartMowing": _rule("mow start on", "set send lawn_mower", "lawn_mower"),
    "HassLawnMowerDock": _rule("dock stop cancel", "mow send lawn_mower", "lawn_mower"),
    "HassGetWeather": _rule("weather", f"{_QUESTION} temperature", "weather"),
    "HassListAddItem": _rule("add set wish", "list on", "todo"),
    "HassListCompleteItem": _rule("tick", "list on off from", "todo"),
    "HassListRemoveItem": _rule("remove", "list on off from", "todo"),
    "HassShoppingListAddItem": _rule(
        " ".join(f"list+{verb}+{way}" for verb in ("add", "set", "wish") for way in _ONTO), ""
    ),
    "HassShoppingListCompleteItem": _rule("tick+list remove+list", "on off from"),
    "HassStartTimer": _rule("timer!add timer+add!towards delay+conversation_command", f"{_TIMER} set start going from"),
    "HassCancelTimer": _rule("timer+cancel timer+stop timer+remove timer+off", f"{_TIMER} set cease"),
    "HassCancelAllTimers": _rule("timer+cancel timer+stop timer+remove timer+off", f"{_TIMER} set all"),
    "HassIncreaseTimer": _rule("add more up", f"{_TIMER} set by"),
    "HassDecreaseTimer": _rule("remove down", f"{_TIMER} set by from off"),
    "HassPauseTimer": _rule("timer+pause", f"{_TIMER} set"),
    "HassUnpauseTimer": _rule("timer+resume timer+start", f"{_TIMER} up"),
    "HassTimerStatus": _rule("timer left", f"{_TIMER} {_QUESTION} state any all more"),
    "HassGetCurrentTime": _rule("clock", _QUESTION),
    "HassGetCurrentDate": _rule("date", _QUESTION),
    "HassBroadcast": _rule("announce", "all"),
    "HassNevermind": _rule("never_mind cancel stop", ""),
    "HassRespond": _rule("chat", ""),
}
# What a slot brings with it.
SLOT_WORDS = {
    ("HassLightSet", "brightness"): {"brightness", "percent"},
    ("HassLightSet", "color"): {"colour"},
    ("HassLightSet", "temperature"): {"colour", "temperature", "kelvin"},
}

# HassTurnOn and HassTurnOff do whatever the entity's domain makes of them, so the verb must suit the domain.
_SWITCHING = f"{_TARGET} set ensure"
_STARTING = "on start start+up going+set going+wish going+ensure"
_ON, _OFF = "HassTurnOn", "HassTurnOff"
SWITCHING = {
    (_ON, None): _rule(_STARTING, _SWITCHING),
    (_OFF, None): _rule("off stop cease+off cease+down", _SWITCHING),
    (_ON, "light"): _rule(f"{_STARTING} illumine!set dark!set dark+be!set wish+light", f"{_SWITCHING} any"),
    (_OFF, "light"): _rule("off stop cease+off cease+down close!down", _SWITCHING),
    (_ON, "scene"): _rule("", f"{_SWITCHING} on start scene be"),
    (_ON, "script"): _rule("", f"{_SWITCHING} on start scene be"),
    (_ON, "button"): _rule("press", _TARGET),
    (_ON, "input_button"): _rule("press", _TARGET),
    (_ON, "cover"): _rule("open up draw+back draw+open", _SWITCHING),
    (_OFF, "cover"): _rule("close down draw!back draw+close", _SWITCHING),
    (_ON, "valve"): _rule("open on start", f"{_SWITCHING} up"),
    (_OFF, "valve"): _rule("close off stop", f"{_SWITCHING} down"),
    (_ON, "lock"): _rule("locking ensure+locked wish+locked set+locked", f"{_SWITCHING} up"),
    (_OFF, "lock"): _rule("unlock open", "lock door gate garage window join"),
}
