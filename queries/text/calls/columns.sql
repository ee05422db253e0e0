-- The columns of the table named $texts.
SELECT column_name, column_type FROM (DESCRIBE FROM query_table($texts));
