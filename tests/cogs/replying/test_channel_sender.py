"""Posting an announcement in a channel, when Discord makes that hard."""

import pytest


@pytest.fixture(autouse=True)
async def announcing(server):
    await server.gm("/campaign announce channel:weather")


def fail_posts(server, **error):
    """Make Discord answer the bot's next post, or several, with an error."""
    server.env.inject_error("POST", "/channels/*/messages", **error)


async def advance_twice_in_an_outage(server):
    """Queue two announcements, of which the first fails twice."""
    fail_posts(server, status=503, times=2)
    await server.gm("/weather advance 3d")
    await server.gm("/weather advance 2d")


async def test_a_failure_that_may_pass_is_retried_in_order(server):
    await advance_twice_in_an_outage(server)
    await server.wait(10)
    assert not server.posts(server.news)

    await server.wait(10)
    titles = [post.embeds[0].title for post in server.posts(server.news)]
    assert titles == ["⏳ 3 days later", "⏳ 2 days later"]


async def test_a_retry_has_the_same_nonce_so_that_discord_drops_a_double(server):
    await advance_twice_in_an_outage(server)
    await server.wait(10)
    await server.wait(10)

    first_try, second_try, third_try, next_post = [
        request.json["nonce"]
        for request in server.env.http_requests
        if request.path == f"/channels/{server.news.id}/messages"
    ]
    assert first_try == second_try == third_try
    assert next_post != third_try


async def leave_a_post_in_doubt(server):
    """Fail a post, and wait past the two minutes in which a retry would be safe."""
    fail_posts(server, status=503)
    await server.gm("/weather advance 1d")
    await server.wait(121)


async def test_a_post_in_doubt_is_not_repeated_after_two_minutes(server):
    await leave_a_post_in_doubt(server)
    assert not server.posts(server.news)


async def test_only_a_gm_is_told_of_a_post_in_doubt_and_only_once(server):
    await leave_a_post_in_doubt(server)
    assert "could not confirm" not in await server.player("/weather today")
    assert "could not confirm" in await server.gm("/weather today")
    assert "could not confirm" not in await server.gm("/weather today")


async def test_a_lost_permission_is_reported_at_once_and_not_retried(server):
    fail_posts(server, status=403, code=50013, message="Missing Permissions")
    said = await server.gm("/weather advance 1d")
    assert said.private
    assert "Missing Permissions" in said

    await server.wait(30)
    assert not server.posts(server.news)


async def test_a_deleted_message_or_role_or_channel_does_no_harm(server):
    role = server.guild.create_role("Gone")
    await server.gm("/campaign gm", role=role)
    await server.gm("/campaign announce channel:weather", ping=role)
    await server.gm("/weather advance 1d")

    [post] = server.posts(server.news)
    with server.env.time_context():
        await post.delete()
    server.env.backend.delete_role(server.guild.id, role.id)
    assert "could not withdraw" not in await server.gm("/weather undo")

    server.env.backend.delete_channel(server.news.id)
    await server.env.settle()
    assert "channel is gone" in await server.gm("/weather advance 1d")
    assert "16 May" in await server.today()


async def test_a_clock_that_steps_back_does_not_risk_a_double(server):
    fail_posts(server, status=503)
    await server.gm("/weather advance 3d")
    await server.wait(-600)
    await server.wait(610)  # by when Discord has forgotten the nonce
    assert not server.posts(server.news)
    assert "could not confirm" in await server.gm("/region list")
