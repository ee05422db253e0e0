"""Writing a model as an ARPA file, which KenLM, SRILM and speech decoders read."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from lexdb.lm.estimate import Model
from lexdb.lm.workspace import Workspace
from lexdb.queries import Session

THRESHOLD = 0.0003


@dataclass(frozen=True)
class ArpaSummary:
    """How many n-grams a file lists, and by what percentage pruning raised perplexity after rare nouns."""

    unigrams: int
    bigrams: int
    trigrams: int
    loss_percent: float


def prune(space: Workspace, model: Model, threshold: float = THRESHOLD) -> None:
    """Make a workspace's combined model a plain back-off one."""
    space.run("lm/build/combined/prune", model_id=model.model_id, threshold=threshold)
    space.run("lm/build/unmix", model_id=model.model_id)


def prune_and_measure(space: Workspace, model: Model, threshold: float) -> float:
    """Prune, and return the loss as a percentage."""
    space.run("lm/build/combined/before_pruning", model_id=model.model_id)
    prune(space, model, threshold)
    return float(space.value("lm/build/combined/pruning_loss", model_id=model.model_id))


def write_arpa(session: Session, model: Model, path: Path, scratch: Path, loss: float) -> ArpaSummary:
    """Write a back-off model. The sections go to `scratch` first, since the header gives their sizes."""
    sections = {n: scratch / f"{n}-grams" for n in range(1, model.order + 1)}
    sizes = {
        n: session.value(
            "lm/calls/arpa_section", model=model.name, model_id=model.model_id, n=n, file=str(file)
        )
        for n, file in sections.items()
    }
    with path.open("wb") as target:
        target.write(("\\data\\\n" + "".join(f"ngram {n}={size}\n" for n, size in sizes.items())).encode())
        for n, file in sections.items():
            target.write(f"\n\\{n}-grams:\n".encode())
            with file.open("rb") as lines:
                shutil.copyfileobj(lines, target, 1 << 20)
        target.write(b"\n\\end\\\n")
    return ArpaSummary(sizes[1], sizes.get(2, 0), sizes.get(3, 0), loss)
