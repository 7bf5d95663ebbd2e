"""Data readers, models, training and evaluation."""
