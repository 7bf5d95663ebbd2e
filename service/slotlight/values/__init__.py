"""Finds numbers, amounts, times and addresses, and gives their values. A phrase is read whole, or not at all."""

from slotlight.values.finder import Finder, Found

__all__ = ["Finder", "Found"]
