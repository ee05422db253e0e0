-- Text as an XML id: other characters become underscores, and one goes before a digit that would start it.
CREATE MACRO lx_xml_id(lx_text) AS
    regexp_replace(regexp_replace(lx_text, '[^\pL\pM\p{Nd}_.:·-]', '_', 'g'), '^([^\pL_])', '_\1');
