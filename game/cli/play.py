"""`defilade play`"""

from argparse import Namespace

from game.ai.players import HUMAN, player_names
from game.api.scenario import engine_scenario
from game.cli.campaigns import campaign_host_for
from game.cli.inputs import check_no_seed, players_named, scenario_named
from game.client.main.local_battle import battle_screen
from game.client.main.local_campaign import LocalCampaign
from game.client.main.window import open_window
from game.files.base.file_kind import CAMPAIGN_KINDS, kind_of
from game.files.locate import find
from game.files.saves.format import read_save
from game.hosting.host import Host, default_players
from game.plugin.ruleset import rules_of


def run(args: Namespace) -> None:
    path = find(args.file)
    if kind_of(path) in CAMPAIGN_KINDS:
        campaign = campaign_host_for(path, args.player, args.seed)
        open_window(lambda app: LocalCampaign(app, campaign).screen())
        return
    if kind_of(path) == "save":
        check_no_seed(args.seed, path)
        battle, saved = read_save(path)
        players = players_named(args.player, saved.players, [HUMAN, *player_names(rules_of(battle.setup))])
        host = Host(battle, saved.reseated(players), path)
    else:
        scenario = engine_scenario(scenario_named(args.file))
        allowed = [HUMAN, *player_names(rules_of(scenario.setup))]
        host = Host.begin(scenario, players_named(args.player, default_players(scenario), allowed), args.seed)
    open_window(lambda app: battle_screen(app, host))
