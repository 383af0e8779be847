"""A wasm build without SIMD, or not optimised for speed, stops."""

import os
import subprocess

import pytest

from steps import PACKAGE
from toolchain import ENV


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("-O3 -msimd128", None),
        ("-O3", "built with -msimd128"),
        ("-O3 -msimd128 -Oz", "built with -O3"),
        ("-msimd128", "built with -O3"),
    ],
)
def test_the_kernels_refuse_the_wrong_flags(flags, complaint):
    command = ["emcc", *flags.split(), "-fsyntax-only", "-x", "c", PACKAGE / "_kernels" / "vector.h"]
    done = subprocess.run(command, env=os.environ | ENV, capture_output=True, text=True)
    assert bool(done.returncode) == bool(complaint)
    assert (complaint or "") in done.stderr
