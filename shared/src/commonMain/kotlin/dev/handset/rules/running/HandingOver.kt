package dev.handset.rules.running

import dev.handset.device.NoticeKey
import dev.handset.device.NoticeKind
import dev.handset.device.OwnNotice
import dev.handset.rules.Progress
import dev.handset.rules.RuleRun
import dev.handset.rules.RuleStep
import dev.handset.rules.RunHandover
import dev.handset.rules.UndoStep
import dev.handset.rules.placeholders
import dev.handset.rules.wording.takenInWords
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.words

/** For a run whose last step has just failed. One that waits in the outbox is finished there, and never twice. */
internal fun Running.handOver(app: String, met: Words, hasBegun: Boolean) {
    if (record.outbox.isNotEmpty()) return
    val number = "number" to record.steps.size
    val step = "step" to record.takenInWords(record.steps.last(), rule.placeholders)
    val lead = when {
        hasBegun -> words("handover_begun", "Step {number} was begun and did not end well: {step}.", number, step)
        else -> words("handover_not_done", "Step {number} was not done: {step}.", number, step)
    }
    update { copy(reason = listOf(lead, met).inSequence(), handover = RunHandover(app, met, hasBegun)) }
}

/** A run that fails takes its own undo, so that is not left. */
internal fun Running.noteWhatIsLeft(last: RuleStep, progress: Progress) {
    val stopped = record.handover ?: return
    val left = listOf(last) + progress.left.filter { it != UndoStep }
    update { copy(handover = stopped.copy(left = left, results = progress.results)) }
}

internal fun handoverNotice(ruleId: String, run: RuleRun, isRepeat: Boolean): OwnNotice {
    val title = words("handover_title", "{rule} needs you", "rule" to run.rule)
    val offer = words("handover_offer", "Tap to let the agent finish, or to finish by hand.")
    val text = listOf(run.reason, offer).inSequence()
    return OwnNotice(NoticeKey(NoticeKind.Rule, ruleId), title, text, isSilent = isRepeat, rule = ruleId)
}
