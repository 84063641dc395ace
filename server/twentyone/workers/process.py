"""The coach's worker process: pickled jobs on standard input, their answers on standard output."""

import os
import pickle
import pkgutil
import queue
import signal
import sys
import threading
import traceback
from typing import Any

from twentyone.coach.threads import one_thread
from twentyone.refusal import Refused
from twentyone.store.codec import Unreadable

IDLE_SECONDS = 600


def main(niceness: int) -> None:
    # Ctrl-C reaches the whole process group. The server ends this process when it is ready to.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests: queue.SimpleQueue[tuple[str, tuple[Any, ...]]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    one_thread()
    if hasattr(os, "nice"):
        os.nice(niceness)
    while True:
        try:
            job, arguments = requests.get(timeout=IDLE_SECONDS)
        except queue.Empty:
            os._exit(0)
        answer: object
        try:
            answer = pkgutil.resolve_name(f"{__package__}.{job}")(*arguments)
        except Refused as refusal:
            answer = (refusal.code, str(refusal))
        except Unreadable as error:
            answer = error
        except Exception:
            answer = RuntimeError(f"The coach's {job} failed:\n{traceback.format_exc()}")
        pickle.dump(answer, sys.stdout.buffer)
        sys.stdout.buffer.flush()


def _listen(requests: queue.SimpleQueue[tuple[str, tuple[Any, ...]]]) -> None:
    """However the server ends, its end of the pipe closes, and so this process ends too."""
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
