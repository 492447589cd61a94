"""Runs a batch's jobs in this process, for plegma_batch.py, where there is no fork."""

from __future__ import annotations

import contextlib
import ctypes
import os
import sys
import threading
import time
from collections.abc import Callable

CRASHED, TIMED_OUT = -1, -2
TICK = 0.016  # of the clock for CPU time
SECONDS_TO_GIVE_UP = 1.5
end_process = os._exit
lock = threading.Lock()


class TimeOut(BaseException):
    pass


class Clock:
    deadline: float | None = None
    has_rung = False


def ring() -> None:
    """Again and again, as a bare `except` may swallow it."""
    while True:
        time.sleep(TICK / 4)
        with lock:
            if Clock.deadline is None or time.process_time() < Clock.deadline:
                continue
            if time.process_time() > Clock.deadline + SECONDS_TO_GIVE_UP:
                end_process(1)
            Clock.has_rung = True
            for thread in set(sys._current_frames()) - others:
                raise_in(thread, ctypes.py_object(TimeOut))


def raise_in(thread: int, error: object) -> None:
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), error)


def run_to_its_end(job: Callable[[], None], milliseconds: int) -> int:
    """Returns 0, CRASHED or TIMED_OUT."""
    status = CRASHED
    Clock.has_rung = False
    while True:
        try:
            if Clock.deadline is None and not Clock.has_rung:
                Clock.deadline = time.process_time() + milliseconds / 1000 + TICK
                with contextlib.suppress(Exception, SystemExit):
                    job()
                    status = 0
            with lock:
                Clock.deadline = None
                raise_in(threading.get_ident(), None)
            return TIMED_OUT if Clock.has_rung else status
        except TimeOut:
            continue


def join_threads() -> None:
    for thread in threading.enumerate():
        if thread.ident not in others and thread is not threading.current_thread():
            thread.join()


def run_in_place(job: Callable[[], None], milliseconds: int) -> int:
    """Afterwards, undoes what programs usually change outside their own globals."""
    settings, modules, depth = dict(vars(sys)), set(sys.modules), sys.getrecursionlimit()
    status = run_to_its_end(job, milliseconds)
    for stream in (sys.stdin, sys.stdout):
        with contextlib.suppress(Exception):
            stream.close()
    vars(sys).update(settings)
    sys.setrecursionlimit(depth)
    for name in set(sys.modules) - modules:
        if (getattr(sys.modules[name], "__file__", None) or "").startswith(sys.path[0]):
            del sys.modules[name]
    return status


threading.Thread(target=ring, daemon=True).start()
others = {thread.ident for thread in threading.enumerate()} - {threading.get_ident()}
vars(os)["_exit"] = sys.exit
