"""Export, import and delete."""

from cogs.render.buttons import CANCEL, Button, ConfirmDelete, ConfirmImport
from cogs.render.markup import labelled
from cogs.render.message import File, PrivateMessage, embed, note
from engine.common.text import counted
from engine.usecases.backups import (
    Contents,
    DeleteQuestion,
    Export,
    Imported,
    ImportQuestion,
)

_FILE_NAME = "weatherwright-backup.jsonl.gz"


def exported(export: Export) -> PrivateMessage:
    lines = [
        f"{_contents(export.contents)}.",
        "It holds the future and every secret, so keep it from players. "
        "/campaign import restores it.",
    ]
    return PrivateMessage(
        [embed("💾 Backup", lines)], files=[File(_FILE_NAME, export.data)]
    )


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
        [embed("Replace this server's campaign?", lines)],
        buttons=[[confirm, CANCEL]],
        files=[File(_FILE_NAME, question.backup.data)],
    )


def imported(result: Imported) -> PrivateMessage:
    lines = [f"{_contents(result.contents)}."]
    if result.from_another_server:
        lines.append(
            "It came from another server, so its channels, roles and real-time "
            "schedule were dropped. Set them with /campaign announce, "
            "/campaign realtime and /party add."
        )
    return note("💾 Campaign restored", *lines)


def ask_to_delete(question: DeleteQuestion) -> PrivateMessage:
    if question.backup:
        advice = "Save the attached backup if you may want it again."
        files = [File(_FILE_NAME, question.backup)]
    else:
        advice = "It is too large for me to attach a backup."
        files = []
    lines = [f"{_contents(question.contents)}.", f"This cannot be undone. {advice}"]
    confirm = Button.of("Confirm", ConfirmDelete(question.revision), "danger")
    return PrivateMessage(
        [embed("Delete this server's campaign?", lines)],
        buttons=[[confirm, CANCEL]],
        files=files,
    )


def deleted() -> PrivateMessage:
    return note(
        "🗑️ Campaign deleted",
        "Nothing of it is left with me. The next command starts a new one.",
    )


def _contents(contents: Contents) -> str:
    regions = counted(contents.regions, "region")
    days = counted(contents.stored_days, "stored day")
    return f"{regions} and {days}, up to {contents.dates.moment(contents.played_until)}"
