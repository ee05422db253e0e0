-- One row per other lexicon that uses this one's taxonomy.
SELECT lexicon_id FROM lx_lexicons WHERE taxonomy_id = $lexicon_id AND lexicon_id <> $lexicon_id;
