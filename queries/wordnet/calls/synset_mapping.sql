-- One row per synset of $source and its counterpart in $target.
FROM synset_mapping($source, $target);
