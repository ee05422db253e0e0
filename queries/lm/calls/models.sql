-- One row per language model.
FROM language_models;
