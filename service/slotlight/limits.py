"""How much input is accepted."""

from msgspec import Struct


class Limits(Struct, frozen=True):
    characters: int = 4096
    tokens: int = 256
    explain_all_tokens: int = 64
