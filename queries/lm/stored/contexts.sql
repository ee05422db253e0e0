-- The words before a predicted word as one number: 32 bits each, the nearer one lower, 0 for no word.
CREATE MACRO lx_lm_context(far_id, near_id) AS
    (coalesce(far_id + 2, 0)::BIGINT << 32) | coalesce(near_id + 2, 0);

-- The id of the word just before the predicted one; -2 if there is none.
CREATE MACRO lx_lm_near(context) AS ((context & 4294967295) - 2)::INTEGER;

-- The id of the word two before the predicted one; -2 if there is none.
CREATE MACRO lx_lm_far(context) AS ((context >> 32) - 2)::INTEGER;

-- The context of an n-gram, without its first word.
CREATE MACRO lx_lm_shorter(context, n) AS CASE WHEN n = 3 THEN context & 4294967295 ELSE 0 END;
