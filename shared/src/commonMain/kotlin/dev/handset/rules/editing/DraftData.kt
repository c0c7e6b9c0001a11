package dev.handset.rules.editing

import dev.handset.capability.ToolIndex
import dev.handset.rules.CallStep
import dev.handset.rules.IfStep
import dev.handset.rules.OF_ITS_TRIGGER
import dev.handset.rules.RuleStep
import dev.handset.rules.conditions.Conditions
import dev.handset.rules.hearOnlyCallers
import dev.handset.rules.resultsBefore
import dev.handset.rules.texts
import dev.handset.rules.triggers.Trigger
import dev.handset.schema.InvalidValue
import dev.handset.schema.Place
import dev.handset.schema.at
import dev.handset.schema.decodeChecked
import dev.handset.schema.textAt
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonPrimitive

/** The data that the texts of a [draft] can hold: its triggers', and the results of its steps. */
internal class DraftData(private val draft: RuleDraft, private val tools: ToolIndex) {
    private class Source(val place: Place, val name: String, val title: Words)

    /** With what is left in texts of a step that was taken away, which must not come to mean another step. */
    private val usedNames = draft.stepPlaces().mapNotNull { draft[it].textAt("as") }.toSet() +
        texts(draft.json).flatMap { it.split('{').drop(1) }.map { it.takeWhile(Char::isLetterOrDigit) }

    private val sources: List<Source> = run {
        val taken = usedNames.toMutableSet()
        val giving = draft.stepPlaces().filter { givesResult(draft[it]) }
        val titles = giving.map { stepTitleOf(draft[it]) }
        giving.mapIndexed { index, place ->
            val nth = titles.take(index + 1).count { it == titles[index] }
            val title = if (nth == 1) titles[index] else numbered(titles[index], nth)
            val tool = draft[place].textAt("tool").orEmpty()
            val name = draft[place].textAt("as") ?: freeName(tool.substringBefore('_'), taken).also(taken::add)
            Source(place, name, title)
        }
    }

    private val results = outlineOf(STEPS).resultsBefore(tools)

    val nameForAnswer = freeName("answer", usedNames)

    private val triggers = draft.itemsAt(TRIGGERS).mapNotNull(::triggerIfWhole)

    val labels = DataLabels(sources.associate { it.name to it.title }, triggers.hearOnlyCallers())

    val ofTriggers: List<DataInsert> =
        (triggers.flatMap { it.dataNames }.distinct() + "time").map { insertOf(OF_ITS_TRIGGER + it) }

    val anyValue = insertOf("any")

    /** With the results of the steps that have surely run when [step] is reached. */
    fun before(step: Place): List<DataInsert> = ofTriggers + results.getValue(step).map { name ->
        val givers = sources.filter { it.name == name.substringBefore('.') }
        insertOf(name).copy(changes = givers.associate { it.place + "as" to JsonPrimitive(it.name) })
    }

    /** Only what decides which results there are, since a step that is half filled in cannot be decoded. */
    private fun outlineOf(list: Place): List<RuleStep> = draft.itemsAt(list).mapIndexed { index, step ->
        val place = list + index
        when {
            step.at("if") != null -> IfStep(Conditions(), outlineOf(place + "then"), outlineOf(place + "else"))
            else -> CallStep(step.textAt("tool").orEmpty(), resultName = sources.find { it.place == place }?.name)
        }
    }

    private fun insertOf(name: String) = DataInsert(checkNotNull(labels.labelOf(name)), "{$name}")

    private fun givesResult(step: JsonElement?): Boolean {
        val tool = step.textAt("tool")?.let(tools::onPhone)
        return step.at("as") != null || tool?.run { !descriptor.risk.hasEffect || facts.gives.isNotEmpty() } == true
    }
}

private fun freeName(stem: String, taken: Set<String>) =
    (sequenceOf(stem) + generateSequence(2) { it + 1 }.map { "$stem$it" }).first { it !in taken }

private fun triggerIfWhole(trigger: JsonElement): Trigger? = try {
    Trigger.serializer().decodeChecked(trigger, whole = "The trigger", typedByHand = true)
} catch (_: InvalidValue) {
    null
}

internal fun numbered(title: Words, number: Int) =
    words("form_numbered", "{title} {number}", "title" to title, "number" to number)
