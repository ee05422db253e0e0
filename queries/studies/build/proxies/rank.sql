-- Puts into lx_rankings, under $name, each target's candidates in the order in which `proxies` lists them.
DELETE FROM lx_rankings WHERE selector = $name;

INSERT INTO lx_rankings
SELECT
    $name, target.word_id, proxy.word_id,
    row_number() OVER (
        PARTITION BY target.word_id ORDER BY rating.closeness DESC, proxy.count DESC, proxy.word
    )
FROM lx_proxy_scores(
    'lx_targets', 'lx_candidates', $corpus_id, $selector, $measure, $senses, $ic, $lexicon, $seed, $counts
) AS rating
JOIN lx_targets AS target ON target.word = rating.target
JOIN lx_candidates AS proxy ON proxy.word = rating.proxy;
