-- What the file holds.
FROM contents;
