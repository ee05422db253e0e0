"""The manual's examples run, in every client, and its reference pages are current."""

import importlib.util
import re
import shlex
import shutil
from pathlib import Path

import click
import duckdb
import duckdb_clients
import pandas as pd
import pytest
import sqlalchemy as sa

import lexdb
from lexdb.cli import main
from lexdb.loaders import nltk_data

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@pytest.fixture(scope="module")
def demo_path(build_once, wordnet_path):
    def make(path):
        shutil.copy(wordnet_path, path)
        lexdb.load_corpus(path, "nltk:reuters", name="news")
        lexdb.train_lm(path, name="news", method="kneser_ney")
        semcor = nltk_data.find("semcor") / "brown1" / "tagfiles" / "br-a0[12].xml"
        lexdb.train_tagger(path, senses=semcor, tagged=nltk_data.find("brown") / "ca0?")
        texts = ["Oil prices fall.", "Oil prices fell.", "A dog barks."]
        lexdb.save_table(path, "my_table", pd.DataFrame({"headline": texts}))
        lexdb.save_table(path, "my_pairs", pd.DataFrame({"a": texts, "b": texts[::-1]}))

    return build_once("demo", make)


@pytest.fixture(scope="module")
def folders(demo_path, tmp_path_factory):
    """folders(page) is a folder with the demo's file, as the page's Python examples leave it."""
    made = {}

    def folder_of(page):
        if page not in made:
            folder = tmp_path_factory.mktemp("page")
            (folder / "lexdb.duckdb").hardlink_to(demo_path)  # a write replaces the link, not the original
            with pytest.MonkeyPatch.context() as patch, lexdb.open(folder / "lexdb.duckdb") as db:
                patch.chdir(folder)
                names = {"lexdb": lexdb, "db": db}
                for code in blocks(page, "python"):
                    exec(compile(code, page.name, "exec"), names)
            made[page] = folder
        return made[page]

    return folder_of


@pages_with("python")
def test_python_examples_leave_a_file_that_opens(page, folders):
    with lexdb.open(folders(page) / "lexdb.duckdb") as db:
        assert "news" in db.info()["name"].tolist()


def statements(page):
    return [
        each.query.strip().rstrip(";")
        for code in blocks(page, "sql")
        for each in duckdb.extract_statements(code)
    ]


@pages_with("sql")
def test_sql_examples_agree_in_every_client(page, folders):
    path, queries = folders(page) / "lexdb.duckdb", statements(page)
    engine = sa.create_engine(f"duckdb:///{path}", connect_args={"read_only": True}, poolclass=sa.StaticPool)
    with engine.connect() as connection:
        frames = [
            pd.read_sql(query, connection)
            for query in queries
            if not query.startswith("CREATE") or not connection.exec_driver_sql(query)
        ]
    engine.dispose()
    assert all(len(frame) for frame in frames)
    script = "".join(f"{query}\n;\n" for query in queries)
    for version, attached in zip(duckdb_clients.VERSIONS * 2, [False, True, True, False], strict=True):
        results = duckdb_clients.run(version, path, script, attached=attached)
        assert [len(rows) for rows in results] == [len(frame) for frame in frames]
        for rows, frame in zip(results, frames, strict=True):
            for place, column in enumerate(zip(*(row.values() for row in rows), strict=True)):
                if frame.dtypes.iloc[place] == "float64":
                    expected = frame.iloc[:, place].sort_values().tolist()
                    found = pd.Series(column, dtype="float64").sort_values().tolist()
                    assert found == pytest.approx(expected, rel=1e-6, nan_ok=True)


@pages_with("sh")
def test_shell_examples_use_real_commands_and_options(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    for line in filter(None, (re.search(r"(?:^|\| |\d\w\w )lexdb (.*)", line) for line in lines)):
        words, command = shlex.split(line[1], comments=True), main
        while isinstance(command, click.Group):
            command = command.commands[words.pop(0)]
        known = {flag for option in command.params for flag in option.opts + option.secondary_opts}
        assert {word for word in words if re.match(r"--?[a-z]", word)} <= known, line[0]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_reference_pages_are_current():
    spec = importlib.util.spec_from_file_location("generate", ROOT / "docs" / "generate.py")
    generate = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(generate)
    for name, text in generate.pages().items():
        assert (ROOT / "docs" / name).read_text(encoding="utf-8") == text, "run `make docs`"
    assert all("lexdb " in each.command.help for each in generate.commands(click.Context(main))), (
        "give an example"
    )


def test_the_guide_lists_every_measure(wordnet):
    guide = "".join(
        (ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("measures.md", "relatedness.md")
    )
    assert [name for name in wordnet.measures()["measure"] if f"`{name}`" not in guide] == []


def test_the_demo_shows_each_query_with_its_rows(cli, demo_path):
    done = cli("demo", "--db", demo_path)
    assert done.exit_code == 0
    assert all(
        text in done.stdout for text in ("word_similarity(", "pecan", "top_pairs(", "germany", "coconut")
    )
