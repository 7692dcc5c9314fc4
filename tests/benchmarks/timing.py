from time import perf_counter


def best_of(work, runs=7, calls=1):
    """Seconds for one call, in the quickest run."""
    times = []
    for _ in range(runs):
        began = perf_counter()
        for _ in range(calls):
            work()
        times.append((perf_counter() - began) / calls)
    return min(times)
