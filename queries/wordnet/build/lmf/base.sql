-- The name of the first lexicon with this WN-LMF id and version.
SELECT name
FROM lx_lexicons
WHERE coalesce(identifier, name) = $identifier AND version = $version
ORDER BY lexicon_id
LIMIT 1;
