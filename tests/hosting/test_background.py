import threading

from game.hosting.background import in_the_background


def test_work_that_has_begun_cannot_be_cancelled():
    go_on = threading.Event()
    future = in_the_background(go_on.wait, 30)
    assert not future.cancel()
    go_on.set()
    assert future.result(30) is True
