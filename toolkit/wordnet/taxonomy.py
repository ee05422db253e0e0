"""Deriving a lexicon's taxonomy: links without cycles, depths and the closure."""

import logging
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, connected_components

from lexdb.core.writer import Writer
from lexdb.schema.errors import InputError

log = logging.getLogger(__name__)

MAX_DEPTH = 1_000
MAX_CLOSURE = 100_000_000
_CYCLES_NAMED = 5
_NODES_SAMPLED = 100


def derive_taxonomy(writer: Writer, lexicon_id: int) -> None:
    links = _without_cycles(writer, writer.arrow("wordnet/build/derive/parents", lexicon_id=lexicon_id))
    writer.append("lx_taxonomy", links)
    writer.run("wordnet/build/derive/inverse_links", lexicon_id=lexicon_id)
    depth = writer.value(
        "wordnet/build/derive/depths", lexicon_id=lexicon_id, max_depth=MAX_DEPTH, lx_parents=links
    )
    if depth > MAX_DEPTH:
        raise InputError(f"The taxonomy is over {MAX_DEPTH:,} levels deep. Check its parents, or split it.")
    if _closure_size(links) > MAX_CLOSURE:
        raise InputError(f"The taxonomy has over {MAX_CLOSURE:,} pairs of node and ancestor. Split it.")
    writer.run("wordnet/build/derive/closure", lexicon_id=lexicon_id)


def _graph(links: pa.Table) -> csr_array:
    children, parents = links["synset_id"].to_numpy(), links["parent_id"].to_numpy()
    size = max(children.max(), parents.max()) + 1
    return csr_array((np.ones(len(links)), (children, parents)), shape=(size, size))


def _closure_size(links: pa.Table) -> float:
    """An estimate from a sample of nodes, so that a closure too large to build is refused at once."""
    if not len(links):
        return 0
    graph, nodes = _graph(links), np.unique(links["synset_id"].to_numpy())
    sample = np.random.default_rng(0).choice(nodes, _NODES_SAMPLED)
    sizes = [len(breadth_first_order(graph, node, return_predecessors=False)) for node in sample]
    return len(nodes) * sum(sizes) / len(sizes)


def _without_cycles(writer: Writer, links: pa.Table) -> pa.Table:
    """The links, less one from each cycle."""
    if not len(links):
        return links
    children, parents = links["synset_id"].to_numpy(), links["parent_id"].to_numpy()
    _, component = connected_components(_graph(links), connection="strong")
    cyclic = component[children] == component[parents]
    closing = list(_closing_links(children, parents, cyclic))
    for link in closing[:_CYCLES_NAMED]:
        ends = [int(children[link]), int(parents[link])]
        names = [name for (name,) in writer.rows("wordnet/build/derive/names_of", synset_ids=ends)]
        log.warning(
            "Hypernym cycle: the measures will ignore the link from %s up to %s.", names[0], names[-1]
        )
    if len(closing) > _CYCLES_NAMED:
        log.warning("They will ignore %d more links that close cycles.", len(closing) - _CYCLES_NAMED)
    return links.take(np.delete(np.arange(len(links)), closing))


def _closing_links(
    children: NDArray[np.int32], parents: NDArray[np.int32], cyclic: NDArray[np.bool_]
) -> Iterator[int]:
    """The back edges of a depth-first walk down the cyclic links.

    The walk starts from nodes that also have a parent outside their cycle, so that all keep their root.
    """
    below = defaultdict(list)
    for link in np.flatnonzero(cyclic).tolist():
        below[int(parents[link])].append((link, int(children[link])))
    anchored = np.intersect1d(children[~cyclic], children[cyclic]).tolist()
    on_path: dict[int, bool] = {}
    for start in (node for node in [*anchored, *below] if node not in on_path):
        path, on_path[start] = [(start, iter(below[start]))], True
        while path:
            node, pending = path[-1]
            for link, child in pending:
                if child not in on_path:
                    path.append((child, iter(below[child])))
                    on_path[child] = True
                    break
                if on_path[child]:
                    yield link
            else:
                path.pop()
                on_path[node] = False
