"""The tables of the first release."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = None


def _table(name: str, comment: str, *columns: sa.Column[Any]) -> None:
    op.create_table(name, *columns, comment=comment)


def _column(name: str, kind: Any, comment: str, *, null: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=null, comment=comment)


# fmt: off
def upgrade() -> None:
    op.execute("COMMENT ON TABLE lx_revision IS 'One row: the revision that the tables are at.'")
    op.execute("COMMENT ON COLUMN lx_revision.version_num IS 'The Alembic revision.'")
    _table(
        "lx_stored", "One row per view or macro that lexdb installed.",
        _column("name", sa.String, "Its name."),
        _column("kind", sa.String, "VIEW, MACRO or MACRO TABLE."),
        _column("checksum", sa.String, "SHA-256 of its definition and comments."),
    )
    _table(
        "lx_lexicons", "One row per lexicon. The lowest id is the default.",
        _column("lexicon_id", sa.Integer, "Its id."),
        _column("name", sa.String, "What users call it."),
        _column("source", sa.String, "Where it was loaded from."),
        _column("checksum", sa.String, "SHA-256 of the source; NULL if it was derived.", null=True),
        _column("settings", sa.String, "The options it was loaded with, as JSON."),
        _column("licence", sa.String, "The terms of the source, if known.", null=True),
        _column("label", sa.String, "Its full title."),
        _column("language", sa.String, "Its language, as the source codes it."),
        _column("version", sa.String, "Its version, if the source says.", null=True),
        _column("identifier", sa.String, "Its WN-LMF id, if it has one.", null=True),
        _column("taxonomy_id", sa.Integer, "The lexicon whose relations it uses: itself, unless it borrows."),
        _column("attributes", sa.String, "The source's other WN-LMF attributes, as JSON.", null=True),
    )
    _table(
        "lx_synsets", "One row per synset. Each lexicon has one unbroken range of ids.",
        _column("synset_id", sa.Integer, "Its id."),
        _column("lexicon_id", sa.Integer, "Its lexicon."),
        _column("name", sa.String, "Its name, such as dog.n.01, unique in the lexicon."),
        _column("pos", sa.String, "n, v, a or r; WN-LMF also allows c, p, t, x and u."),
        _column("satellite", sa.Boolean, "Whether it is an adjective satellite."),
        _column("definition", sa.String, "Its first definition.", null=True),
        _column("node_id", sa.Integer, "What stands for it in the taxonomy: itself unless borrowed, NULL if unlinked.", null=True),
        _column("identifier", sa.String, "Its id in the source, such as 02084071-n."),
        _column("byte_offset", sa.Integer, "Its offset in Princeton's data files.", null=True),
        _column("ili", sa.String, "Its id in the Collaborative Interlingual Index.", null=True),
        _column("lexfile", sa.String, "Its lexicographer file, such as noun.animal.", null=True),
        _column("attributes", sa.String, "The source's other WN-LMF attributes, as JSON.", null=True),
    )
    _table(
        "lx_ilis", "One row per ILI id of a synset. lx_synsets.ili is the first; merged synsets have more.",
        _column("synset_id", sa.Integer, "The synset."),
        _column("ili", sa.String, "An id in the Collaborative Interlingual Index."),
    )
    _table(
        "lx_senses", "One row per lemma of a synset, in the order of the synsets and their members.",
        _column("sense_id", sa.Integer, "Its id."),
        _column("lexicon_id", sa.Integer, "Its lexicon."),
        _column("synset_id", sa.Integer, "Its synset."),
        _column("lemma", sa.String, "The lemma as the source writes it."),
        _column("word", sa.String, "lx_word_key(lemma)."),
        _column("pos", sa.String, "The synset's part of speech."),
        _column("sense_number", sa.Integer, "The synset's place among the senses of the word, from 1."),
        _column("member_number", sa.Integer, "The lemma's place in the synset, from 1."),
        _column("sense_key", sa.String, "Its Princeton sense key.", null=True),
        _column("tag_count", sa.BigInteger, "How often it was tagged, according to the source."),
        _column("adjposition", sa.String, "Where the adjective may stand: a, p or ip.", null=True),
        _column("identifier", sa.String, "Its id in the source."),
        _column("entry_id", sa.Integer, "Its WN-LMF entry.", null=True),
        _column("attributes", sa.String, "The source's other WN-LMF attributes, as JSON.", null=True),
    )
    _table(
        "lx_synset_relations", "One row per link between two synsets, in the source's order.",
        _column("source_id", sa.Integer, "The synset that has the link."),
        _column("relation", sa.String, "WN-LMF's name for it, such as hypernym."),
        _column("target_id", sa.Integer, "The synset it points at."),
        _column("inferred", sa.Boolean, "Whether it only mirrors a taxonomy link that the source gives one way."),
        _column("attributes", sa.String, "The source's other WN-LMF attributes, as JSON.", null=True),
    )
    _table(
        "lx_sense_relations", "One row per link that the source states between two senses.",
        _column("source_id", sa.Integer, "The sense that has the link."),
        _column("relation", sa.String, "WN-LMF's name for it, such as antonym."),
        _column("target_id", sa.Integer, "The sense it points at."),
        _column("attributes", sa.String, "The source's other WN-LMF attributes, as JSON.", null=True),
    )
    _table(
        "lx_sense_synset_relations", "One row per link that the source states from a sense to a synset.",
        _column("source_id", sa.Integer, "The sense that has the link."),
        _column("relation", sa.String, "WN-LMF's name for it, such as exemplifies."),
        _column("target_id", sa.Integer, "The synset it points at."),
        _column("attributes", sa.String, "The source's other WN-LMF attributes, as JSON.", null=True),
    )
    _table(
        "lx_examples", "One row per example of a synset or of one of its senses.",
        _column("synset_id", sa.Integer, "The synset."),
        _column("position", sa.Integer, "Its place among the synset's examples, from 1."),
        _column("sense_id", sa.Integer, "The sense, if it is for only one.", null=True),
        _column("example", sa.String, "Its text."),
        _column("attributes", sa.String, "The source's other WN-LMF attributes, as JSON.", null=True),
    )
    _table(
        "lx_frames", "One row per verb frame of a lexicon.",
        _column("frame_id", sa.Integer, "Its id."),
        _column("lexicon_id", sa.Integer, "Its lexicon."),
        _column("identifier", sa.String, "Its number or id in the source.", null=True),
        _column("frame", sa.String, "Its text, such as 'Somebody ----s something'."),
    )
    _table(
        "lx_sense_frames", "One row per frame that a sense fits.",
        _column("sense_id", sa.Integer, "The sense."),
        _column("frame_id", sa.Integer, "The frame."),
    )
    _table(
        "lx_exceptions", "One row per irregular form and base form that the source lists.",
        _column("lexicon_id", sa.Integer, "The lexicon."),
        _column("pos", sa.String, "n, v, a or r; WN-LMF also allows c, p, t, x and u."),
        _column("form", sa.String, "The word key of the irregular form."),
        _column("base", sa.String, "The word key of its base, which the lexicon may lack."),
    )
    _table(
        "lx_synset_names", "One row per name that finds a synset: its own, and word.pos.NN for each of its lemmas.",
        _column("lexicon_id", sa.Integer, "The lexicon."),
        _column("name", sa.String, "The name, as a word key."),
        _column("synset_id", sa.Integer, "The synset."),
    )
    _table(
        "lx_taxonomy", "One row per hypernym or instance link that the measures follow. It has no cycles.",
        _column("synset_id", sa.Integer, "The child."),
        _column("parent_id", sa.Integer, "The parent, of the same part of speech."),
    )
    _table(
        "lx_closure", "One row per node of a taxonomy and ancestor, the node itself included.",
        _column("synset_id", sa.Integer, "The node."),
        _column("ancestor_id", sa.Integer, "The ancestor."),
        _column("distance", sa.SmallInteger, "The fewest links up to it."),
    )
    _table(
        "lx_depths", "One row per node of a taxonomy.",
        _column("synset_id", sa.Integer, "The node."),
        _column("min_depth", sa.SmallInteger, "The links on its shortest path to a root; 0 for a root."),
        _column("max_depth", sa.SmallInteger, "The links on its longest path to a root."),
    )
    _table(
        "lx_forms", "One row per surface form, part of speech and base form, so that morphology is one join.",
        _column("lexicon_id", sa.Integer, "The lexicon."),
        _column("form", sa.String, "The word key of a lemma or of an inflection."),
        _column("pos", sa.String, "n, v, a or r; WN-LMF also allows c, p, t, x and u."),
        _column("base", sa.String, "The word key of the lemma."),
        _column("tag_count", sa.BigInteger, "The tag counts of the base's senses, summed."),
        _column("rank", sa.Integer, "The reading's place among all those of the form; 1 is the likeliest."),
    )
    _table(
        "lx_word_senses", "One row per surface form and synset that it can mean, in the order of the forms.",
        _column("lexicon_id", sa.Integer, "The lexicon."),
        _column("form", sa.String, "The word key of a surface form."),
        _column("pos", sa.String, "n, v, a or r; WN-LMF also allows c, p, t, x and u."),
        _column("synset_id", sa.Integer, "A synset of one of its base forms."),
        _column("node_id", sa.Integer, "The synset's node in the taxonomy.", null=True),
        _column("is_lemma", sa.Boolean, "Whether the form is itself a lemma in this part of speech."),
        _column("rank", sa.Integer, "The synset's place among those of the form and part of speech, from 1."),
        _column("tag_count", sa.BigInteger, "The largest count among the synset's lemmas that match."),
        _column("probability", sa.Double, "tag_count + 1, over its sum for the form and part of speech."),
    )
    _table(
        "lx_function_words", "One row per English function word.",
        _column("word", sa.String, "The word, in lower case."),
    )
    _table(
        "lx_nouns", "One row per form, function words aside, whose noun tag count is its largest.",
        _column("lexicon_id", sa.Integer, "The lexicon."),
        _column("form", sa.String, "Its word key."),
    )
    _table(
        "lx_count_sets", "One row per named set of sense frequencies.",
        _column("counts_id", sa.Integer, "Its id."),
        _column("lexicon_id", sa.Integer, "The lexicon whose senses it counts."),
        _column("name", sa.String, "What users call it."),
        _column("source", sa.String, "Where it was loaded from."),
        _column("checksum", sa.String, "SHA-256 of the source; NULL if it was derived.", null=True),
        _column("settings", sa.String, "The options it was loaded with, as JSON."),
        _column("licence", sa.String, "The terms of the source, if known.", null=True),
    )
    _table(
        "lx_sense_counts", "One row per sense that a set of frequencies counts.",
        _column("counts_id", sa.Integer, "The set."),
        _column("sense_id", sa.Integer, "The sense."),
        _column("count", sa.BigInteger, "How often it occurs."),
    )
    _table(
        "lx_counted_senses", "The rows of lx_word_senses again for each set of frequencies, with that set's counts.",
        _column("counts_id", sa.Integer, "The set."),
        _column("form", sa.String, "The word key of a surface form."),
        _column("pos", sa.String, "n, v, a or r; WN-LMF also allows c, p, t, x and u."),
        _column("synset_id", sa.Integer, "A synset of one of its base forms."),
        _column("node_id", sa.Integer, "The synset's node in the taxonomy.", null=True),
        _column("is_lemma", sa.Boolean, "Whether the form is itself a lemma in this part of speech."),
        _column("rank", sa.Integer, "The synset's place among those of the form and part of speech, from 1."),
        _column("tag_count", sa.BigInteger, "The largest count among the synset's lemmas that match."),
        _column("probability", sa.Double, "tag_count + 1, over its sum for the form and part of speech."),
    )
    _table(
        "lx_entries", "One row per lexical entry of a WN-LMF source.",
        _column("entry_id", sa.Integer, "Its id."),
        _column("lexicon_id", sa.Integer, "Its lexicon."),
        _column("identifier", sa.String, "Its id in the source."),
        _column("pos", sa.String, "Its part of speech as the source gives it, s included."),
        _column("attributes", sa.String, "The source's other WN-LMF attributes, as JSON.", null=True),
    )
    _table(
        "lx_written_forms", "One row per written form of an entry.",
        _column("entry_id", sa.Integer, "The entry."),
        _column("form_number", sa.Integer, "0 for the lemma, then 1, 2... for the other forms."),
        _column("form", sa.String, "How it is written."),
        _column("attributes", sa.String, "The source's other WN-LMF attributes, as JSON.", null=True),
    )
    _table(
        "lx_form_notes", "One row per pronunciation or tag of a written form.",
        _column("entry_id", sa.Integer, "The entry."),
        _column("position", sa.Integer, "Its place among the entry's notes, from 1."),
        _column("form_number", sa.Integer, "The form, numbered as in lx_written_forms."),
        _column("kind", sa.String, "Pronunciation or Tag."),
        _column("text", sa.String, "Its text."),
        _column("attributes", sa.String, "The source's other WN-LMF attributes, as JSON.", null=True),
    )
    _table(
        "lx_definitions", "One row per definition in a source that can give a synset several.",
        _column("synset_id", sa.Integer, "The synset."),
        _column("position", sa.Integer, "Its place among the synset's definitions, from 1."),
        _column("kind", sa.String, "Definition or ILIDefinition."),
        _column("definition", sa.String, "Its text."),
        _column("attributes", sa.String, "The source's other WN-LMF attributes, as JSON.", null=True),
    )
    _table(
        "lx_tallies", "One row per Count of a sense. lx_senses.tag_count is their sum.",
        _column("sense_id", sa.Integer, "The sense."),
        _column("position", sa.Integer, "Its place among the sense's counts, from 1."),
        _column("count", sa.BigInteger, "The count."),
        _column("attributes", sa.String, "The source's other WN-LMF attributes, as JSON.", null=True),
    )
    _table(
        "lx_ic_models", "One row per model of information content. A taxonomy's lowest id is its default.",
        _column("model_id", sa.Integer, "Its id."),
        _column("lexicon_id", sa.Integer, "The lexicon that owns the taxonomy."),
        _column("name", sa.String, "What users call it."),
        _column("source", sa.String, "Where it was loaded from."),
        _column("checksum", sa.String, "SHA-256 of the source; NULL if it was derived.", null=True),
        _column("settings", sa.String, "The options it was loaded with, as JSON."),
        _column("licence", sa.String, "The terms of the source, if known.", null=True),
        _column("built_in", sa.Boolean, "Whether every taxonomy has it."),
    )
    _table(
        "lx_ic", "One row per model and node of its taxonomy.",
        _column("model_id", sa.Integer, "The model."),
        _column("synset_id", sa.Integer, "The node."),
        _column("ic", sa.Double, "Its information content; NULL if its count is zero.", null=True),
        _column("count", sa.Double, "Its count with all below it; NULL in an intrinsic model.", null=True),
    )
    _table(
        "lx_terms", "One row per sense of a term.",
        _column("term_id", sa.Integer, "The node's own id for a term of one sense, else negative."),
        _column("node_id", sa.Integer, "The sense's node in the taxonomy."),
        _column("probability", sa.Double, "The sense's weight."),
        _column("lexicon_id", sa.Integer, "The lexicon that needs the term."),
    )
    _table(
        "lx_word_terms", "One row per surface form, part of speech and set of sense frequencies, in the order of the forms.",
        _column("lexicon_id", sa.Integer, "The lexicon."),
        _column("counts_id", sa.Integer, "The frequencies; NULL for the lexicon's own.", null=True),
        _column("form", sa.String, "The word key of the form."),
        _column("pos", sa.String, "n, v, a or r; WN-LMF also allows c, p, t, x and u."),
        _column("term_id", sa.Integer, "Its term."),
        _column("is_lemma", sa.Boolean, "Whether the form is a lemma, and not just an inflection."),
    )
    op.create_index("lx_word_terms_by_form", "lx_word_terms", ["form"])
    _table(
        "lx_profiles", "One row per model and term. The lists run in step: an item for each ancestor of its senses, top first.",
        _column("model_id", sa.Integer, "The model."),
        _column("term_id", sa.Integer, "The term."),
        _column("profile_id", sa.BigInteger, "Those two as one number, since DuckDB's indexes serve one column."),
        _column("lexicon_id", sa.Integer, "The lexicon that needs the term."),
        _column("height", sa.SmallInteger, "The links on the longest path in the term's part of speech."),
        _column("top_ic", sa.Double, "The greatest IC in that part of speech.", null=True),
        _column("signature", sa.BigInteger, "The bits of all its ancestors."),
        _column("ancestors", sa.ARRAY(sa.Integer), "The ancestor; negative for the virtual root of verbs."),
        _column("marks", sa.ARRAY(sa.SmallInteger), "The place of a bit that every term under it has."),
        _column("distances", sa.ARRAY(sa.SmallInteger), "The fewest links up to it from any of the senses."),
        _column("depths", sa.ARRAY(sa.SmallInteger), "The nodes on its longest path to a root."),
        _column("ics", sa.ARRAY(sa.Double), "Its IC. NaN stands for undefined, since max() passes that on."),
        _column("least_ics", sa.ARRAY(sa.Double), "The least IC of the senses under it."),
        _column("masses", sa.ARRAY(sa.Double), "The probability of the senses under it. NaN bars a shortcut."),
        _column("parents", sa.ARRAY(sa.Integer), "The place of its deepest parent; NULL for a root."),
        _column("rivals", sa.ARRAY(sa.SmallInteger), "Bits for the senses' other ancestors at its depth."),
    )
    op.create_index("lx_profiles_by_id", "lx_profiles", ["profile_id"])
    _table(
        "lx_corpora", "One row per corpus.",
        _column("corpus_id", sa.Integer, "Rises with each load; the lowest is the default."),
        _column("name", sa.String, "What users call it."),
        _column("source", sa.String, "Where it was loaded from."),
        _column("checksum", sa.String, "SHA-256 of the source; NULL if it was derived.", null=True),
        _column("settings", sa.String, "The options it was loaded with, as JSON."),
        _column("licence", sa.String, "The terms of the source, if known.", null=True),
        _column("tokenized", sa.Boolean, "Whether a line is a sentence and spaces alone divide its words."),
        _column("fold_case", sa.Boolean, "Whether its words were put in lower case."),
        _column("punctuation", sa.Boolean, "Whether punctuation marks count as words."),
        _column("lemmatize", sa.Boolean, "Whether its words were replaced by their lemmas."),
        _column("phrases", sa.Boolean, "Whether multi-word lemmas were joined with underscores."),
        _column("ngram_order", sa.Integer, "The length of its longest n-grams."),
        _column("documents", sa.BigInteger, "How many documents; NULL for ready-made counts.", null=True),
        _column("sentences", sa.BigInteger, "How many sentences; NULL for ready-made counts.", null=True),
        _column("tokens", sa.BigInteger, "How many running words, without <s> and </s>."),
        _column("types", sa.BigInteger, "How many distinct words, without <s> and </s>."),
    )
    _table(
        "lx_corpus_files", "One row per file that was read into a corpus, so that none is added twice.",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("name", sa.String, "Its name, without folders."),
        _column("checksum", sa.String, "SHA-256 of its content."),
    )
    _table(
        "lx_corpus_lemmas", "One row per word that a lemmatised corpus replaces, as the lexicon then stood.",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("form", sa.String, "An inflected word, in lower case."),
        _column("lemma", sa.String, "What stands for it."),
    )
    _table(
        "lx_corpus_phrases", "One row per phrase that a corpus joins into one word, as the lexicon then stood.",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("phrase", sa.String, "Two to five words, in lower case, with underscores between."),
    )
    _table(
        "lx_documents", "One row per document that has any words.",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("document_id", sa.Integer, "Its place in the corpus, from 0, with no gaps."),
        _column("name", sa.String, "Its file, and its place there if the file holds several."),
    )
    _table(
        "lx_words", "One row per distinct word of a corpus, and one each for <s> and </s>. Sorted by word.",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("word_id", sa.Integer, "0 is <s>, 1 is </s>, and words follow, most frequent first."),
        _column("word", sa.String, "The word."),
        _column("count", sa.BigInteger, "How often it occurs."),
        _column("sentences", sa.BigInteger, "How many sentences hold it; NULL for ready-made counts.", null=True),
        _column("documents", sa.BigInteger, "How many documents hold it; NULL for ready-made counts.", null=True),
    )
    _table(
        "lx_sentences", "One row per sentence, in order. None is empty.",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("sentence_id", sa.Integer, "Its place in the corpus, from 0, with no gaps."),
        _column("document_id", sa.Integer, "Its document."),
        _column("tokens", sa.ARRAY(sa.Integer), "The ids of its words, without <s> and </s>."),
    )
    _table(
        "lx_ngrams", "One row per distinct run of 2 to 5 words. Each sentence has one <s> and one </s>.",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("n", sa.SmallInteger, "How many words. Counts of single words are in lx_words."),
        _column("word1_id", sa.Integer, "The first word."),
        _column("word2_id", sa.Integer, "The second word."),
        _column("word3_id", sa.Integer, "The third word, if any.", null=True),
        _column("word4_id", sa.Integer, "The fourth word, if any.", null=True),
        _column("word5_id", sa.Integer, "The fifth word, if any.", null=True),
        _column("count", sa.BigInteger, "How often it occurs."),
    )
    _table(
        "lx_word_pairs", "One row per two words that share a sentence; in bands of the first, sorted by the second.",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("word1_id", sa.Integer, "The word with the lower id."),
        _column("word2_id", sa.Integer, "The word with the higher id."),
        _column("count", sa.Integer, "How many sentences hold both, apart from those in lx_long_sentences."),
    )
    _table(
        "lx_long_sentences", "One row per distinct word of each sentence that has too many pairs to store. Usually empty.",
        _column("corpus_id", sa.Integer, "Its corpus."),
        _column("sentence_id", sa.Integer, "The sentence."),
        _column("word_id", sa.Integer, "A word that it holds."),
    )
    _table(
        "lx_features", "One row per word or contrast that can be a feature. Synsets are too, under their own ids.",
        _column("feature_id", sa.Integer, "Its id, which is negative."),
        _column("lexicon_id", sa.Integer, "The lexicon that it comes from."),
        _column("kind", sa.String, "word or contrast."),
        _column("label", sa.String, "The word, or the names of the two opposed synsets."),
    )
    _table(
        "lx_gloss_words", "One row per synset that borrows no node: the words that define it, as ids of lx_features.",
        _column("synset_id", sa.Integer, "The synset."),
        _column("lexicon_id", sa.Integer, "Its lexicon."),
        _column("words", sa.ARRAY(sa.Integer), "The base forms of its definition's content words, in order."),
        _column("lemmas", sa.ARRAY(sa.Integer), "Its lemmas."),
    )
    _table(
        "lx_word_vectors", "One row per word of a gloss: the words that most share glosses with it.",
        _column("word_id", sa.Integer, "The word."),
        _column("contexts", sa.ARRAY(sa.Integer), "The other words, itself among them."),
        _column("weights", sa.ARRAY(sa.SmallInteger), "Their weights; the length is 1000 x the word's rarity."),
    )
    _table(
        "lx_neighbours", "One row per link between two synsets, from each end, as lesk, vector and hso follow them.",
        _column("synset_id", sa.Integer, "One end."),
        _column("neighbour_id", sa.Integer, "The other end."),
        _column("direction", sa.String, "up, down or across; kin for a derivation."),
        _column("strong", sa.Boolean, "Whether it goes across, or joins a word to a compound that holds it."),
    )
    _table(
        "lx_portraits", "One row per portrait: the features of a synset, or a blend of those of a word's senses.",
        _column("portrait_id", sa.Integer, "The synset's id; negative for a blend."),
        _column("lexicon_id", sa.Integer, "Its lexicon."),
        _column("features", sa.ARRAY(sa.Integer), "The ids of its features."),
        _column("traits", sa.ARRAY(sa.Integer), "The weight, reach and pole of each, packed by lx_trait."),
        _column("square", sa.Double, "The sum of its squared weights."),
        _column("sieve", sa.LargeBinary, "512 bits, of which each feature sets one by its id."),
    )
    op.create_index("lx_portraits_by_id", "lx_portraits", ["portrait_id"])
    _table(
        "lx_portrait_features", "One row per feature of a portrait, in the order of the features, for searching.",
        _column("feature_id", sa.Integer, "The feature."),
        _column("portrait_id", sa.Integer, "The portrait."),
        _column("trait", sa.Integer, "Its weight, reach and pole, packed by lx_trait."),
    )
    _table(
        "lx_word_portraits", "One row per surface form and part of speech, in the order of the forms.",
        _column("lexicon_id", sa.Integer, "The lexicon."),
        _column("form", sa.String, "The word key of a surface form."),
        _column("pos", sa.String, "n, v, a or r; WN-LMF also allows c, p, t, x and u."),
        _column("form_id", sa.Integer, "The form's place in the lexicon's alphabetical order."),
        _column("portrait_id", sa.Integer, "The portrait of its senses."),
        _column("prominence", sa.Double, "1 for the form's commonest part of speech, less for the others."),
        _column("square", sa.Double, "The portrait's sum of squared weights."),
        _column("parts", sa.SmallInteger, "A bit for each of the form's parts of speech."),
        _column("is_lemma", sa.Boolean, "Whether the form is a lemma in this part of speech."),
        _column("is_any_lemma", sa.Boolean, "Whether the form is a lemma in any part of speech."),
    )
    op.create_index("lx_word_portraits_by_form", "lx_word_portraits", ["form"])
    _table(
        "lx_lm_models", "One row per language model.",
        _column("model_id", sa.Integer, "Rises with each model; the lowest is the default."),
        _column("corpus_id", sa.Integer, "Its training text."),
        _column("name", sa.String, "What users call it."),
        _column("source", sa.String, "Where it was loaded from."),
        _column("checksum", sa.String, "SHA-256 of the source; NULL if it was derived.", null=True),
        _column("settings", sa.String, "The options it was loaded with, as JSON."),
        _column("licence", sa.String, "The terms of the source, if known.", null=True),
        _column("method", sa.String, "How it was estimated."),
        _column("ngram_order", sa.Integer, "The length of its longest n-grams."),
        _column("unknown_id", sa.Integer, "The id of <unk>: -1, unless the corpus has that word."),
    )
    _table(
        "lx_lm_ngrams", "One row per n-gram whose probability a model lists.",
        _column("model_id", sa.Integer, "Its model."),
        _column("n", sa.SmallInteger, "How many words."),
        _column("context", sa.BigInteger, "All its words but the last, packed by lx_lm_context."),
        _column("word_id", sa.Integer, "Its last word."),
        _column("probability", sa.Double, "p(word | context)."),
    )
    _table(
        "lx_lm_contexts", "One row per context of a listed bigram or trigram.",
        _column("model_id", sa.Integer, "Its model."),
        _column("n", sa.SmallInteger, "The length of the n-grams that it begins."),
        _column("context", sa.BigInteger, "Its words, packed by lx_lm_context."),
        _column("backoff", sa.Double, "An unlisted word gets this times its probability in the shorter context."),
    )
    _table(
        "lx_lm_nouns", "One row per rare noun of a combined model, with four weights that sum to 1.",
        _column("model_id", sa.Integer, "Its model."),
        _column("word_id", sa.Integer, "The noun."),
        _column("pool_id", sa.Integer, "Its pool in lx_lm_followers: -1 for base forms, -2 for inflected ones."),
        _column("own_weight", sa.Double, "The weight of its own n-grams."),
        _column("pool_weight", sa.Double, "The weight of its pool."),
        _column("proxy_weight", sa.Double, "The weight of its proxies together."),
        _column("skip_weight", sa.Double, "The weight of the prediction from the word before it."),
    )
    _table(
        "lx_lm_proxies", "One row per rare noun of a combined model and proxy of that noun.",
        _column("model_id", sa.Integer, "Its model."),
        _column("word_id", sa.Integer, "The noun."),
        _column("proxy_id", sa.Integer, "The proxy."),
        _column("share", sa.Double, "Its part of the noun's proxy weight."),
    )
    _table(
        "lx_lm_followers", "One row per proxy or pool of a combined model and word that follows it.",
        _column("model_id", sa.Integer, "Its model."),
        _column("source_id", sa.Integer, "The proxy's word id, or the pool's id."),
        _column("word_id", sa.Integer, "The word that follows."),
        _column("probability", sa.Double, "Unsmoothed p(word | source)."),
    )
    _table(
        "lx_lm_skips", "One row per pair of words that a combined trigram model saw with one noun between them.",
        _column("model_id", sa.Integer, "Its model."),
        _column("far_id", sa.Integer, "The word before the noun."),
        _column("word_id", sa.Integer, "The word after it."),
        _column("probability", sa.Double, "Discounted p(word after | word before, some noun)."),
    )
    _table(
        "lx_lm_skip_contexts", "One row per word that a combined trigram model saw before a noun.",
        _column("model_id", sa.Integer, "Its model."),
        _column("far_id", sa.Integer, "The word."),
        _column("backoff", sa.Double, "The probability that discounting left over, which goes to the pool."),
    )
    _table(
        "lx_text_forms", "One row per word, or phrase of two or three words, that a lexicon or the word frequencies know.",
        _column("lexicon_id", sa.Integer, "The lexicon."),
        _column("form", sa.String, "Its tokens, joined by spaces."),
        _column("form_key", sa.BigInteger, "Its lx_text_phrase_key, which is quicker to scan than its text."),
        _column("term_id", sa.Integer, "Shared by the forms of one lemma, and unique across lexicons."),
        _column("kind", sa.String, "content, number, negation or function."),
        _column("commonness", sa.Double, "log10 of its uses per million words, at least 0."),
        _column("concrete", sa.Double, "The probability that it names a physical thing or a place."),
        _column("adverb", sa.Double, "The probability that it is an adverb."),
    )
    _table(
        "lx_text_links", "One row per pair of terms that a lexicon relates, with their strongest relation.",
        _column("lexicon_id", sa.Integer, "The lexicon."),
        _column("term1_id", sa.Integer, "The lower term id."),
        _column("term2_id", sa.Integer, "The higher term id."),
        _column("relation", sa.String, "synonym, derivation, similar, hypernym, gloss or antonym."),
        _column("evidence", sa.Double, "From 0 to 1: how usual the related senses are."),
    )
    _table(
        "lx_text_frequencies", "One row per lexicon whose text forms took their commonness from outside data.",
        _column("lexicon_id", sa.Integer, "The lexicon."),
        _column("source", sa.String, "The data and its version."),
        _column("licence", sa.String, "Its terms."),
    )
    _table(
        "lx_text_weights", "One row: the weights of text_similarity. `lexdb fit-sentences` replaces them.",
        _column("commonness", sa.Double, "Added to a word's log weight, times its commonness squared."),
        _column("concrete", sa.Double, "Added to the log weight of a physical thing or a place."),
        _column("adverb", sa.Double, "Added to the log weight of an adverb."),
        _column("number", sa.Double, "Added to the log weight of a number."),
        _column("negation", sa.Double, "Added to the log weight of a negation."),
        _column("synonym", sa.Double, "The worth of a shared synset."),
        _column("derivation", sa.Double, "The worth of a derivation or pertainym link."),
        _column("similarity", sa.Double, "The worth of a similar, also, attribute or verb group link."),
        _column("hypernym", sa.Double, "The worth of a hypernym link."),
        _column("gloss", sa.Double, "The worth of one word's being in the other's definition."),
        _column("spelling", sa.Double, "The worth of like spelling."),
        _column("containment", sa.Double, "The worth of one word's being part of the other."),
        _column("magnitude", sa.Double, "The worth of two numbers' being close."),
        _column("exponent", sa.Double, "The log of the power to which the overlap is raised."),
        _column("information", sa.Double, "Added to that, times the log of the weight that the texts share."),
        _column("negation_clash", sa.Double, "Added to the log score when only one text is negated."),
        _column("number_clash", sa.Double, "Added to the log score when each text has a number of its own."),
        _column("antonym_clash", sa.Double, "Added to the log score, times the evidence for antonyms."),
    )
    _table(
        "lx_bearings", "One row per node of a taxonomy: where it stands among the landmarks.",
        _column("node_id", sa.Integer, "The node."),
        _column("signature", sa.BigInteger, "The bits of all its ancestors, itself included."),
        _column("branch", sa.Integer, "Its branch, if it is in just one.", null=True),
        _column("ladder", sa.BigInteger, "The links up to each of its landmarks."),
    )
    _table(
        "lx_landmarks", "One row per model and landmark, except those below a greater or undefined IC.",
        _column("model_id", sa.Integer, "The model."),
        _column("signature", sa.BigInteger, "The bits of all its ancestors, itself included."),
        _column("bit", sa.BigInteger, "Its own bit."),
        _column("depth", sa.SmallInteger, "The nodes on its longest path to a root."),
        _column("ic", sa.Double, "Its IC; NaN if that is undefined."),
        _column("height", sa.SmallInteger, "The links on the longest path in its part of speech."),
        _column("top_ic", sa.Double, "The greatest IC in that part of speech.", null=True),
    )
