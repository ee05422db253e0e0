"""Language models: estimating, tuning and exporting them. The arithmetic is in queries/lm."""
