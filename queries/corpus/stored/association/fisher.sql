-- Fisher's exact test, two-sided: the probability, with the margins fixed, of a table no likelier than
-- the one seen. Such tables lie in two tails. One starts at the table seen; the start of the other is
-- found by bisection. Only the first terms of each tail matter, so the cost is about sqrt(E), not N.

-- The logarithm of the hypergeometric weight of the table that is `shift` steps from `cells`, a list
-- [a, b, c, d]. The pairing of the terms makes mirrored tables tie exactly.
CREATE MACRO lx_table_weight(cells, shift) AS -(
    (lgamma(cells[1] + shift + 1) + lgamma(cells[4] + shift + 1))
    + (lgamma(cells[2] - shift + 1) + lgamma(cells[3] - shift + 1))
);

-- The weight of a tail, as a multiple of the weight of its first table, for a tail in which `a` grows.
-- Each table is (b - k)(c - k) / ((a + k + 1)(d + k + 1)) times as likely as the one before.
CREATE MACRO lx_tail_weight(a, b, c, d) AS list_reduce(
    list_transform(
        range(least(b, c, 30 + 9 * sqrt(least(a, b, c, d)))::BIGINT - 1, -1, -1),
        lambda lx_k: (b - lx_k) * (c - lx_k) / ((a + lx_k + 1) * (d + lx_k + 1))
    ),
    lambda lx_rest, lx_ratio: 1 + lx_ratio * lx_rest,
    1e0
);

-- How many steps down from `cells`, where `a` is above chance, the last table lies that is likelier.
-- Each item is the cells and a stride, since in DuckDB 1.5 list_reduce misreads columns outside its list.
CREATE MACRO lx_likelier_steps(cells) AS list_reduce(
    list_transform(
        range(log2(least(cells[1], cells[4]) + 1)::INTEGER, -1, -1), lambda lx_bit: cells || [pow(2, lx_bit)]
    ),
    lambda lx_steps, lx_try: CASE
        WHEN lx_steps[1] + lx_try[5] > least(lx_try[1], lx_try[4]) THEN lx_steps
        WHEN lx_table_weight(lx_try, -lx_steps[1] - lx_try[5]) > lx_table_weight(lx_try, 0) + 1e-9
            THEN [lx_steps[1] + lx_try[5]]
        ELSE lx_steps
    END,
    [0e0]
)[1];

-- ln p for `cells`, where `a` is at or above chance and the other tail starts `down` steps below.
CREATE MACRO lx_two_tails(cells, down) AS
    lgamma(cells[1] + cells[2] + 1) + lgamma(cells[3] + cells[4] + 1)
    + lgamma(cells[1] + cells[3] + 1) + lgamma(cells[2] + cells[4] + 1)
    - lgamma(cells[1] + cells[2] + cells[3] + cells[4] + 1)
    + lx_table_weight(cells, 0)
    + ln(lx_tail_weight(cells[1], cells[2], cells[3], cells[4]) + CASE
        WHEN down > least(cells[1], cells[4]) THEN 0
        ELSE exp(lx_table_weight(cells, -down) - lx_table_weight(cells, 0))
            * lx_tail_weight(cells[2] + down, cells[1] - down, cells[4] - down, cells[3] + down)
    END);

-- The logarithm of the two-sided p-value, which still ranks pairs when p itself is too small for a double.
CREATE MACRO lx_fisher_log_p(a, b, c, d) AS CASE WHEN a::DOUBLE + b + c + d > 0 THEN list_transform(
    -- Swapping the columns leaves p as it is, and puts `a` above chance. One-item lists name values.
    [CASE WHEN a::DOUBLE * d >= b::DOUBLE * c THEN [a, least(b, c), greatest(b, c), d]
        ELSE [least(b, c), a, d, greatest(b, c)] END::DOUBLE[]],
    lambda lx_cells: list_transform(
        [lx_likelier_steps(lx_cells) + 1], lambda lx_down: least(0, lx_two_tails(lx_cells, lx_down))
    )[1]
)[1] END;
