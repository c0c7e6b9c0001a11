package dev.handset.rules.editing

import dev.handset.capability.ToolIndex
import dev.handset.rules.OF_ITS_TRIGGER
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
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

/** The data that the texts of a [draft] can hold: its triggers', and the results of its steps. */
internal class DraftData(private val draft: RuleDraft, private val tools: ToolIndex) {
    private class Source(val place: Place, val name: String, val title: Words, val parts: List<String>)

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
            Source(place, name, title, tools.factsOf(tool).gives)
        }
    }

    val nameForAnswer = freeName("answer", usedNames)

    val labels = DataLabels(sources.associate { it.name to it.title })

    val ofTriggers: List<DataInsert> =
        (draft.itemsAt(TRIGGERS).flatMap(::dataNamesOf).distinct() + "time").map { insertOf(OF_ITS_TRIGGER + it) }

    val anyValue = insertOf("any")

    /** With the results of the steps that have surely run when [step] is reached. */
    fun before(step: Place): List<DataInsert> =
        ofTriggers + sources.filter { it.place.surelyPrecedes(step) }.flatMap { source ->
            (source.parts.map { "${source.name}.$it" } + source.name).map { name ->
                insertOf(name).copy(changes = mapOf(source.place + "as" to JsonPrimitive(source.name)))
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

private fun Place.surelyPrecedes(step: Place) =
    step.isWithin(parent) && (steps.last() as Int) < (step.steps[steps.lastIndex] as Int)

private fun dataNamesOf(trigger: JsonElement): Set<String> = try {
    Trigger.serializer().decodeChecked(
        trigger as? JsonObject ?: objectOf(),
        "The trigger",
        typedByHand = true,
    ).dataNames
} catch (_: InvalidValue) {
    emptySet()
}

internal fun numbered(title: Words, number: Int) = words(
    "form_numbered",
    "{title} {number}",
    "title" to title,
    "number" to number,
)
