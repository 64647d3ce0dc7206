from threading import Event

from trainer.catalogue.background import Worker


def test_the_latest_job_goes_first_and_the_earlier_one_is_still_finished():
    worker, done, begun, added = Worker(), [], Event(), Event()

    def earlier():
        begun.set()
        yield added.wait()
        yield done.append("earlier")

    worker.add(earlier())
    begun.wait()
    worker.add(done.append(step) for step in ("latest 1", "latest 2"))
    added.set()
    worker.wait()
    assert done == ["latest 1", "latest 2", "earlier"]

    worker.add(done.append(step) for step in ["after a rest"])
    worker.wait()
    assert done[-1] == "after a rest"
