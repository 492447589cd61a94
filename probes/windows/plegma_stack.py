"""Runs a Python program on a thread with a large stack, as python.exe's own has 2 or 4 MB.

python -c THIS MEMORY_MB SOURCE [ARGUMENT...]
"""

# ruff: noqa: PTH100, PTH120, PTH123
from __future__ import annotations

import os
import sys
import threading

MOST_BYTES = 255 << 20  # that Python gives a thread on Windows
BYTES = min(int(sys.argv[1]) + 32 << 20, MOST_BYTES)
set_stack = threading.stack_size
endings: list[object] = [0]


def run() -> None:
    set_stack(0)
    vars(threading)["stack_size"] = lambda size=0: set_stack(min(size, MOST_BYTES))
    program = type(sys)("__main__")
    program.__file__ = path = os.path.abspath(sys.argv[0])
    sys.modules["plegma_stack"], sys.modules["__main__"] = sys.modules["__main__"], program
    sys.path[0] = os.path.dirname(path)
    try:
        with open(path, "rb") as source:
            exec(compile(source.read(), path, "exec", dont_inherit=True), vars(program))
    except SystemExit as end:
        endings.append(end.code)
    except BaseException as error:
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        endings.append(1)


del sys.argv[:2]
set_stack(BYTES)
thread = threading.Thread(target=run)
thread.start()
thread.join()
raise SystemExit(endings[-1])
