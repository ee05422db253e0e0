-- The percentage by which pruning raises perplexity at the places of lx_unpruned, if words follow the
-- unpruned model: exp(mean Kullback-Leibler divergence) - 1.
SELECT coalesce(100 * (exp(sum(exact * ln(exact / own)) / sum(exact)) - 1), 0)
FROM lx_lm_own_probabilities('lx_unpruned');
