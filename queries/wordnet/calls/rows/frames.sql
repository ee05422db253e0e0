-- The frames of each sense.
SELECT sense_id, frame
FROM lx_sense_frames
JOIN lx_frames USING (frame_id)
WHERE lexicon_id IN ($lexicon_id, $taxonomy_id)
ORDER BY sense_id, frame_id;
