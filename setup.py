"""Compiles the modules that have a .pxd beside them. Unless all compile, all run as plain Python."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # C types come from the .pxd, and by inference from there
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}


class AllOrNone(build_ext):
    """A compiled module reaches into the others' C structures, so it cannot run beside a plain one."""

    def run(self) -> None:
        self.parallel = True  # an editable install forgets it when it is an option of setup()
        in_place = self.inplace
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            self.warn(f"Nothing is compiled, so the kernel will be slow: {error}")
            for place in (False, in_place):  # an earlier build may have left some in either
                self.inplace = place
                for extension in self.extensions:
                    Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []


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

setup(ext_modules=extensions, cmdclass={"build_ext": AllOrNone})
