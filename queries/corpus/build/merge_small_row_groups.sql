-- Lets the closing checkpoint merge a small corpus's rows with their neighbours, as it would by default.
-- Left apart, they would take a block of 256 KB in each table, however few they are.
RESET max_vacuum_tasks;
