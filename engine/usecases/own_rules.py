"""A GM's own rule set: downloading, uploading and resetting it."""

import asyncio
from dataclasses import dataclass

from engine.common.errors import Refusal
from engine.common.files.data_files import Document
from engine.effects.rules.rule_file import RuleFile, standard_rules_text
from engine.store.kept_files import KeptFile
from engine.usecases.app import App
from engine.usecases.decorators import gm_query
from engine.usecases.request import Request


@dataclass(frozen=True)
class Upload:
    """A file of tables or rules, which has been parsed but not yet checked."""

    text: str
    document: Document


@dataclass(frozen=True)
class RulesText:
    """The text of the rules in force."""

    name: str  # for its file
    text: str


@dataclass(frozen=True)
class RulesChanged:
    """The rules that are now in force."""

    game: str
    own: bool  # rather than standard ones
    rule_count: int
    to_show: int | None


@gm_query
def download_rules(request: Request) -> RulesText:
    state = request.state
    if state.own_rules:
        return RulesText("rules", request.archive.text(state.own_rules))
    return RulesText(state.rules, standard_rules_text(state.rules))


async def change_rules(
    app: App, request: Request, upload: Upload | None
) -> RulesChanged:
    """Put a file's rules in force; or, with none, the standard ones last chosen."""
    if upload is None:
        _reset(request)
    else:
        await app.compute(request.stored.guild, _take_up, request, upload)
    rules = await asyncio.to_thread(request.campaign.rule_file)
    await request.save("resetting the rules" if upload is None else "uploading rules")
    return RulesChanged(
        rules.game,
        own=upload is not None,
        rule_count=len(rules.all.rules),
        to_show=request.to_show,
    )


def _take_up(request: Request, upload: Upload) -> None:
    rules = RuleFile(upload.document)
    file = KeptFile.of(upload.text)
    request.keep_upload(file)
    request.campaign.use_own_rules(file.id, rules)


def _reset(request: Request) -> None:
    if not request.state.own_rules:
        raise Refusal(
            "The rules are already standard ones. "
            "To choose others, use /campaign setup rules."
        )
    request.campaign.change(own_rules=None)
