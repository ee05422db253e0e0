"""One generated taxonomy with multiple inheritance, written in each format that lexdb reads."""

import random

_PREFIXES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
}
_VOCABULARIES = {
    "skos": ("skos:Concept", "skos:prefLabel", "skos:broader"),
    "owl": ("owl:Class", "rdfs:label", "rdfs:subClassOf"),
}
_IRI = "http://purl.obolibrary.org/obo/T_"


def generate(size):
    """The parents of each term, which are earlier terms. A fifth have two."""
    rng = random.Random(1)
    return [[]] + [
        sorted({rng.randrange(n) for _ in range(1 + (rng.random() < 0.2))}) for n in range(1, size)
    ]


def texts(parents):
    """Each file's name and text. Term n has the id T:n and the label `term n`."""
    terms = list(enumerate(parents))
    yield (
        "terms.obo",
        "format-version: 1.2\n"
        + "".join(
            f"\n[Term]\nid: T:{n}\nname: term {n}\n" + "".join(f"is_a: T:{up} ! term {up}\n" for up in above)
            for n, above in terms
        ),
    )
    for name, (kind, label, link) in _VOCABULARIES.items():
        yield (
            f"{name}.ttl",
            "".join(f"@prefix {key}: <{iri}> .\n" for key, iri in _PREFIXES.items())
            + "".join(
                f'<{_IRI}{n}> a {kind}; {label} "term {n}"@en'
                + "".join(f"; {link} <{_IRI}{up}>" for up in above)
                + " .\n"
                for n, above in terms
            ),
        )
        body = "".join(
            f'<{kind} rdf:about="{_IRI}{n}"><{label} xml:lang="en">term {n}</{label}>'
            + "".join(f'<{link} rdf:resource="{_IRI}{up}"/>' for up in above)
            + f"</{kind}>\n"
            for n, above in terms
        )
        spaces = " ".join(f'xmlns:{key}="{iri}"' for key, iri in _PREFIXES.items())
        yield f"{name}.rdf", f"<rdf:RDF {spaces}>\n{body}</rdf:RDF>\n"
    paths = []  # for each term, one through each parent
    for n, above in terms:
        paths.append([f"{paths[up][0]} > term {n}" for up in above] or [f"term {n}"])
    yield "paths.txt", "".join(f"T:{n} - {path}\n" for n, some in enumerate(paths) for path in some)
    yield (
        "table.csv",
        "Caption,Key,Under\n"
        + "".join(f"term {n},T:{n},{';'.join(f'T:{up}' for up in above)}\n" for n, above in terms),
    )
