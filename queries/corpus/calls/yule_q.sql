-- Yule's Q of two words.
SELECT yule_q($a, $b, corpus := $corpus);
