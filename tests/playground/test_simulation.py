"""The simulated server, from one run to the next."""

from playground.simulation import open_playground


async def test_a_separate_campaign_keeps_its_channel_in_the_next_run(tmp_path):
    async with open_playground(tmp_path / "p.db", furnished=True) as playground:
        await playground.gm.slash(
            playground.channels["reach"], "campaign new", name="R"
        )
    async with open_playground(tmp_path / "p.db", furnished=True) as playground:
        claimed = playground.bot.app.claims.in_server(playground.guild.id)
        assert list(claimed) == [playground.channels["reach"].id]
