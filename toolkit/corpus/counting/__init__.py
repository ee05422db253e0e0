"""Counting a corpus, in tasks that share nothing but a folder, and so run on threads or on a cluster.

1. `pieces` and `tokenizing`: texts are cut into pieces, and each is tokenised into forms of its own.
2. `job`: the forms and words of all pieces get one numbering, and the pieces are grouped into shards.
3. `ngrams` and `pairs`: each shard is counted, to Parquet.
4. `job`: the shards' counts are summed, a partition at a time, and put in the file.
"""
