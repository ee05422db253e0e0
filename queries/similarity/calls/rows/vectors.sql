-- The features of each of the default measure's vectors.
SELECT vector_id, features, weights, proximities, polarities, square
FROM lx_default_vectors
WHERE vector_id BETWEEN $low AND $high
ORDER BY vector_id;
