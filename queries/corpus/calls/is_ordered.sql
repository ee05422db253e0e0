-- Whether the order of two words matters in a context.
SELECT lx_is_ordered($context);
