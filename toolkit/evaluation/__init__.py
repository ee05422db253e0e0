"""Comparing scores with people's ratings. These modules load pandas, so import them when they are needed."""
