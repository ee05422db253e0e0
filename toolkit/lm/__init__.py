"""Estimating, tuning and exporting language models. The arithmetic is in queries/lm."""
