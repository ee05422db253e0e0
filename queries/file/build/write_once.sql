-- Keeps DuckDB from rewriting what a load has just written, which takes time and leaves holes in the file.
-- A write that deletes much compacts the whole file instead.
SET checkpoint_threshold = '1 TB';
SET max_vacuum_tasks = 0;
