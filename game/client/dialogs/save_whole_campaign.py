"""Saving the finished campaign that a server has sent."""

from game.campaign.save import campaign_lines, decode_campaign, new_campaign_path
from game.campaign.sharing import campaign_to_share
from game.client.shell.app import App
from game.errors import BadInput
from game.files.base.disk import write_atomically


def save_whole_campaign(app: App, text: str) -> None:
    """Write it among the user's campaigns, with no path that the server has named. Raises BadInput."""
    try:
        campaign = campaign_to_share(decode_campaign(text.encode()).campaign)
    except BadInput as error:
        raise BadInput(f"The server's copy of the campaign cannot be used. {error.cause}") from None
    write_atomically(path := new_campaign_path(campaign.plan.title), campaign_lines(campaign))
    app.show_toast(f'Saved as "{path.stem}", under Campaigns in the menu.', good=True)
