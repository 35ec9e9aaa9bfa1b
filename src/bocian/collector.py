"""Keeping Python's collector of cycles out of work that makes many objects and no cycles."""

import gc
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def paused(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """A half-built document would otherwise set off scans of every cache: a tenth of the time."""

    @wraps(function)
    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        if not gc.isenabled():
            return function(*args, **kwargs)
        gc.disable()
        try:
            return function(*args, **kwargs)
        finally:
            gc.enable()

    return call
