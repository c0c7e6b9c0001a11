package dev.handset.rules

import dev.handset.capability.Meaning
import dev.handset.rules.triggers.CallTrigger
import dev.handset.rules.triggers.SmsTrigger
import dev.handset.rules.triggers.Trigger
import dev.handset.schema.asciiRegex
import dev.handset.schema.nearest

/**
 * Those of a rule: `{trigger.NAME}`, and `{NAME}` or `{NAME.PART}` for its [results]. Other braces are text.
 * Where `{trigger.from}` [isCaller], it reads so.
 */
class Placeholders(private val results: Set<String> = emptySet(), val isCaller: Boolean = false) {
    /** Each without its braces. */
    fun namesIn(text: String): List<String> =
        BRACED_NAME.findAll(text).map { it.groupValues[1] }.filter(::isPlaceholder).toList()

    fun occurIn(text: String) = namesIn(text).isNotEmpty()

    fun isAllOf(text: String) = namesIn(text).singleOrNull()?.let { text == "{$it}" } == true

    /** In one pass, so that braces in the data stay text. */
    fun replaceIn(text: String, valueOf: (name: String) -> String): String = text.replace(BRACED_NAME) { found ->
        found.groupValues[1].let { if (isPlaceholder(it)) valueOf(it) else found.value }
    }

    private fun isPlaceholder(name: String) = name.startsWith(OF_ITS_TRIGGER) || name.substringBefore('.') in results

    companion object {
        /** All that a pin or an agent's prompt can have. */
        val TRIGGERS = Placeholders()
    }
}

val Rule.placeholders: Placeholders
    get() = Placeholders(allSteps.mapNotNull { it.resultName }.toSet(), triggers.hearOnlyCallers())

internal fun List<Trigger>.hearOnlyCallers() = any { it is CallTrigger } && none { it is SmsTrigger }

internal const val OF_ITS_TRIGGER = "trigger."

internal val BRACED_NAME = asciiRegex("""\{(\w+(?:\.\w+)?)\}""")

/** Some trigger gives each of these. */
internal val SAMPLE_DATA = listOf("app", "title", "text", "name").associateWith { SAMPLE } +
    mapOf("id" to "n1", "percent" to "20") + listOf("time", "start", "end").associateWith { "2027-01-11T08:00" }

/** It passes for a number, a name and a text. */
internal const val SAMPLE = "5550100"

/**
 * The first thing in [text], which has no true placeholder, that is meant as one. Any name in braces is, if the rule
 * has a result that it [mayMean].
 */
internal fun misspeltPlaceholderIn(text: String, meaning: Meaning?, dataNames: Set<String>, mayMean: Boolean): String? {
    val closed = BRACED.findAll(text).find { found ->
        val inside = found.groupValues[1].trim().lowercase()
        val isShellVariable = meaning == Meaning.Command && text.getOrNull(found.range.first - 1) == '$'
        !isShellVariable &&
            ((mayMean && DOTTED_NAME.matches(inside)) || looksLikePlaceholder(inside, meaning, dataNames))
    }
    return (closed ?: UNCLOSED.find(text))?.value
}

private fun looksLikePlaceholder(inside: String, meaning: Meaning?, dataNames: Set<String>): Boolean {
    if (OF_TRIGGER.matches(inside) || inside in setOf("today", "tomorrow", "now")) return true
    if (!DOTTED_NAME.matches(inside)) return false
    val parts = inside.split('.').map { it.trim() }
    return parts.last() in (if (parts.size == 1) dataNames else COMMON_DATA + dataNames) ||
        (parts.size > 1 && nearest(parts.first(), listOf("trigger")) != null) ||
        meaning in BRACELESS
}

private val COMMON_DATA = setOf("app", "title", "text", "name", "id", "percent", "time")

/** Nobody means a word in braces as a part of one of these. */
private val BRACELESS = setOf(Meaning.Path, Meaning.Url, Meaning.Person, Meaning.App, Meaning.Id, Meaning.Setting)

private val BRACED = Regex("""[\{｛]([^\{\}｛｝\n]{1,60})[\}｝]""")
private val UNCLOSED = Regex("""\{ *trigger\.[A-Za-z]*""", RegexOption.IGNORE_CASE)
private val DOTTED_NAME = Regex("""[a-z_][a-z0-9_]*(?: ?\. ?[a-z0-9_]+)*""")

/** Not `{trigger: boot}`, which is YAML. */
private val OF_TRIGGER = Regex("""trigger(?:[._/\[ -].*|:[^ ].*)?""")
