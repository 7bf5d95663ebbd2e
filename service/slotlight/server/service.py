"""What every protocol shares: choosing a model and a lane, and noting each result."""

import atexit
import re
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from time import perf_counter

from slotlight.errors import InputError
from slotlight.lists.lexicon import Lexicon
from slotlight.lists.personal import build_lexicon, seen_before
from slotlight.options import Options
from slotlight.parser import Parser
from slotlight.results import Result
from slotlight.server import metrics
from slotlight.server.catalogue import Catalogue
from slotlight.server.lanes import LongLane, ShortLane
from slotlight.server.refusals import Abandoned, UnknownModel
from slotlight.server.review import ReviewLog
from slotlight.server.settings import Settings

# Up to this size a text is parsed on the event loop, since handing it to a thread would cost as much again.
SHORT_BYTES = 192
# The same for a lexicon: the JSON of one to be built, and the wordings of one to be searched.
SHORT_LEXICON_BYTES, SHORT_WORDINGS = 2048, 3000
TURN_SECONDS = 0.01
# A batch's results are handed over in parts of about this size, so that a large reply is never held whole.
PART_BYTES = 1 << 19


class Service:
    def __init__(self, settings: Settings, is_congested: Callable[[], bool] = lambda: False) -> None:
        self.settings = settings
        self.catalogue = Catalogue(settings)
        self._review = ReviewLog(Path(settings.review_log), settings.review_log_bytes) if settings.review_log else None
        self.short_lane = ShortLane(settings.backlog)  # each protocol enters it before it asks for a parse
        self._long = LongLane(settings.long_backlog, is_congested)
        self._background: ExitStack | None = None

    def start(self) -> None:
        """Start the threads that reload and write, unless they are running."""
        if self._background is None:
            self._background = ExitStack()
            self._background.enter_context(self.catalogue.watching())
            if self._review:
                self._background.enter_context(self._review.writing())
            atexit.register(self.stop)  # a mounted application is not told of the end

    def stop(self) -> None:
        if self._background is not None:
            self._background.close()
            self._background = None
            atexit.unregister(self.stop)

    def parser(self, model: str | None) -> Parser:
        parser = self.catalogue.parsers.get(self.catalogue.default if model is None else model)
        if parser is None:
            raise UnknownModel("model: no loaded model has this name; GET /models lists them")
        return parser

    async def lexicon(self, content: bytes) -> Lexicon:
        """A request's lexicon, from its JSON."""
        if lexicon := seen_before(content):
            return lexicon
        if len(content) <= SHORT_LEXICON_BYTES and b"patterns" not in content:
            return build_lexicon(content)
        self._long.admit()
        return await self._long.turn(lambda: build_lexicon(content))

    async def parse[Rendered](
        self, parser: Parser, text: str, render: Callable[[Result], Rendered], options: Options
    ) -> Rendered:
        """Parse and render one text, on the event loop if that is quick and in the long lane if not."""
        if _is_short(text, options) and options.explain != "all":
            return render(self._noted(parser, text, options))
        parser.limits.words_of(text, options.explain)  # a refusal does not queue
        self._long.admit()
        return await self._long.turn(lambda: render(self._noted(parser, text, options)))

    async def parse_many(
        self,
        parser: Parser,
        texts: Sequence[str],
        render: Callable[[Result], bytes],
        options: Options,
        has_gone: Callable[[], Awaitable[bool]],
    ) -> AsyncGenerator[tuple[list[bytes], bool]]:
        """Yield the rendered results in parts, each with whether more follow. Faults come before the first part."""
        if len(texts) > self.settings.max_batch:
            raise InputError(f"texts: more than the limit of {self.settings.max_batch} texts")
        options.check_against(parser.manifest.labels)  # even if there is no text
        options.check_expected(parser.slot_types)
        part: list[bytes] = []

        def check(text: str) -> None:
            parser.limits.words_of(text)

        def try_out(text: str) -> None:
            parser.parse_with(text, Options("none", 1))

        def parse(text: str) -> None:
            part.append(render(self._noted(parser, text, options)))

        def is_full() -> bool:
            return sum(map(len, part)) > PART_BYTES

        async def by_turns(step: Step, queue: Queue, until: Callable[[], bool] = lambda: False) -> None:
            while queue and not until():
                if await has_gone():
                    raise Abandoned("the client closed its side of the connection before the batch was parsed")
                await self._long.turn(lambda: _work_through(step, queue, until))

        left = deque(enumerate(texts))
        if len(texts) <= 2 and _is_short("".join(texts), options):
            while left:
                _work_through(parse, left, is_full)
        else:
            self._long.admit()
            # First, so that a fault in the last text is not found only after parsing all the others.
            safe = min(SHORT_BYTES, parser.limits.tokens, parser.limits.characters)
            await by_turns(check, deque(each for each in left if len(each[1]) > safe))
            await by_turns(parse, left, is_full)
            if parser.manifest.provenance.encoder not in (None, "lstm"):
                # Only a pretrained encoder knows whether it has the positions, and a reply under way cannot say so.
                await by_turns(try_out, deque(each for each in left if len(each[1]) > SHORT_BYTES))
        while left:
            yield part, True
            part = []
            await by_turns(parse, left, is_full)
        yield part, False

    def _noted(self, parser: Parser, text: str, options: Options) -> Result:
        started = perf_counter()
        result = parser.parse_with(text, options)
        metrics.count_parse(result, perf_counter() - started, has_intents=bool(parser.manifest.labels.intents))
        if self._review:
            self._review.offer(result, options)
        return result


type Step = Callable[[str], None]
type Queue = deque[tuple[int, str]]


def _work_through(step: Step, queue: Queue, until: Callable[[], bool]) -> None:
    """One turn's worth of a batch, and at least one text."""
    deadline = perf_counter() + TURN_SECONDS
    while queue:
        index, text = queue.popleft()
        try:
            step(text)
        except InputError as error:
            raise InputError(re.sub(r"^text\b", f"texts[{index}]", str(error))) from None
        if perf_counter() > deadline or until():
            break


def _is_short(text: str, options: Options) -> bool:
    if options.lexicon and len(options.lexicon.wordings) > SHORT_WORDINGS:
        return False
    # In bytes, since scripts that take three to a character also take a token to a character.
    return len(text) <= SHORT_BYTES and len(text.encode(errors="replace")) <= SHORT_BYTES
