"""Between the battles of a campaign: fees, wages, losses, and what credits buy."""

from game.plugin.campaign_support import CampaignSupport
from game.rules.mercenary.interlude.costs import cost_of_change
from game.rules.mercenary.interlude.homecoming import come_home
from game.rules.mercenary.interlude.joining import joined_force
from game.rules.mercenary.interlude.offers import note, options
from game.rules.mercenary.interlude.wages import set_out
from game.rules.mercenary.tables import MercenaryTables
from game.rules.mercenary.units import FieldedRoster

CAMPAIGN = CampaignSupport[FieldedRoster, MercenaryTables](
    funds_name="credits",
    come_home=come_home,
    options=options,
    set_out=set_out,
    note=note,
    cost_of_change=cost_of_change,
    joined_force=joined_force,
)
