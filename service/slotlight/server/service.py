"""What every protocol shares: choosing a model, the two lanes, and counting."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter

from slotlight import tuning
from slotlight.errors import InputError
from slotlight.options import Options
from slotlight.parser import Parser
from slotlight.results import Result
from slotlight.server import metrics
from slotlight.server.catalogue import Catalogue
from slotlight.server.refusals import Overloaded, UnknownModel
from slotlight.server.settings import Settings

# Up to this size a text is parsed on the event loop, since handing it to a thread would cost as much again.
SHORT_BYTES = 192
# Long work takes turns in pieces of about this many characters, so that one batch does not hold up the rest.
TURN_CHARACTERS = 2048
TIDY_SECONDS = 0.5


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.catalogue = Catalogue(settings)
        self._long_lane = ThreadPoolExecutor(1, "long-lane", tuning.give_way)
        self._waiting = 0
        self._tidying: asyncio.TimerHandle | None = None

    def parser(self, model: str | None) -> Parser:
        parser = self.catalogue.parsers.get(self.catalogue.default if model is None else model)
        if parser is None:
            raise UnknownModel("model: no loaded model has this name; GET /models lists them")
        return parser

    async def parse[Rendered](
        self, parser: Parser, text: str, render: Callable[[Result], Rendered], options: Options
    ) -> Rendered:
        """Parse and render one text, on the event loop if that is quick and in the long lane if not."""
        if _is_short(text) and options.explain != "all":
            return render(_counted(parser, text, options))
        parser.limits.words_of(text, options.explain)  # a refusal does not queue
        return (await self._take_turns([lambda: [render(_counted(parser, text, options))]]))[0]

    async def parse_many[Rendered](
        self, parser: Parser, texts: Sequence[str], render: Callable[[Result], Rendered], options: Options
    ) -> list[Rendered]:
        if len(texts) > self.settings.max_batch:
            raise InputError(f"texts: more than the limit of {self.settings.max_batch} texts")

        def check_all() -> list[Rendered]:
            # First, so that a fault in the last text is not found only after parsing all the others.
            for index, text in enumerate(texts):
                try:
                    if len(text) > min(SHORT_BYTES, parser.limits.tokens, parser.limits.characters):
                        parser.limits.words_of(text)
                except InputError as error:
                    raise InputError(f"texts[{index}]{str(error).removeprefix('text')}") from None
            return []

        def turn(part: Sequence[str]) -> Callable[[], list[Rendered]]:
            return lambda: [render(_counted(parser, text, options)) for text in part]

        parts: list[list[str]] = [[]]
        size = 0
        for text in texts:
            if size > TURN_CHARACTERS:
                parts.append([])
                size = 0
            parts[-1].append(text)
            size += len(text) + 16  # even an empty text costs something
        if len(texts) <= 2 and _is_short("".join(texts)):
            return check_all() + turn(texts)()
        return await self._take_turns([check_all, *map(turn, parts)])

    async def _take_turns[Rendered](self, turns: Sequence[Callable[[], list[Rendered]]]) -> list[Rendered]:
        if self._waiting >= self.settings.long_backlog:
            raise Overloaded("too many long texts and batches are waiting")
        self._waiting += 1
        loop = asyncio.get_running_loop()
        try:
            return [rendered for turn in turns for rendered in await loop.run_in_executor(self._long_lane, turn)]
        finally:
            self._waiting -= 1
            # Not at once: the next long text would have to fault every page in again.
            if self._tidying is not None:
                self._tidying.cancel()
            self._tidying = loop.call_later(TIDY_SECONDS, self._long_lane.submit, tuning.return_free_memory)


def _is_short(text: str) -> bool:
    # In bytes, since scripts that take three to a character also take a token to a character.
    return len(text) <= SHORT_BYTES and len(text.encode(errors="replace")) <= SHORT_BYTES


def _counted(parser: Parser, text: str, options: Options) -> Result:
    started = perf_counter()
    result = parser.parse_with(text, options)
    metrics.count_parse(result, perf_counter() - started, has_intents=bool(parser.manifest.labels.intents))
    return result
