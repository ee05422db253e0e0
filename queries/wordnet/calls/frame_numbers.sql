-- The number that its source gives each verb frame of a lexicon, else its place.
SELECT frame, coalesce(try_cast(identifier AS INTEGER), row_number() OVER (ORDER BY frame_id))
FROM lx_frames
WHERE lexicon_id = $lexicon_id;
