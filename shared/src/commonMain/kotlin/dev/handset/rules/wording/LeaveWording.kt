package dev.handset.rules.wording

import dev.handset.rules.ANY
import dev.handset.rules.Arguments
import dev.handset.rules.Placeholders
import dev.handset.rules.Rule
import dev.handset.rules.allOfThem
import dev.handset.rules.calls
import dev.handset.rules.grantedTools
import dev.handset.rules.valuesOf
import dev.handset.words.Words
import dev.handset.words.joined
import dev.handset.words.uncapitalised
import dev.handset.words.words
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonPrimitive

/** What it may do unasked, as far as its steps do not say so themselves. */
fun Rule.leaveInWords(): List<Words> {
    val ofSteps = calls.map { it.tool }.toSet()
    val granted = grantedTools.filter { it !in ofSteps || it in pinned }
        .map { words("leave_may", "It may {action}.", "action" to grantInWords(it)) }
    val withheld = (ofSteps - grantedTools.toSet())
        .map { words("leave_may_not", "It may not {action}.", "action" to titleOf(it).uncapitalised()) }
    val touches = commitments.map {
        words("rule_commitments", "It may pay, send or delete by touching {touch}.", "touch" to it.inWords())
    }
    return granted + withheld + touches + listOfNotNull(OF_EVERY_AGENT.takeIf { action.agent != null })
}

private val OF_EVERY_AGENT = words(
    "rule_agent_sees",
    "The model sees what set it off and all that it reads. Any agent may use the web until it has seen private " +
        "data, and read what is not private in its workspace.",
)

/** Such as "send a text, only to +15550100". */
internal fun Rule.grantInWords(tool: String): Words {
    val pins = pinned[tool].orEmpty()
    val open = pins.filterValues { ANY in valuesOf(it) }.keys
    val limits = listOfNotNull(limitsInWords(tool, pins - open)) + open.map { openInWords(tool, it) }
    return limits.fold(titleOf(tool).uncapitalised()) { action, limit ->
        words("leave_limited", "{action}, {limit}", "action" to action, "limit" to limit)
    }.withDataNamed(Placeholders.TRIGGERS)
}

private fun limitsInWords(tool: String, pins: Arguments): Words? {
    val limits = pins.ifEmpty { return null }.map { (name, pin) ->
        val label = labelOf(tool, name)
        val values = "values" to valuesOf(pin).map { allowedInWords(tool, name, it) }.ifEmpty { listOf(NONE) }
            .joined { first, rest -> words("pin_or", "{first} or {rest}", "first" to first, "rest" to rest) }
        when {
            label.key == "label_recipient" -> words("pin_to", "to {values}", values)
            isFlag(tool, name) -> words("pin_flag", "with \"{label}\" set to {values}", "label" to label, values)
            else -> words("pin_fixed", "with the {label} {values}", "label" to label, values)
        }
    }
    return words("pin_only", "only {limits}", "limits" to limits.allOfThem())
}

private fun openInWords(tool: String, name: String): Words {
    val label = "label" to labelOf(tool, name)
    if (isFlag(tool, name)) return words("pin_open_flag", "with or without \"{label}\"", label)
    return words("pin_open", "with any {label}", label)
}

private fun allowedInWords(tool: String, name: String, value: JsonElement): Words {
    val text = (value as? JsonPrimitive)?.content.orEmpty()
    if (!text.endsWith("/*") || !namesPlace(tool, name)) return valueInWords(tool, name, value)
    return words("pin_under", "under {place}", "place" to textInWords(text.dropLast(1)))
}
