"""Scoring a model against labelled examples."""
