-- The letter for a part of speech; an error if it is none.
SELECT lx_wanted_pos($pos);
