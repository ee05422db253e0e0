-- Makes lx_targets and lx_candidates from the training sample (Hoberman and Rosenfeld, section 3.2), and
-- returns the targets. Candidates are the nouns seen at least $min_count times. Targets are a random $targets
-- of those seen once or twice, and at least 50 times in lx_test_counts, or as often as still leaves that
-- many, down to 3.
CREATE OR REPLACE TEMP TABLE lx_study_nouns AS
WITH nouns AS (FROM lx_proxy_nouns($corpus_id, lx_lexicon_id($lexicon)))
FROM nouns JOIN lx_proxy_branches('nouns', lx_lexicon_id($lexicon)) USING (form);

CREATE OR REPLACE TEMP TABLE lx_candidates AS FROM lx_study_nouns WHERE count >= $min_count;

CREATE OR REPLACE TEMP TABLE lx_targets AS
WITH rare AS (
    SELECT noun.*, test.count AS test_count
    FROM lx_study_nouns AS noun JOIN lx_test_counts AS test USING (word_id)
    WHERE noun.count <= 2 AND test.count >= 3
),
threshold AS (SELECT least(50, list_min(max(test_count, $targets))) AS least_test_count FROM rare)
FROM rare, threshold WHERE test_count >= least_test_count ORDER BY lx_shuffled($seed, word) LIMIT $targets;

CREATE OR REPLACE TEMP TABLE lx_rankings (
    selector VARCHAR, target_id INTEGER, proxy_id INTEGER, rank INTEGER
);

SELECT
    word_id, word AS target, branch, count AS train_count, test_count, least_test_count,
    $min_count AS min_count,
    (SELECT count(*) FROM lx_candidates) AS candidates
FROM lx_targets
ORDER BY word;
