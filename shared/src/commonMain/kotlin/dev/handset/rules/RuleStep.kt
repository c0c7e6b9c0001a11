package dev.handset.rules

import dev.handset.device.ExpectedPage
import dev.handset.rules.conditions.Conditions
import dev.handset.schema.Place
import kotlinx.serialization.Serializable

/** One of a rule's fixed steps. [StepForm] is how it is written. */
@Serializable(StepSerializer::class)
sealed interface RuleStep {
    /** What later steps call its result. */
    val resultName: String? get() = null
}

data class CallStep(
    val tool: String,
    val args: Arguments = emptyMap(),
    override val resultName: String? = null,
    val expect: ExpectedPage? = null,
) : RuleStep

/** It has a [span] or an [until]. */
data class WaitStep(val span: String? = null, val until: String? = null) : RuleStep

data class IfStep(val conditions: Conditions, val then: List<RuleStep>, val otherwise: List<RuleStep> = emptyList()) :
    RuleStep

data object UndoStep : RuleStep

data class AskStep(val prompt: String, override val resultName: String) : RuleStep

fun List<RuleStep>.withNested(): List<RuleStep> =
    flatMap { step -> listOf(step) + if (step is IfStep) (step.then + step.otherwise).withNested() else emptyList() }

/** Each step with where it stands in the rule's file. */
fun Rule.placedSteps(): List<Pair<RuleStep, Place>> = action.steps.placedAt(STEPS_PLACE)

/** Through all branches. An `if` is changed before the steps in it. */
internal fun List<RuleStep>.mapPlaced(
    list: Place = STEPS_PLACE,
    change: (RuleStep, Place) -> RuleStep,
): List<RuleStep> = mapIndexed { index, written ->
    val place = list + index
    val step = change(written, place)
    if (step !is IfStep) return@mapIndexed step
    step.copy(
        then = step.then.mapPlaced(place + "then", change),
        otherwise = step.otherwise.mapPlaced(place + "else", change),
    )
}

internal val STEPS_PLACE = Place() + "action" + "steps"

private fun List<RuleStep>.placedAt(list: Place): List<Pair<RuleStep, Place>> = flatMapIndexed { index, step ->
    val place = list + index
    val nested = (step as? IfStep)?.run { then.placedAt(place + "then") + otherwise.placedAt(place + "else") }
    listOf(step to place) + nested.orEmpty()
}
