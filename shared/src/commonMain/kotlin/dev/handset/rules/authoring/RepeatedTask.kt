package dev.handset.rules.authoring

import dev.handset.capability.ToolIndex
import dev.handset.device.AppsPort
import dev.handset.policy.Commitment
import dev.handset.policy.Scope
import dev.handset.projection.ATTACHED
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.Transcript
import dev.handset.rules.Rule
import dev.handset.rules.RuleAction
import dev.handset.rules.forRule
import dev.handset.rules.triggers.ManualTrigger
import dev.handset.tools.clipped
import dev.handset.words.Words
import dev.handset.words.words

/** A finished task as a manual [rule], with [cautions] on what the rule will not do as the task did. */
data class RepeatedTask(val rule: Rule, val cautions: List<Words>)

const val MAX_RULE_NAME = 80

/** The rows of each task, in order. A turn that goes on from an interruption has no prompt, and is no task of its own. */
fun Transcript.tasks(): List<IntRange> = buildList {
    var start = 0
    for (end in rows.indices.filter { rows[it] is Row.TurnEnd }) {
        val goesOn = isNotEmpty() && rows.subList(start, end).none { it is Row.Prompt }
        if (goesOn) set(lastIndex, last().first..end) else add(start..end)
        start = end + 1
    }
}

/**
 * What the rows of [task] did. The transcript must be whole, and as it is exported, so that its passwords are marked.
 * Throws [BadInput] with why it cannot be repeated.
 */
fun Transcript.repeated(task: IntRange?, tools: ToolIndex, apps: AppsPort): RepeatedTask {
    val own = task?.let(rows::slice).orEmpty()
    if ((own.lastOrNull { it !is Row.Notice } as? Row.TurnEnd)?.ending != Ending.Done) {
        refuse(words("again_unfinished", "That task has not been finished."))
    }
    val steps = own.filterIsInstance<Row.Step>().fixedSteps(tools, apps)
    val review = TaskReview(rows.take(checkNotNull(task).first), own, steps, tools, apps)
    if (review.usesCodeThatWasRead()) {
        refuse(words("again_code", "It used a code or a card number that it had read, and those are never stored."))
    }
    // The person allowed each of these touches in the task, and sees them again before the rule is saved.
    val commitments = steps.mapNotNull { it.call?.details?.committed }.map { touch ->
        Commitment(Scope.app(touch.app, touch.app), touch.control, touch.amounts).forRule()
            .copy(app = apps.find(touch.app)?.label ?: touch.app)
    }
    val rule = Rule(
        name = nameOf(own) ?: title?.clipped(MAX_RULE_NAME - ROOM_FOR_A_NUMBER) ?: "Handset",
        triggers = listOf(ManualTrigger),
        action = RuleAction(steps.map { it.step }),
        commitments = commitments.distinct(),
    )
    return RepeatedTask(rule, review.cautions())
}

private fun nameOf(task: List<Row>): String? = task.filterIsInstance<Row.Prompt>().firstOrNull()?.text
    ?.substringBefore(ATTACHED)?.trim()?.lineSequence()?.first()?.trimEnd('.', '。', ' ')
    ?.clipped(MAX_RULE_NAME - ROOM_FOR_A_NUMBER)?.ifEmpty { null }

private const val ROOM_FOR_A_NUMBER = 6
