package dev.handset.rules.wording

import dev.handset.capability.ToolResult
import dev.handset.rules.running.KEPT_CHARS
import dev.handset.tools.COUNT
import dev.handset.tools.clipped
import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words

/** Of a text that was read. */
internal const val MAX_SHOWN = 240

/** Why it failed. A tool that has no words for a person is quoted, without the screen that may follow. */
internal fun ToolResult.failureInWords(): Words =
    reason ?: words("failed_step", "{reply}", "reply" to error?.message.orEmpty().lines().first().take(KEPT_CHARS))

/** What a call that went well has read, or that it had nothing to do. Null if its step says it all. */
internal fun ToolResult.outcomeInWords(): Words? = when {
    !ok -> null
    unchanged -> reason ?: words("step_unchanged", "Nothing changed.")
    plain?.isBlank() == true || parts[COUNT] == "0" -> words("step_found_nothing", "It found nothing.")
    plain != null -> readInWords(
        verbatim(
            plain.lines().filter {
                it.isNotBlank()
            }.joinToString(" · ").clipped(MAX_SHOWN),
        ),
    )
    parts.isNotEmpty() ->
        readInWords(parts.map { (name, value) -> labelled(dataLabelOf(name), partInWords(name, value)) }.separated())
    else -> null
}

internal fun readInWords(text: Words) = words("preview_read", "It read: {text}", "text" to text)

private fun partInWords(name: String, value: String): Words = when {
    value.isEmpty() -> NONE
    name == "battery" -> verbatim("$value%")
    name == "accuracy" -> verbatim("$value m")
    name == "nextAlarm" -> verbatim(value.replace('T', ' '))
    name == "soundMode" -> choiceOf("sound_mode", "mode", value) ?: verbatim(value)
    else -> value.toBooleanStrictOrNull()?.let(::yesOrNo) ?: verbatim(value)
}
