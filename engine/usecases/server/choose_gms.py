"""Showing and choosing a campaign's GMs."""

from engine.campaign.gms import Gms
from engine.common import limits
from engine.common.errors import Refusal
from engine.usecases.caller import Caller
from engine.usecases.decorators import gm_change
from engine.usecases.request import Request


@gm_change
def choose_gms(
    request: Request,
    *,
    role: int | None = None,
    member: int | None = None,
    clear: bool = False,
) -> Gms:
    """Add a role or a member; or clear those that are given, or else all of them."""
    if not (role or member or clear):
        return request.gms

    caller = request.caller
    caller.require_power_to_choose_gms("Choosing the GMs")
    if clear:
        request.gms = _without(request.gms, role, member)
        if not (request.gms or caller.manager):
            raise Refusal(
                "That would shut you out, and leave no GM. Add another first."
            )
    else:
        check_gm_role(caller, role)
        request.gms = _with(request.gms, role, member)
    request.save_if_changed("a change of GMs")
    return request.gms


def check_gm_role(caller: Caller, role: int | None) -> None:
    if role == caller.guild:  # the @everyone role has its server's id
        raise Refusal(
            "That would make everyone a GM, and leave no secrets. "
            "Choose a narrower role."
        )


def _with(gms: Gms, role: int | None, member: int | None) -> Gms:
    members = gms.members
    if member and member not in members:
        members += (member,)
    if len(members) > limits.NAMED_GMS:
        raise Refusal(
            f"A campaign can name {limits.NAMED_GMS} GMs. For more, choose a role."
        )
    return Gms(role or gms.role, members)


def _without(gms: Gms, role: int | None, member: int | None) -> Gms:
    if not (role or member):
        return Gms()
    if role and role != gms.role:
        raise Refusal("That is not the GM role. /campaign gm shows the GMs.")
    if member and member not in gms.members:
        raise Refusal("That member is not a GM by name. /campaign gm shows the GMs.")
    members = tuple(each for each in gms.members if each != member)
    return Gms(None if role else gms.role, members)
