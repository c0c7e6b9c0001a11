package dev.handset.rules

import dev.handset.rules.conditions.templatesAt
import dev.handset.schema.Place
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

/** A text of a step in which placeholders are filled. [argument] is the one of its call that holds it. */
internal class StepText(val text: String, val place: Place, val argument: String? = null)

/** Without those of an `if`'s branches. [place] is where the step stands. */
internal fun RuleStep.textsAt(place: Place = Place()): List<StepText> = when (this) {
    is CallStep -> args.textsAt(place + "args") +
        expect?.textsAt(place + "expect").orEmpty().map { (at, text) -> StepText(text, at) }
    is AskStep -> listOf(StepText(prompt, place + "ask"))
    is WaitStep -> listOfNotNull(until).map { StepText(it, place + "wait" + "until") }
    is IfStep -> conditions.templatesAt(place + "if").map { (at, text) -> StepText(text, at) }
    UndoStep -> emptyList()
}

internal fun Arguments.textsAt(place: Place): List<StepText> =
    flatMap { (name, value) -> textsOfArgument(name, value, place + name) }

private fun textsOfArgument(name: String, value: JsonElement, place: Place): List<StepText> = when (value) {
    is JsonObject -> value.flatMap { (key, part) -> textsOfArgument(name, part, place + key) }
    is JsonArray -> value.flatMapIndexed { index, part -> textsOfArgument(name, part, place + index) }
    is JsonPrimitive -> listOf(StepText(value.content, place, name))
}
