"""KenLM's estimator, for tests and benchmarks to compare with. Run this to build it in the user cache.

No package has the program, but the source of the `kenlm` module on PyPI includes it. Building needs cmake, a
C++ compiler and Boost, which comes from conda-forge if the system has none.
"""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from lexdb.loaders import conda

CACHED = conda.cache_folder() / "kenlm" / "lmplz"


def find():
    """The program on the PATH or in the cache, or None. A copy can outlive the libraries that it links to."""
    return next(filter(_starts, filter(None, map(shutil.which, ["lmplz", CACHED]))), None)


def _starts(program):
    usage = subprocess.run([program, "--help"], capture_output=True, text=True, check=False)
    return "Kneser-Ney" in usage.stdout + usage.stderr


def build():
    print("Building KenLM's lmplz. This happens once, and takes a minute or two.", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        _run(
            sys.executable,
            "-m",
            "pip",
            "download",
            "--no-deps",
            "--no-binary=kenlm",
            "kenlm==0.3.0",
            "-d",
            scratch,
        )
        with tarfile.open(Path(scratch, "kenlm-0.3.0.tar.gz")) as archive:
            archive.extractall(scratch, filter="data")
        source, folder = Path(scratch, "kenlm-0.3.0"), Path(scratch, "build")
        try:
            _run("cmake", "-S", source, "-B", folder)
        except subprocess.CalledProcessError:
            shutil.rmtree(folder)
            _run("cmake", "-S", source, "-B", folder, f"-DCMAKE_PREFIX_PATH={_conda_boost()}")
        _run("cmake", "--build", folder, "--target", "lmplz", "--parallel", "2")
        CACHED.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(folder / "bin" / "lmplz", CACHED.with_suffix(".part")).replace(CACHED)
    return CACHED


def _conda_boost():
    """Kept in the cache, since the program links to it. Later versions lack a library that KenLM asks for."""
    prefix = CACHED.parent / "boost"
    client = next(filter(None, map(shutil.which, conda.CLIENTS)), None)
    if client is None:
        sys.exit("lmplz needs Boost. Install it (Debian: libboost-all-dev), or install micromamba.")
    _run(
        client,
        "create",
        "-y",
        "--override-channels",
        "-c",
        "conda-forge",
        "-p",
        prefix,
        "libboost-devel=1.83",
    )
    return prefix


def _run(*command):
    subprocess.run(command, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


if __name__ == "__main__":
    try:
        print(find() or build())
    except subprocess.CalledProcessError as error:
        sys.exit(f"Could not build lmplz:\n{error.stdout[-2000:]}")
