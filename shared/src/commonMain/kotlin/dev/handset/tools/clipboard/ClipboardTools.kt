package dev.handset.tools.clipboard

import dev.handset.capability.Carried
import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.Need
import dev.handset.capability.RepeatableEffect
import dev.handset.capability.Tool
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolResult
import dev.handset.capability.Unmet
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.tool
import dev.handset.device.AccessPort
import dev.handset.device.ClipboardPort
import dev.handset.device.ShizukuPort
import dev.handset.policy.Risk
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Within
import dev.handset.tools.DATA_NOTICE
import dev.handset.tools.clipped
import dev.handset.tools.quoted
import dev.handset.tools.wholeCharacterAt
import dev.handset.words.words
import kotlinx.serialization.Serializable

fun clipboardTools(clipboard: ClipboardPort, shizuku: ShizukuPort, access: AccessPort): List<Tool> = listOf(
    // Android shows the clipboard to Handset itself only while it is in front.
    clipboardGet(clipboard, shizuku, access).mayNeeding { listOf(Need.Shizuku) },
    clipboardSet(clipboard, shizuku, access),
)

private const val CHARACTERS_PER_PAGE = 8_000

private data class Clip(val text: String, val path: String)

/** Null if there is no way to read it. */
private suspend fun ClipboardPort.read(shizuku: ShizukuPort): Clip? = when {
    isReadable() -> Clip(get().orEmpty(), "directly")
    shizuku.connect() -> Clip(getThroughShizuku().orEmpty(), "through Shizuku")
    else -> null
}

@Serializable
internal data class GetClipboard(@Doc("In characters.") @Within(0, 10_000_000) val offset: Int = 0)

private fun clipboardGet(clipboard: ClipboardPort, shizuku: ShizukuPort, access: AccessPort) = tool<GetClipboard>(
    name = "clipboard_get",
    group = Group.Clipboard,
    risk = Risk.Sensitive,
    description = "Read the text on the clipboard.",
    facts = ToolFacts(Topic.Clipboard),
    summary = { words("clipboard_get", "Read your clipboard") },
) { (offset) ->
    val (text, path) = clipboard.read(shizuku) ?: throw ToolFailure(
        ErrorCode.ShizukuUnavailable,
        "Android shows the clipboard only to the app in front, and Shizuku is not running. " +
            "Ask the user to open Handset, start Shizuku, or paste the text.",
    )
    // A locked phone reports an empty clipboard, whatever it holds.
    if (text.isEmpty() && access.isLocked()) throw Unmet(Need.Unlock)
    val shown = if (text.isEmpty()) {
        ToolResult(
            "The clipboard holds no text (read $path).",
        )
    } else {
        page(text, offset, path)
    }
    shown.copy(plain = text.drop(offset).clipped(CHARACTERS_PER_PAGE))
}

private fun page(text: String, offset: Int, path: String): ToolResult {
    if (offset >= text.length) invalidArguments("offset must be less than ${text.length}, the length of the text.")
    val start = text.wholeCharacterAt(offset)
    val end = text.wholeCharacterAt(start + CHARACTERS_PER_PAGE)
    val more = if (end < text.length) "\nIt has ${text.length} characters. For more, call with offset $end." else ""
    val shown = quoted(text.substring(start, end))
    return ToolResult("The clipboard (read $path). $DATA_NOTICE\n$shown$more")
}

@Serializable
internal data class SetClipboard(@Doc("Empty clears the clipboard.") @Length(0, 100_000) val text: String)

private fun clipboardSet(clipboard: ClipboardPort, shizuku: ShizukuPort, access: AccessPort) = tool<SetClipboard>(
    name = "clipboard_set",
    group = Group.Clipboard,
    risk = Risk.Write,
    description = "Put text on the clipboard, in place of what is there.",
    reads = null,
    facts = ToolFacts(Topic.Copying, setsValue = true, effect = RepeatableEffect("clipboard.set")),
    summary = {
        when {
            it.text.isEmpty() -> words("clipboard_clear", "Clear the clipboard")
            else -> words("clipboard_set", "Copy to the clipboard: {text}", "text" to quoted(it.text))
        }
    },
    carries = { Carried.Typed(it.text) },
) { (text) ->
    clipboard.set(text.ifEmpty { null })
    val done = if (text.isEmpty()) "Cleared the clipboard" else "Copied the text to the clipboard"
    val kept = if (access.isLocked()) null else clipboard.read(shizuku)
    when {
        kept == null -> ToolResult("$done. Android does not let Handset read it back now.")
        kept.text == text -> ToolResult("$done (read back ${kept.path}).")
        else -> failed("The clipboard holds something else: the phone ignored the change, or another app replaced it.")
    }
}
