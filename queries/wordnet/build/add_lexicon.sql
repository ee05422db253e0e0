-- Records a lexicon, which starts with its own taxonomy.
INSERT INTO lx_lexicons BY NAME
SELECT
    $lexicon_id AS lexicon_id, $lexicon_id AS taxonomy_id, $name AS name, $source AS source,
    $checksum AS checksum, '{}' AS settings, $licence AS licence, $label AS label, $language AS language,
    $version AS version, $identifier AS identifier, $attributes AS attributes;
