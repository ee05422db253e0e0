-- The rows of the table named $texts that are most like a query.
FROM nearest_texts(
    $query::VARCHAR, $texts, text_column := $column, k := $k, candidates := $candidates, lexicon := $lexicon
);
