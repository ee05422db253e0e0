-- Each target's best proxy on the test part, and how WordNet relates the two. The paper classified these by
-- hand. Here they are close if at most 3 links join any two of their senses, and distant if their likeliest
-- senses are at least in one branch of the taxonomy.
WITH best AS (
    SELECT
        target_id, arg_max(mix_id, (round(reduction, 8), -mix_id)) AS proxy_id,
        max(reduction) AS reduction_percent
    FROM lx_mix_results
    WHERE mix_id > 0
    GROUP BY target_id
)
SELECT
    target.word AS target,
    proxy.word AS proxy,
    reduction_percent,
    CASE
        WHEN word_similarity(
            target.word, proxy.word, measure := 'path', pos := 'n', lexicon := $lexicon
        ) >= 1 / 4
            THEN 'Closely related in WordNet'
        WHEN target.branch = proxy.branch THEN 'Not closely related in WordNet'
        ELSE 'Not is-a related'
    END AS relation
FROM best
JOIN lx_targets AS target ON target.word_id = target_id
JOIN lx_candidates AS proxy ON proxy.word_id = proxy_id
ORDER BY target.word;
