-- The rows of lx_pairs, which the caller has parsed.
SELECT position, a, b, parse_a, parse_b FROM lx_pairs;
