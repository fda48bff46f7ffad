"""Whether this installation runs the compiled engine."""

from typing import Final

from dragontable._engine import state

COMPILED: Final = not state.__file__.endswith((".py", ".pyc"))

SLOW_BUILD_NOTICE: Final = (
    "This is the slow build: the engine was not compiled. Everything works, only slower. "
    "For full speed, get a C compiler and Python's headers, and install again."
)
