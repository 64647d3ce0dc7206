import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from trainer.ui.runtime.server.run_queue import RunQueue


def test_no_more_run_at_once_than_there_are_lanes_and_a_failure_frees_its_lane():
    queue, in_pairs, running, seen = RunQueue(2, longest_turn=600), threading.Barrier(2), [], []

    @queue.turn()
    def run():
        running.append(True)
        seen.append(len(running))
        in_pairs.wait(60)
        running.pop()
        raise LookupError

    with ThreadPoolExecutor(8) as pool:
        for future in [pool.submit(run) for _ in range(8)]:
            with pytest.raises(LookupError):
                future.result()
    assert (len(seen), max(seen)) == (8, 2)


def test_a_run_that_is_stuck_does_not_stop_the_next():
    queue = RunQueue(1, longest_turn=0.01)
    with ThreadPoolExecutor() as pool, queue.turn():
        assert pool.submit(queue.turn()(lambda: "ran")).result(60) == "ran"
