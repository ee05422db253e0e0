-- The letter for a part of speech, given as a letter, a word or a Penn or Universal tag; NULL if it is none.
CREATE MACRO lx_pos_letter(lx_pos) AS CASE
    WHEN lower(lx_pos) IN ('n', 'noun', 'propn', 'nn', 'nns', 'nnp', 'nnps') THEN 'n'
    WHEN lower(lx_pos) IN ('v', 'verb', 'aux', 'vb', 'vbd', 'vbg', 'vbn', 'vbp', 'vbz') THEN 'v'
    WHEN lower(lx_pos) IN ('a', 's', 'adj', 'adjective', 'jj', 'jjr', 'jjs') THEN 'a'
    WHEN lower(lx_pos) IN ('r', 'adv', 'adverb', 'rb', 'rbr', 'rbs') THEN 'r'
    WHEN lx_pos IN ('c', 'p', 't', 'x', 'u') THEN lx_pos
END;

-- The letter for a part of speech that a caller gave; NULL stays NULL, and anything unknown is an error.
CREATE MACRO lx_wanted_pos(lx_pos) AS CASE WHEN lx_pos IS NOT NULL THEN coalesce(
    lx_pos_letter(lx_pos::VARCHAR), lx_unknown('part of speech', lx_pos::VARCHAR, ['n', 'v', 'a', 'r'])::VARCHAR
) END;

-- Whether a part of speech asks for adjective satellites alone.
CREATE MACRO lx_wants_satellites(lx_pos) AS coalesce(lower(lx_pos::VARCHAR) = 's', false);
