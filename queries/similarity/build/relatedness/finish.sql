-- Frees the working tables.
DROP TABLE lx_own;
DROP TABLE lx_pieces;
DROP TABLE lx_piece_words;
DROP TABLE lx_definition_words;
DROP TABLE lx_lemma_words;
DROP TABLE lx_links;
DROP TABLE lx_heads;
DROP TABLE lx_above;
DROP TABLE lx_kin;
DROP TABLE lx_contrasts;
DROP TABLE lx_descriptions;
DROP TABLE lx_meanings;
DROP TABLE lx_readings;
DROP TABLE lx_blends;
DROP TABLE lx_drafts;
DROP TABLE lx_kept;
