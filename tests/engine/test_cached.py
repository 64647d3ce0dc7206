from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Barrier

from trainer.engine.cached import cached_property


@dataclass(frozen=True)
class Meeting:
    barrier: Barrier

    @cached_property
    def met(self):
        return [self.barrier.wait(timeout=10)]


def test_it_is_worked_out_once():
    meeting = Meeting(Barrier(1))
    assert meeting.met is meeting.met


def test_one_instance_does_not_wait_for_another():
    barrier = Barrier(2)
    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(lambda _: Meeting(barrier).met, range(2))) == [[0], [1]]


def test_threads_that_ask_at_once_get_the_same_answer():
    meeting = Meeting(Barrier(2))
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(lambda _: meeting.met, range(2))
    assert one is other
