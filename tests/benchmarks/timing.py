from time import perf_counter


def best_of(work, runs=7, calls=1, clock=perf_counter):
    """Seconds for one call, in the quickest run."""
    times = []
    for _ in range(runs):
        began = clock()
        for _ in range(calls):
            work()
        times.append((clock() - began) / calls)
    return min(times)


def by_turns(works, turns, runs=1, calls=1, clock=perf_counter):
    """The best time of each. They alternate, so that a busy spell on the machine slows them alike."""
    times = [[best_of(work, runs, calls, clock) for work in works] for _ in range(turns)]
    return [min(column) for column in zip(*times, strict=True)]
