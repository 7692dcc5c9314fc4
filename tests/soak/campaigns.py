"""Random campaigns, bundled and endless: `python -m tests.soak.campaigns [-n CAMPAIGNS] [--seed FIRST]`.

Every choice is random, in battles and between them, and each interlude goes on from a save.
A failure names its seed.
"""

from argparse import ArgumentParser
from contextlib import suppress
from itertools import count
from random import Random

from game.api.testing.checks import check_end
from game.board.grid import Grid
from game.campaign import interlude, progress
from game.campaign.endless import begin_endless
from game.campaign.file import read_campaign
from game.campaign.save import campaign_lines, decode_campaign
from game.campaign.view import campaign_view
from game.engine.decisions import Refusal
from game.files.locate import bundled_campaigns
from game.plugin.registry import rule_set, rule_set_names
from game.simulate.run import play_out
from game.simulate.workers import cores, in_parallel
from tests.soak.memory import held

MOST_BATTLES = 5  # after which one that goes on is left


def begun(seed):
    """Every other one is endless."""
    names, paths = rule_set_names(), list(bundled_campaigns().values())
    if seed % 2:
        grid = Random(seed).choice([Grid.SQUARE, Grid.ODD_ROWS])
        return begin_endless(rule_set(names[seed // 2 % len(names)]), grid, {}, seed)
    return progress.begin(read_campaign(paths[seed // 2 % len(paths)]).plan, seed=seed)


def after_random_choices(campaign, random):
    side = campaign.plan.side
    campaign = interlude.pick_battle(campaign, side, random.choice(campaign.interlude.offers))
    for _ in range(random.randrange(12)):
        view = campaign_view(campaign, side)
        if view.can_undo and random.random() < 0.15:
            campaign = interlude.take_back(campaign, side)
        elif open_options := [one for one in view.options if not one.why_not]:
            with suppress(Refusal):  # such as for disbanding the last unit
                campaign = interlude.choose(campaign, side, random.choice(open_options).key)
    for awaited in progress.awaited(campaign := progress.with_computers_ready(campaign)):
        campaign = interlude.make_ready(campaign, awaited)
    return campaign


def play(seed):
    """Returns the battles fought, whether it ended, and on every tenth seed the memory still held."""
    random = Random(seed)
    try:
        campaign = begun(seed)
        for battles in count():
            data = campaign_lines(campaign)
            campaign = decode_campaign(data).campaign
            assert campaign_lines(campaign) == data
            if campaign.is_over or battles == MOST_BATTLES:
                assert bool(campaign_view(campaign, campaign.plan.side).summary) == campaign.is_over
                return battles, campaign.is_over, None if seed % 10 else held()
            campaign = after_random_choices(campaign, random)
            made = progress.next_scenario(campaign)
            battle = play_out(
                made, dict.fromkeys(made.setup.side_ids, "random"), progress.battle_seed(campaign)
            )
            check_end(battle)
            campaign = progress.after_battle(campaign, battle)
    except Exception as error:
        error.add_note(f"To reproduce it: --seed {seed} -n 1")
        raise


if __name__ == "__main__":
    from tests.soak.campaigns import play  # by a name that workers can import

    parser = ArgumentParser()
    parser.add_argument("-n", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    battles, ended, kept = zip(
        *in_parallel(play, range(args.seed, args.seed + args.n), args.jobs), strict=True
    )
    print(f"{args.n} campaigns of {sum(battles)} battles, of which {sum(ended)} reached an ending")
    print(f"Thousands of blocks held after every tenth: {list(filter(None, kept))}")
