"""How much input is accepted."""

from msgspec import Struct

from slotlight.errors import InputError
from slotlight.results import Explain
from slotlight.text.words import Words, find_words


class Limits(Struct, frozen=True):
    characters: int = 4096
    tokens: int = 256
    explain_all_tokens: int = 64

    def words_of(self, text: str, explain: Explain = "top") -> Words:
        """The text's words. Raises InputError if it is past a limit, at the cost of finding them and no more."""
        if len(text) > self.characters:
            raise InputError(f"text: longer than the limit of {self.characters} characters")
        try:
            text.encode()
        except UnicodeEncodeError:
            raise InputError("text: not valid Unicode") from None
        words = find_words(text)
        if len(words.offsets) > self.tokens:
            raise InputError(f"text: longer than the limit of {self.tokens} tokens")
        if explain == "all" and len(words) > self.explain_all_tokens:
            raise InputError(f'text: longer than the limit of {self.explain_all_tokens} tokens for explain "all"')
        return words
