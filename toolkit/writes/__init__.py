"""The write API, a module a subject. Each function takes the file's path, and changes all or nothing."""

from lexdb.writes.corpus import *  # noqa: F403
from lexdb.writes.corpus_counts import *  # noqa: F403
from lexdb.writes.corpus_parts import *  # noqa: F403
from lexdb.writes.file import *  # noqa: F403
from lexdb.writes.ic import *  # noqa: F403
from lexdb.writes.lm import *  # noqa: F403
from lexdb.writes.subsets import *  # noqa: F403
from lexdb.writes.text import *  # noqa: F403
from lexdb.writes.wordnet import *  # noqa: F403
