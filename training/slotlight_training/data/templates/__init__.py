"""Sentence templates, which several products have in place of examples, and how examples are drawn from them."""
