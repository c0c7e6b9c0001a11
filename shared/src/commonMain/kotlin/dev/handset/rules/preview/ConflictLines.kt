package dev.handset.rules.preview

import dev.handset.capability.ToolIndex
import dev.handset.device.PhoneClock
import dev.handset.rules.CallStep
import dev.handset.rules.Rule
import dev.handset.rules.RuleRun
import dev.handset.rules.WaitStep
import dev.handset.rules.calls
import dev.handset.rules.conditions.Conditions
import dev.handset.rules.nextRuns
import dev.handset.rules.placeholders
import dev.handset.rules.running.conflictsIn
import dev.handset.rules.running.whatIsSetBy
import dev.handset.rules.triggers.ConnectionTrigger
import dev.handset.rules.triggers.IntervalTrigger
import dev.handset.rules.triggers.ManualTrigger
import dev.handset.rules.triggers.Trigger
import dev.handset.rules.wording.pattern
import dev.handset.rules.wording.stepInWords
import dev.handset.rules.wording.withDataNamed
import dev.handset.tools.inWords
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.json.JsonObject

/** Those of [others] whose steps set something that its own do. */
fun Rule.rivalsAmong(others: List<Rule>, tools: ToolIndex): List<Rule> {
    val own = calls.mapNotNull { it.sets(tools) }.toSet()
    return others.filter { other -> other.calls.any { it.sets(tools) in own } }
}

/** [runs] are the next seven days of [rule] and of its rivals among the [others]. */
fun conflictLines(
    rule: Rule,
    others: List<Rule>,
    runs: List<RuleRun>,
    tools: ToolIndex,
    clock: PhoneClock,
): List<PreviewLine> {
    if (others.isEmpty()) return emptyList()
    if (rule.action.agent != null) {
        return listOf(PreviewLine(words("clash_agent", "An agent's conflicts cannot be foreseen."), Finding.Unknown))
    }
    val found = rule.rivalsAmong(others, tools).flatMap { rival ->
        Rivalry(rule, rival, tools, clock).run { byTheClock(runs) + onOneEvent() }
    }
    val unseen = words("clash_unseen", "What agents do, and different events that coincide, cannot be foreseen.")
        .takeIf { (others + rule).any { it.action.agent != null || !it.triggers.all(Trigger::isForeseeable) } }
    return found.ifEmpty {
        listOf(PreviewLine(words("clash_none", "No conflict was found."), details = listOfNotNull(unseen)))
    }
}

private class Rivalry(
    private val rule: Rule,
    private val rival: Rule,
    private val tools: ToolIndex,
    private val clock: PhoneClock,
) {
    private val name = "name" to quoted(rival.name)

    fun byTheClock(runs: List<RuleRun>): List<PreviewLine> =
        conflictsIn(runs.filter { it.rule == rule.name || it.rule == rival.name }, tools).map { conflict ->
            val own = conflict.rules.indexOf(rule.name)
            val time = "time" to clock.inWords(conflict.first)
            val text = words("clash_time", "It conflicts with {name}, first on {time}.", name, time)
            lineOf(text, conflict.steps[own], conflict.steps[1 - own])
        }

    /** No forecast has such an event, but whenever it comes it sets both off. */
    fun onOneEvent(): List<PreviewLine> {
        val shared = rule.triggers.find { own -> rival.triggers.any { own.comesWith(it) } } ?: return emptyList()
        if (!mayRunTogether()) return emptyList()
        val text = words(
            "clash_event",
            "It conflicts with {name}, as both run {trigger}.",
            name,
            "trigger" to shared.inWords(),
        )
        val theirs = rival.firstSettings()
        return rule.firstSettings().mapNotNull { (what, own) ->
            theirs[what]?.takeIf { it.args != own.args }?.let { lineOf(text, rule.said(own), rival.said(it)) }
        }
    }

    private fun mayRunTogether(): Boolean {
        val both =
            Conditions(not = Conditions(anyOf = listOf(rule, rival).map { Conditions(not = it.foreseen().conditions) }))
        val isOpen = listOf(rule, rival).any { it.foreseen().conditions == Conditions() }
        val often = IntervalTrigger(everyMinutes = 17).anchored(clock)
        return isOpen ||
            Rule(rule.name, triggers = listOf(often), conditions = both).nextRuns(clock.now(), clock.zone).any()
    }

    /** What it leaves set before its first wait, whichever way its branches go. */
    private fun Rule.firstSettings(): Map<String, CallStep> = action.steps.takeWhile { it !is WaitStep }
        .filterIsInstance<CallStep>().mapNotNull { call -> call.sets(tools)?.let { it to call } }.toMap()

    private fun Rule.said(step: CallStep) = stepInWords(step).withDataNamed(placeholders)

    private fun lineOf(text: Words, own: Words, theirs: Words): PreviewLine {
        val isUnsure = listOf(rule, rival).any { it.foreseen() != it }
        val details = listOfNotNull(
            words("clash_own", "This one: {step}", "step" to own),
            words("clash_theirs", "{name}: {step}", name, "step" to theirs),
            words("clash_if", "That is, if the conditions of both hold then.").takeIf { isUnsure },
        )
        return PreviewLine(text, Finding.Warning, details)
    }
}

private fun CallStep.sets(tools: ToolIndex) = tools.whatIsSetBy(tool, JsonObject(args))

private fun Trigger.comesWith(other: Trigger): Boolean = when {
    isForeseeable || this == ManualTrigger -> false
    this is ConnectionTrigger && other is ConnectionTrigger ->
        link == other.link && firesOnConnecting == other.firesOnConnecting &&
            (wantedName == null || other.wantedName == null || wantedName.equals(other.wantedName, ignoreCase = true))
    // The wording has the defaults filled in.
    else -> pattern == other.pattern && inWords().english.equals(other.inWords().english, ignoreCase = true)
}
