package dev.handset.desktop.scenario

import com.github.difflib.DiffUtils
import dev.handset.scenario.clipped
import dev.handset.schema.at
import dev.handset.schema.listAt
import dev.handset.schema.textAt
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonPrimitive

/** One way in which a request is not the recorded one. [what] completes "… changed". */
internal class RequestChange(val part: Part, val what: String, val recorded: String, val sent: String) {
    enum class Part { SystemPrompt, Tools, UserMessage, ToolResult, LoadedTools }

    /** With `-` for what was recorded and `+` for what is sent now. Long lines start shortly before the change. */
    fun changedLines(): List<String> {
        val deltas = DiffUtils.diff(recorded.lines(), sent.lines()).deltas
        val gone = deltas.flatMap { it.source.lines }.filter { it.isNotBlank() }
        val come = deltas.flatMap { it.target.lines }.filter { it.isNotBlank() }
        val same = gone.firstOrNull().orEmpty().commonPrefixWith(come.firstOrNull().orEmpty()).length
        val skipped = if (same > 2 * CONTEXT) same - CONTEXT else 0
        return side('-', gone, skipped) + side('+', come, skipped)
    }

    private fun side(sign: Char, lines: List<String>, skipped: Int): List<String> {
        val shown = lines.take(MAX_LINES).mapIndexed { index, line ->
            "$sign " + (if (index == 0 && skipped > 0) "…${line.drop(skipped)}" else line).clipped(200)
        }
        return if (lines.size > MAX_LINES) shown + "$sign and ${lines.size - MAX_LINES} more lines" else shown
    }

    private companion object {
        const val MAX_LINES = 6
        const val CONTEXT = 40
    }
}

/** Role by role, so that a message which Handset has added shifts no other. */
internal fun changesBetween(recorded: Asking, sent: Asking): List<RequestChange> {
    val whole = listOf(
        RequestChange(RequestChange.Part.SystemPrompt, "the system prompt", recorded.systemText, sent.systemText),
        RequestChange(RequestChange.Part.Tools, "the tools on offer", recorded.toolLines, sent.toolLines),
    )
    return (changedMessages(recorded, sent) + whole + changedResults(recorded, sent)).filter {
        it.recorded != it.sent
    }
}

private fun changedMessages(recorded: Asking, sent: Asking): List<RequestChange> =
    DiffUtils.diff(recorded.textsOf("user"), sent.textsOf("user")).deltas.flatMap { delta ->
        List(maxOf(delta.source.size(), delta.target.size())) { index ->
            val before = delta.source.lines.getOrNull(index).orEmpty()
            val now = delta.target.lines.getOrNull(index).orEmpty()
            val what = if (now.startsWith(CLOCK_MESSAGE)) "the phone's clock" else "the user's message"
            RequestChange(RequestChange.Part.UserMessage, what, before, now)
        }
    }

private fun changedResults(recorded: Asking, sent: Asking): List<RequestChange> {
    val before = recorded.textsOf("tool")
    val calls = sent.messages.flatMap { it.listAt("tool_calls") }
    return sent.withRole("tool").mapIndexed { index, result ->
        val tool = calls.find { it.textAt("id") == result.textAt("tool_call_id") }.textAt("function", "name")
        val what = "the result of ${tool ?: "a call"}"
        val part = if (tool == "load_tools") RequestChange.Part.LoadedTools else RequestChange.Part.ToolResult
        RequestChange(part, what, before.getOrNull(index).orEmpty(), textOf(result))
    }
}

internal fun Asking.withRole(role: String) = messages.filter { it.textAt("role") == role }

internal fun Asking.textsOf(role: String) = withRole(role).map(::textOf)

private fun textOf(message: JsonElement): String = when (val content = message.at("content")) {
    null -> ""
    is JsonPrimitive -> content.content
    else -> "$content"
}

private val Asking.systemText get() = textsOf("system").joinToString("\n")

private val Asking.toolLines get() = tools.joinToString("\n")
