"""Full garbage collections wait for an idle moment."""

import gc

from game.hosting.collector import collect_if_due, full_collections_put_off


def full_collections():
    return gc.get_stats()[2]["collections"]


def test_a_full_collection_is_made_once_it_is_due_and_not_again():
    for _ in range(10):
        gc.collect(1)
    before = full_collections()
    collect_if_due()
    collect_if_due()
    assert full_collections() == before + 1


def test_only_full_collections_are_put_off_and_only_for_the_while():
    usual = gc.get_threshold()
    with full_collections_put_off():
        assert gc.get_threshold()[:2] == usual[:2] and gc.get_threshold()[2] > usual[2]
    assert gc.get_threshold() == usual
