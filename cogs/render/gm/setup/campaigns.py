"""A server's campaigns: who runs each, and where it plays."""

from cogs.render.buttons import (
    Button,
    ConfirmClaim,
    ConfirmNew,
    cancel_button,
    start_button,
)
from cogs.render.markup import (
    Markup,
    channel_mention,
    joined,
    labelled,
    role_mention,
    user_mention,
)
from cogs.render.message import PrivateMessage, embed, long_list, note
from engine.campaign.gms import Gms
from engine.store.rows.claims import Claim
from engine.usecases.server.claim_moves import Loss
from engine.usecases.server.separate_campaigns import (
    Claimed,
    ListedCampaign,
    Released,
    TakeOverQuestion,
)

_MOST_LISTED = 3  # of one campaign's claims or GMs, so that 25 campaigns fit a message


def gms_text(gms: Gms) -> Markup:
    return joined(*_mentions(gms), "anyone with Manage Server", between=", ")


def gms_message(gms: Gms) -> PrivateMessage:
    advice = "To name another, use /campaign gm with a member or a role."
    if gms:
        advice = (
            "Its notices, such as of hazards in real time, go only to those who are "
            "named. To get them, name yourself too."
        )
    return note("🎲 GMs", labelled("This campaign is run by", gms_text(gms)), advice)


def ask_to_start(question: TakeOverQuestion, gms: Gms) -> PrivateMessage:
    gm = gms.role or gms.members[0]
    action = ConfirmNew(question.scope, gm, bool(gms.role), question.name)
    return _ask_to_take_over(question, action)


def ask_to_claim(question: TakeOverQuestion) -> PrivateMessage:
    return _ask_to_take_over(question, ConfirmClaim(question.scope, question.name))


def _ask_to_take_over(
    question: TakeOverQuestion, action: ConfirmNew | ConfirmClaim
) -> PrivateMessage:
    lines = [
        f"The server's main campaign seems to be played in this {question.scope}. "
        f"From now on, commands here would be for {question.name}.",
        "The main campaign is kept, and goes on in any unclaimed channel.",
    ]
    title = f"Give this {question.scope} to {question.name}?"
    row = [Button.of("Confirm", action, "primary"), cancel_button(None)]
    return PrivateMessage([embed(title, lines)], [row])


def started(result: Claimed) -> PrivateMessage:
    lines = [*_where_it_plays(result), "It has its own calendar, weather and secrets."]
    text = embed(f"📚 {result.name} has begun", lines)
    return PrivateMessage([text], [[start_button()]])


def claimed(result: Claimed) -> PrivateMessage:
    return note(f"📚 {result.name}", *_where_it_plays(result))


def released(result: Released) -> PrivateMessage:
    given_back = joined("It has given back ", _claimed(result.claim), ".")
    return note(f"📚 {result.loss.name}", given_back, _what_is_left(result.loss))


def campaign_list(campaigns: list[ListedCampaign]) -> PrivateMessage:
    lines: list[str] = []
    for campaign in campaigns:
        claims: list[str] = _first_few([_claimed(claim) for claim in campaign.claims])
        if campaign.is_main:
            claims.append("any unclaimed channel" if campaigns[1:] else "any channel")
        where: str = joined(*claims, between=", ") or "no channel that you can view"
        if not campaign.has_a_channel:
            where = "no channel"
        who = joined(*_first_few(_mentions(campaign.gms)), between=", ")
        facts = joined(where, " · run by ", who or "those with Manage Server")
        lines.append(labelled(campaign.name, facts))
    if not all(campaign.has_a_channel for campaign in campaigns):
        lines.append(
            "/campaign claim gives a campaign a channel, and /campaign delete with its "
            "name ends it."
        )
    return PrivateMessage(long_list("📚 Campaigns", lines))


def _where_it_plays(result: Claimed) -> list[str | None]:
    inside = "threads" if result.claim.scope == "channel" else "channels"
    lines: list[str | None] = [
        labelled("Plays in", joined(_claimed(result.claim), f" and its {inside}")),
        labelled("GMs", gms_text(result.gms)),
    ]
    if not result.plays_here:
        lines.append("This channel is left out, as it has a claim of its own.")
    return lines + [_what_is_left(loss) for loss in result.losses]


def _what_is_left(loss: Loss) -> str | None:
    if loss.erased:
        return f"{loss.name} was empty and has no other channel, so it is erased."
    if not loss.has_a_channel:
        return (
            f"{loss.name} now has no channel, so its real time stops. "
            "It is kept, and /campaign claim gives it another."
        )
    if loss.was_using_it:
        return (
            f"A party or the posts of {loss.name} used that place. "
            "Move them with /party add or /campaign announce."
        )
    return None


def _claimed(claim: Claim) -> Markup:
    if claim.scope == "category":
        return joined("the category ", channel_mention(claim.channel))
    return channel_mention(claim.channel)


def _mentions(gms: Gms) -> list[str]:
    mentions: list[str] = [user_mention(member) for member in gms.members]
    if gms.role:
        mentions.insert(0, role_mention(gms.role))
    return mentions


def _first_few(items: list[str]) -> list[str]:
    if more := items[_MOST_LISTED:]:
        return [*items[:_MOST_LISTED], f"{len(more)} more"]
    return items
