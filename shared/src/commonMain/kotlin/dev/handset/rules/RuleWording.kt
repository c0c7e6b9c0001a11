package dev.handset.rules

import dev.handset.rules.conditions.inWords
import dev.handset.schema.toYaml
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.joined
import dev.handset.words.listed
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.encodeToJsonElement

/** All that it will do and may do, for a card or a list. */
fun Rule.inWords(): Words = (listOf(mainSentence()) + furtherLeaveInWords()).inSequence()

/** What it may do besides using its tools. */
fun Rule.furtherLeaveInWords(): List<Words> = listOfNotNull(
    words(
        "rule_commitments",
        "It may pay, send or delete by touching {touches}.",
        "touches" to commitments.map { it.inWords() }.listed(),
    ).takeIf { commitments.isNotEmpty() },
    words(
        "rule_agent_sees",
        "The model sees its trigger's data and all that these tools show. With no grant it can use the web until it " +
            "has seen private data, and read what is not private in its workspace.",
    ).takeIf { action.agent != null },
)

private fun Rule.mainSentence(): Words = words(
    "rule_whole",
    "{title}: {occasion}, {action}. It may use, unasked: {grants}.",
    "title" to if (enabled) verbatim(quoted(name)) else words("rule_off", "{name} (off)", "name" to quoted(name)),
    "occasion" to occasionInWords(),
    "action" to actionInWords(),
    "grants" to grantsInWords(),
)

fun StoredRule.inWords(): Words = damage?.inWords() ?: listOfNotNull(rule.inWords(), pauseInWords()).inSequence()

fun StoredRule.pauseInWords(): Words? = pause?.let { words("rule_paused", "It is paused: {why}", "why" to it.why) }

fun Rule.triggersInWords(): Words = triggers.map { it.inWords() }
    .joined { first, rest -> words("trigger_or", "{first}, or {rest}", "first" to first, "rest" to rest) }

private fun Rule.occasionInWords(): Words {
    val conditions = conditions.inWords()
    if (conditions.isEmpty()) return triggersInWords()
    val all = conditions.allOfThem()
    return words("rule_if", "{trigger}, if {conditions}", "trigger" to triggersInWords(), "conditions" to all)
}

private fun Rule.actionInWords(): Words {
    if (action.agent != null) {
        return words(
            "rule_agent",
            "ask the agent {prompt}, with up to {tokens} tokens a day",
            "prompt" to quoted(action.agent),
            "tokens" to tokenBudget,
        )
    }
    val steps = action.steps.map {
        verbatim(if (it is CallStep) "${it.tool} ${JsonObject(it.args)}" else Json.encodeToString(it))
    }
        .joined { first, rest -> words("rule_then", "{first}, then {rest}", "first" to first, "rest" to rest) }
    return words("rule_steps", "run {steps}", "steps" to steps)
}

private fun Rule.grantsInWords(): Words =
    if (grantedTools.isEmpty()) words("rule_no_grants", "nothing on the phone") else toolsInWords().listed()

internal fun Rule.toolsInWords(): List<Words> = grantedTools.map { tool ->
    val pins = pinned[tool] ?: return@map verbatim(tool)
    words("rule_pinned", "{tool} only with {pins}", "tool" to tool, "pins" to JsonObject(pins))
}

internal fun List<Words>.allOfThem() =
    joined { first, rest -> words("condition_and", "{first} and {rest}", "first" to first, "rest" to rest) }

fun Rule.toYaml() = toYaml(Json.encodeToJsonElement(Rule.serializer(), this))
