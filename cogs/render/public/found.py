"""A player's search of their party's history."""

from cogs.render.matches import matches_embed
from cogs.render.public.message import PublicMessage
from engine.views.public.search import Found


def found_in_history(found: Found) -> PublicMessage:
    text = matches_embed(found, if_none="Only a GM can look ahead.")
    return PublicMessage([text])
