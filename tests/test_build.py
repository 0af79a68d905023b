"""The build compiles every module or none."""

import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

from tests.common import ROOT


@pytest.mark.parametrize(("extra", "compiled"), [("", 2), ('cdef extern from "absent.h":\n    pass\n', 0)])
def test_one_module_that_does_not_compile_leaves_none_compiled(extra, compiled):
    shutil.copy(ROOT / "setup.py", ".")
    Path("solver").mkdir()
    for name, declarations in (("first", ""), ("second", extra)):
        Path(f"solver/{name}.py").touch()
        Path(f"solver/{name}.pxd").write_text(declarations)
    Path("solver/__init__.py").touch()
    if not compiled:
        Path(f"solver/second{EXTENSION_SUFFIXES[0]}").touch()  # from an earlier build
    subprocess.run([sys.executable, "setup.py", "build_ext", "--inplace"], check=True, capture_output=True)
    built = [path.parts[0] for path in Path().rglob(f"*{EXTENSION_SUFFIXES[0]}")]
    assert sorted(built) == ["build"] * compiled + ["solver"] * compiled
