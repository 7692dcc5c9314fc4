import pytest

from defilade import BadInput, Command, load_scenario, simulate


def one_at_a_time(view):
    """Moves one unit, and commits when it is asked again."""
    commands = view.commands()
    return [commands[-1] if view.orders else commands[0]]


def test_house_rules_and_a_function_reach_a_dask_clusters_workers(duel):
    from distributed import Client, LocalCluster

    plain = load_scenario(duel)
    changed = load_scenario(duel, house_rules={"terrain": {"fort": {"durability": 500}}})
    duel.unlink()
    duel.with_name("ground.tmx").unlink()
    study = {"games": 6, "seed": 1, "players": {"red": lambda view: view.commands()[-1:], "blue": "random"}}
    # A scheduler listens for HTTP even with no dashboard, so that gets a loopback address too.
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": scheduler}
    with LocalCluster(n_workers=1, threads_per_worker=2, **local) as cluster, Client(cluster) as client:
        results = simulate(changed, executor=client.get_executor(), **study)
    assert results == simulate(changed, **study)
    assert results.units["x"].lost == 0 < simulate(plain, **study).units["x"].lost


def test_a_player_may_give_its_orders_one_at_a_time(duel):
    assert simulate(load_scenario(duel), 1, 1, {"blue": one_at_a_time}).games == 1


@pytest.mark.parametrize(
    ("players", "words"),
    [
        ({"blue": lambda view: [Command("move", "a", cell=(6, 2))]}, "for blue in round 1, gave the illegal"),
        ({"blue": lambda view: []}, "never finishes"),
        ({"blue": lambda view: view.commands()[:1]}, "never finishes"),
        ({"blue": lambda view: None}, "returned None"),
        ({"blue": lambda view: view.commands()[0]}, "has to return a list"),
        ({"blue": "hadr"}, 'Did you mean "hard"'),
        ({"bleu": "hard"}, 'no side "bleu"'),
    ],
)
def test_a_bad_player_is_named(duel, players, words):
    with pytest.raises(BadInput, match=words):
        simulate(load_scenario(duel), 1, 1, players)
