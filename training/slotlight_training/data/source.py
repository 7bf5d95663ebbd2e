"""One file's text, and its JSON with the line of each item."""

import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator
from functools import cached_property
from importlib.resources.abc import Traversable
from itertools import accumulate
from pathlib import Path

import msgspec

from slotlight_training.data.faults import Fault, Faults

MAX_BYTES = 256 << 20
MAX_DEPTH = 64

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_FENCED = re.compile(r"```\w*(\n.*\n)```", re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_STEPS = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))


def _is_too_deep(content: bytes) -> bool:
    if content.count(b"[") + content.count(b"{") <= MAX_DEPTH:
        return False
    brackets = _STRING.sub(b"", content).translate(None, _NOT_BRACKETS)
    return max(accumulate(map(_STEPS.__getitem__, brackets)), default=0) > MAX_DEPTH


def decode_json[T](content: str | bytes | msgspec.Raw, shape: type[T], origin: str) -> T:
    # A Raw was checked as a part of its file.
    if isinstance(content, str | bytes) and _is_too_deep(content.encode() if isinstance(content, str) else content):
        raise Fault(origin, f"the JSON is nested more than {MAX_DEPTH} deep", "remove the nested value")
    try:
        # Not strict: data frames and spreadsheets write an offset as 11.0 or "11".
        return msgspec.json.decode(content, type=shape, strict=False)
    except msgspec.ValidationError as error:
        raise Fault(origin, str(error), "mend or remove that field") from None
    except msgspec.DecodeError as error:
        raise Fault(origin, str(error), "look for a missing or extra comma, quote or bracket") from None


def convert_json[T](value: object, shape: type[T], origin: str) -> T:
    try:
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        raise Fault(origin, str(error), "mend or remove that field") from None


def suffix_of(name: str) -> str:
    """The suffix that tells what a file holds: ".csv" for "A.CSV.gz"."""
    return Path(name.lower().removesuffix(".gz")).suffix


class Source:
    """A UTF-8 file, on disk or in a zip, and maybe gzipped."""

    def __init__(self, file: Traversable) -> None:
        self.file = file
        with file.open("rb") as stream:
            try:
                is_packed = file.name.lower().endswith(".gz")
                content = (gzip.GzipFile(fileobj=stream) if is_packed else stream).read(MAX_BYTES + 1)
            except (gzip.BadGzipFile, EOFError, zlib.error) as error:
                raise Fault(str(file), f"the gzip file cannot be read ({error})", "pack it again") from None
        if len(content) > MAX_BYTES:
            raise Fault(str(file), f"the file is larger than {MAX_BYTES >> 20} MiB", "divide it into several files")
        try:
            self.text = io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
        except UnicodeDecodeError as error:
            origin = self.at(error.object.count(b"\n", 0, error.start) + 1)
            raise Fault(origin, "this is not UTF-8 text", 'save it as UTF-8 (in Excel, "CSV UTF-8")') from None
        if fenced := _FENCED.fullmatch(self.text.rstrip()):  # as copied from a chat or a page
            self.text = fenced[1]
        self._cursor, self._cursor_line = 0, 1

    def at(self, line: int) -> str:
        return f"{self.file}:{line}"

    @cached_property
    def lines(self) -> list[str]:
        # Not splitlines(), which also breaks at characters that an utterance may hold, such as U+2028.
        return self.text.rstrip().split("\n") if self.text.strip() else []

    @cached_property
    def is_list(self) -> bool:
        return self.text.lstrip().startswith("[")

    @cached_property
    def has_a_record_a_line(self) -> bool:
        return len(self.lines) > 1 and self.lines[0].rstrip().endswith("}") and self.lines[-1].lstrip().startswith("{")

    def filled_lines(self) -> Iterator[tuple[str, str]]:
        """The origin and text of each line that is not blank."""
        return ((self.at(number), line) for number, line in enumerate(self.lines, 1) if line.strip())

    def records(self) -> Iterator[tuple[str, str | msgspec.Raw]]:
        """The origin and JSON of each line of JSON Lines, or of each item if they were saved as one list."""
        if self.is_list:
            return ((self._locate(item), item) for item in self.json(list[msgspec.Raw]))
        return self.filled_lines()

    def json[T](self, shape: type[T]) -> T:
        """The whole file. Lists that `shape` leaves as `Raw` are for `items`."""
        content = self.text.encode()
        try:
            return decode_json(content, shape, str(self.file))
        except Fault as fault:
            if byte := re.search(r"\(byte (\d+)\)", str(fault)):
                return decode_json(content, shape, self.at(content.count(b"\n", 0, int(byte[1])) + 1))
            raise

    def items[T](self, items: Iterable[msgspec.Raw], shape: type[T], faults: Faults) -> Iterator[tuple[str, T]]:
        """The origin and value of each sound item of a JSON list."""
        for item in items:
            origin = self._locate(item)
            try:
                yield origin, decode_json(item, shape, origin)
            except Fault as fault:
                faults.add(fault)

    def _locate(self, item: msgspec.Raw) -> str:
        """Search on from the last item, so that a whole list takes one pass over the text."""
        excerpt = bytes(item).decode()
        found = self.text.find(excerpt, self._cursor + 1)
        if found < 0:
            found, self._cursor, self._cursor_line = self.text.find(excerpt), 0, 1
        self._cursor_line += self.text.count("\n", self._cursor, found)
        self._cursor = found
        return self.at(self._cursor_line)
