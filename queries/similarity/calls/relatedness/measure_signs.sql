-- One row per measure, the default first: its name, and -1 if it is a distance or else 1.
SELECT measure, lx_closeness(measure, 1) FROM measures ORDER BY measure <> 'default', measure;
