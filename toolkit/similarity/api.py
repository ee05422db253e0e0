"""Word and synset similarity."""

from lexdb.similarity.evaluation import EvaluationQueries
from lexdb.similarity.explanation import ExplanationQueries
from lexdb.similarity.nearest import NearestQueries


class SimilarityQueries(EvaluationQueries, ExplanationQueries, NearestQueries):
    pass
