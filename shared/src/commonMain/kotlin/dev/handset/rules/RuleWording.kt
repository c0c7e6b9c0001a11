package dev.handset.rules

import dev.handset.rules.conditions.inWords
import dev.handset.rules.wording.RuleLine
import dev.handset.rules.wording.actionLines
import dev.handset.rules.wording.differencesOf
import dev.handset.rules.wording.exactPatternInWords
import dev.handset.rules.wording.leaveInWords
import dev.handset.rules.wording.spanInWords
import dev.handset.rules.wording.textInWords
import dev.handset.rules.wording.withColon
import dev.handset.rules.wording.withDataNamed
import dev.handset.schema.parseSpan
import dev.handset.schema.toYaml
import dev.handset.words.Words
import dev.handset.words.capitalised
import dev.handset.words.inLines
import dev.handset.words.joined
import dev.handset.words.words
import kotlinx.serialization.json.Json

/** A rule in plain sentences, one to a line. */
object RuleWording {
    /** Its name, and all that it will do and may do. */
    fun whole(rule: Rule): Words = (listOf(rule.nameInWords()) + rule.sentences()).inLines()

    /** Only what differs, unless it is switched on, since then all of it comes into force. */
    fun change(old: Rule, new: Rule): Words {
        val differences = partsOf(old).zip(partsOf(new), ::differencesOf).flatten()
        val lines = when {
            new.enabled && !old.enabled -> differences + words("change_on", "It is switched on:") + new.sentences()
            old.enabled && !new.enabled -> differences + words("change_off", "It is switched off.")
            old == new -> listOf(words("change_none", "Nothing changes."))
            else -> differences.ifEmpty { new.sentences() }
        }
        return lines.inLines()
    }

    private fun partsOf(rule: Rule): List<List<RuleLine>> = with(rule) {
        fun List<Words>.asLines() = map(::RuleLine)
        listOf(
            listOf(words("rule_named", "Named {name}", "name" to textInWords(name))).asLines(),
            triggers.map { it.inWords().capitalised() }.asLines(),
            conditionLines().asLines(),
            actionLines(),
            leaveInWords().asLines(),
            mannerInWords().asLines(),
        )
    }
}

private fun Rule.nameInWords(): Words =
    if (enabled) textInWords(name) else words("rule_off", "{name} (off)", "name" to textInWords(name))

private fun Rule.sentences(): List<Words> = listOf(occasionInWords().capitalised().withColon()) +
    actionLines().map { it.withMargin } + leaveInWords() + mannerInWords()

fun Rule.triggersInWords(): Words = triggers.map { it.inWords() }
    .joined { first, rest -> words("trigger_or", "{first}, or {rest}", "first" to first, "rest" to rest) }

/** Such as "every day at 07:30, only if it is charging". */
fun Rule.occasionInWords(): Words {
    val all = conditionsInWords().ifEmpty { return triggersInWords() }.allOfThem()
    val triggers = "trigger" to triggersInWords()
    if (this.triggers.size == 1) {
        return words("rule_if", "{trigger}, only if {conditions}", triggers, "conditions" to all)
    }
    return words("rule_if_each", "{trigger}, in each case only if {conditions}", triggers, "conditions" to all)
}

/** One for each thing that must hold. */
private fun Rule.conditionLines() =
    conditionsInWords().map { words("rule_only_if", "Only if {condition}", "condition" to it) }

/** For a page, which has room to give each of several conditions a line. */
fun Rule.occasionInLines(): List<Words> {
    val conditions = conditionLines()
    return if (conditions.size > 1) listOf(triggersInWords()) + conditions else listOf(occasionInWords())
}

private fun Rule.conditionsInWords() = conditions.inWords().map { it.withDataNamed(placeholders) }

/** The small print: its exact patterns, how often it runs, how it tells, and what it may cost. */
fun Rule.mannerInWords(): List<Words> = triggers.mapNotNull { it.exactPatternInWords() } + listOfNotNull(
    cooldown?.let(::parseSpan)?.let {
        words("rule_cooldown", "It pauses {span} between runs.", "span" to spanInWords(it))
    },
    oncePer?.let(::parseSpan)?.let {
        words("rule_once_per", "It runs at most once in {span} for each sender.", "span" to spanInWords(it))
    },
    words("rule_quiet", "Its answers stay in its history, with no notification.").takeIf { quiet },
    words("rule_budget", "It may use up to {tokens} tokens a day.", "tokens" to inThousands(tokenBudget))
        .takeIf { usesModel },
)

internal fun inThousands(number: Number) = "$number".reversed().chunked(3).joinToString(",").reversed()

fun StoredRule.inWords(): Words = damage?.inWords() ?: listOfNotNull(RuleWording.whole(rule), pauseInWords()).inLines()

fun StoredRule.pauseInWords(): Words? = pause?.let { words("rule_paused", "It is paused: {why}", "why" to it.why) }

fun Rule.toYaml() = toYaml(Json.encodeToJsonElement(Rule.serializer(), this))
