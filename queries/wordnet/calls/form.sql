-- The form that $word finds in $lexicon_id, if any.
WITH typed AS (SELECT $word::VARCHAR AS lx_text, $lexicon_id::INTEGER AS lx_lexicon_id)
SELECT form FROM lx_forms_found('typed') JOIN lx_forms ON form_id = lx_form_id AND rank = 1;
