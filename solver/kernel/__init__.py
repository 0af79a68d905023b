"""Exact deadwood, distance and outs, quickly: the typed face of the compiled searches."""

from functools import lru_cache
from threading import get_ident

from solver.cards import HAND_SIZE
from solver.hand_rules import HandRules
from solver.kernel import parts
from solver.kernel.base import Kernel, Prospect
from solver.kernel.big import BigKernel
from solver.kernel.small import SmallKernel

__all__ = ["COMPILED", "BigKernel", "Kernel", "Prospect", "SmallKernel", "kernel_for"]

COMPILED = not parts.__file__.endswith(".py")


@lru_cache(maxsize=256)
def _kernel(rules: HandRules, thread: int) -> Kernel:
    return SmallKernel(rules) if rules.size == HAND_SIZE else BigKernel(rules)


def kernel_for(rules: HandRules) -> Kernel:
    return _kernel(rules, get_ident())
