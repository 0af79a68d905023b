"""Compiles the modules that have a .pxd beside them. Without a C compiler they run as plain Python."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # C types come from the .pxd, and by inference from there
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}

extensions = cythonize(
    [
        Extension(
            ".".join(pxd.with_suffix("").parts),
            [pxd.with_suffix(".py").as_posix()],
            extra_compile_args=[] if os.name == "nt" else ["-O3", "-g0", "-fno-math-errno"],
        )
        for package in ("solver", "advisor")
        for pxd in sorted(Path(package).rglob("*.pxd"))
        if pxd.stem != "bits"  # its .pxd is all inline
    ],
    build_dir="build",
    compiler_directives=DIRECTIVES,
)
for extension in extensions:
    extension.optional = True  # cythonize does not carry this over

setup(ext_modules=extensions)
