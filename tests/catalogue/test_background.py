from threading import Event

from trainer.catalogue.background import Ahead


def test_the_latest_job_goes_first_and_the_earlier_one_is_still_finished():
    ahead, done, begun, added = Ahead(), [], Event(), Event()

    def earlier():
        begun.set()
        yield added.wait()
        yield done.append("earlier")

    ahead.add(earlier())
    begun.wait()
    ahead.add(done.append(step) for step in ("latest 1", "latest 2"))
    added.set()
    ahead.wait()
    assert done == ["latest 1", "latest 2", "earlier"]

    ahead.add(done.append(step) for step in ["after a rest"])
    ahead.wait()
    assert done[-1] == "after a rest"
