"""Export, import, delete and forget. A question's backup stays when it is answered."""

from cogs.render.buttons import (
    Button,
    ConfirmDelete,
    ConfirmForget,
    ConfirmImport,
    cancel_button,
)
from cogs.render.markup import labelled
from cogs.render.message import File, PrivateMessage, embed, note
from engine.common.text import counted, join_present
from engine.usecases.server.backups import (
    Contents,
    Deleted,
    DeleteQuestion,
    Export,
    Imported,
    ImportQuestion,
)
from engine.usecases.server.forget import ForgetQuestion, Forgetting

_FILE_NAME = "weatherwright-backup.jsonl.gz"
_MAIN = "the server's main campaign"
_UNREADABLE = "It is damaged, and I cannot read it"


def exported(export: Export) -> PrivateMessage:
    lines = [
        f"{_contents(export.contents)}.",
        "It holds the future and every secret, so keep it from players. "
        "/campaign import restores it.",
    ]
    return PrivateMessage([embed("💾 Backup", lines)], files=_attached(export.data))


def ask_to_import(question: ImportQuestion) -> PrivateMessage:
    """The question, with the file attached so that Confirm works after a restart."""
    lines = [
        labelled("Now", _contents(question.present)),
        labelled("Backup", _contents(question.backup.contents)),
        "This cannot be undone. To keep the present campaign, "
        "/campaign export it first.",
    ]
    confirm = Button.of("Confirm", ConfirmImport(question.revision), "danger")
    return PrivateMessage(
        [embed(f"Replace {question.name or _MAIN}?", lines)],
        buttons=[[confirm, cancel_button(question.revision)]],
        files=_attached(question.backup.data),
    )


def imported(result: Imported) -> PrivateMessage:
    lines = [f"{_contents(result.contents)}."]
    advice = "Set them with /campaign announce, /campaign realtime and /party add."
    if result.from_another_server:
        lines.append(
            "It came from another server, so its channels, roles and real-time "
            f"schedule were dropped. {advice}"
        )
    elif result.lost_channels:
        lines.append(
            "Some of its channels are another campaign's, or closed to you, "
            f"so the settings that used them were dropped. {advice}"
        )
    return note("💾 Campaign restored", *lines)


def ask_to_delete(question: DeleteQuestion) -> PrivateMessage:
    lines = [f"{_contents(question.contents)}."]
    if question.contents:
        lines.append(_warning(question.backup))
    else:
        lines.append("So there is no backup. /weather undo may mend it instead.")

    revision = question.revision
    row = [Button.of("Confirm", ConfirmDelete(revision), "danger")]
    if question.can_erase_more:
        label = "Confirm, and erase its GMs"
        if question.name:
            label += " and channel claims"
        row.append(Button.of(label, ConfirmDelete(revision, everything=True), "danger"))
    return PrivateMessage(
        [embed(f"Delete {question.name or _MAIN}?", lines)],
        buttons=[[*row, cancel_button(revision)]],
        files=_attached(question.backup),
    )


def deleted(result: Deleted) -> PrivateMessage:
    if result.kept_claims:
        left = (
            "Only its name, GMs and channels are kept, on an empty campaign. "
            "/campaign claim with release gives the channels back."
        )
    elif result.kept_gms:
        left = "Only its GMs are kept, on an empty campaign."
    elif result.name:
        left = f"{result.name} is gone, and has given back any channels that it had."
    elif result.scrubbed:
        left = "Nothing of it is left with me. The next command starts a new one."
    else:
        left = "The next command starts a new one."
    lines = [left]
    if not result.scrubbed:
        lines.append(
            "Another program is reading my database, so traces are still on the "
            "host's disk. I will wipe them as soon as it stops."
        )
    return note("🗑️ Campaign deleted", *lines)


def ask_to_forget(question: ForgetQuestion) -> PrivateMessage:
    forgetting = question.forgetting
    lines = [
        f"That frees {_freed(forgetting)}. Today and the future stay as they are.",
        f"It also ends undo for earlier changes. {_warning(question.backup)}",
    ]
    title = f"Forget all before {forgetting.dates.long(forgetting.first_day)}?"
    action = ConfirmForget(question.revision, forgetting.first_day)
    row = [Button.of("Confirm", action, "danger"), cancel_button(question.revision)]
    return PrivateMessage(
        [embed(title, lines)], buttons=[row], files=_attached(question.backup)
    )


def forgotten(result: Forgetting) -> PrivateMessage:
    return note(
        f"🗑️ History now begins on {result.dates.long(result.first_day)}",
        f"That freed {_freed(result)}.",
    )


def _freed(forgetting: Forgetting) -> str:
    days = counted(forgetting.stored_days, "stored day")
    if forgetting.uploads:
        return f"{days} and {counted(forgetting.uploads, 'unused upload')}"
    return days


def _warning(backup: bytes | None) -> str:
    if backup:
        return (
            "This cannot be undone. Save the attached backup if you may want it again."
        )
    return "This cannot be undone, and it is too large for me to attach a backup."


def _attached(backup: bytes | None) -> list[File]:
    return [File(_FILE_NAME, backup)] if backup else []


def _contents(contents: Contents | None) -> str:
    if not contents:
        return _UNREADABLE
    regions = counted(contents.regions, "region")
    days = counted(contents.stored_days, "stored day")
    until = contents.dates.moment(contents.played_until)
    return join_present(": ", contents.name, f"{regions} and {days}, up to {until}")
