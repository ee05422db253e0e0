-- Each column of the table named $texts, and whether it holds text.
SELECT column_name, column_type = 'VARCHAR' FROM (DESCRIBE FROM query_table($texts));
