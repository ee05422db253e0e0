-- The name of a relation; an error if it is none.
SELECT lx_relation($relation);
