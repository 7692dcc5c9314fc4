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
