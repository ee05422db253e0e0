-- Records a lexicon and gives its id: $lexicon_id if it takes the place of another, else the next.
INSERT INTO lx_lexicons BY NAME
SELECT
    coalesce($lexicon_id, max(lexicon_id) + 1, 1) AS lexicon_id,
    coalesce($lexicon_id, max(lexicon_id) + 1, 1) AS taxonomy_id,
    $name AS name, $source AS source, $checksum AS checksum, $settings AS settings, $licence AS licence,
    $label AS label, $language AS language, $version AS version, $identifier AS identifier,
    $attributes AS attributes
FROM lx_lexicons
RETURNING lexicon_id;
