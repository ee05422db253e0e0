-- The first line, if any, on which the files disagree, as they do when one is cut at the end of a line:
-- (file, line, cause).
SELECT file, line, concat('synset ', synset, ' is missing from the data file, which may be cut short')
FROM lx_indexed
ANTI JOIN lx_data_lines USING (synset)
UNION ALL
SELECT file, line, concat('synset ', synset, ' is missing from the index file, which may be cut short')
FROM lx_data_lines
SEMI JOIN (FROM lx_new_senses WHERE sense_order IS NULL) USING (synset)
UNION ALL
SELECT max(file), max(line), concat('synset ', synset, ' is defined twice')
FROM lx_data_lines
GROUP BY synset
HAVING count(*) > 1
ORDER BY ALL
LIMIT 1;
