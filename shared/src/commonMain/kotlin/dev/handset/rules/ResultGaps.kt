package dev.handset.rules

import dev.handset.capability.Meaning
import dev.handset.capability.ToolIndex
import dev.handset.schema.Place
import dev.handset.schema.problemAt
import dev.handset.words.words

/** The ways in which an earlier step's result could steer [step], or reach a stranger through it. */
internal fun Rule.gapsOfResultsIn(step: CallStep, place: Place, tools: ToolIndex): List<Gap> {
    val facts = tools.factsOf(step.tool)
    val pin = pinned[step.tool].orEmpty()
    val carriesPrivate = step.args.values.flatMap(::texts).any { holdsPrivate(it, tools) }
    val isOpenToAnyone = triggers.any { it.reads != null && !it.namesSender }
    return step.args.filterKeys { it in facts.targets }.mapNotNull { (name, value) ->
        val meaning = facts.arguments.getValue(name)
        val at = place + "args" + name
        val isHeld = pin.holdsFixed(name) && ANY !in valuesOf(pin.getValue(name))
        val isSenders = meaning in RECIPIENTS && texts(value).any(Placeholders.TRIGGERS::occurIn)
        // Anyone can take a name as their sender id, but gets no answer to it.
        val goesBack = texts(value).all { it in SENDER }
        when {
            !isHeld && texts(value).any { isSteered(it, meaning) } ->
                Gap(STEERED, problemAt(at, STEERED_COMPLAINT, RuleMistakes.steered), mend = null)
            carriesPrivate && isSenders && (isOpenToAnyone || !goesBack) && name !in pin ->
                Gap(TOLD_TO_ANYONE, problemAt(at, TOLD_COMPLAINT, RuleMistakes.told), mend = null)
            else -> null
        }
    }
}

private fun Rule.sourcesOf(text: String): List<RuleStep> {
    val names = placeholders.namesIn(text).map { it.substringBefore('.') }
    return allSteps.filter { it.resultName in names }
}

/** A stranger's text can lead the model to any answer, and can be in any tool's result. */
private fun Rule.isSteered(text: String, meaning: Meaning): Boolean {
    val sources = sourcesOf(text).ifEmpty { return false }
    return when (meaning) {
        Meaning.Path -> placeholders.isAllOf(text)
        Meaning.Url -> placeholders.fixedDestinationOf(text) == null
        else -> sources.any { it is AskStep }
    }
}

/** Also by way of the model. [seen] ends the search where a name is given twice. */
private fun Rule.holdsPrivate(text: String, tools: ToolIndex, seen: MutableSet<RuleStep> = mutableSetOf()): Boolean =
    sourcesOf(text).filter(seen::add).any { source ->
        when (source) {
            is CallStep -> tools.onPhone(source.tool)?.reads?.private == true
            is AskStep -> holdsPrivate(source.prompt, tools, seen)
            else -> false
        }
    }

private val SENDER = setOf("{trigger.from}", "{trigger.id}")
private val RECIPIENTS = setOf(Meaning.Person, Meaning.Id)

private val STEERED = words("gap_steered", "An earlier step's result chooses what a step acts on.")
private const val STEERED_COMPLAINT = "is chosen by an earlier result, which a stranger's text could steer. " +
    "Write the folder or the host out, choose among fixed steps with if, or pin the values that it may be"

private val TOLD_TO_ANYONE = words("gap_told", "Anyone who sets it off is sent private data.")
private const val TOLD_COMPLAINT = "would send private data to anyone who sets the rule off. " +
    "Answer a sender whom the trigger names, with the app for a notification, or pin this to those who may get it"
