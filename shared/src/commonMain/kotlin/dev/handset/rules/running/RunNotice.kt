package dev.handset.rules.running

import dev.handset.device.NoticeKey
import dev.handset.device.NoticeKind
import dev.handset.device.OwnNotice
import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlin.time.Duration
import kotlin.time.Duration.Companion.hours

private val SAME_TROUBLE = 12.hours
private val QUIET_AFTER_NEWS = 1.hours

/**
 * What the person should hear of a run that nobody watched: a failure, or an agent's answer. [previous] is the rule's
 * run before it: failures in a row are told once, unless one puts something new in the outbox.
 */
internal fun noticeOf(ruleId: String, run: RuleRun, event: String, previous: RuleRun?): OwnNotice? {
    val sincePrevious = previous?.let { run.at - it.at } ?: Duration.INFINITE
    if (run.handover != null) {
        return handoverNotice(ruleId, run, isRepeat = previous?.handover != null && sincePrevious < SAME_TROUBLE)
    }
    if (run.outcome == RunOutcome.Failed) {
        val isSameTrouble = previous?.outcome == RunOutcome.Failed && sincePrevious < SAME_TROUBLE
        if (isSameTrouble && previous.outbox.containsAll(run.outbox)) return null
        val title = words("run_failed_title", "{rule} failed", "rule" to run.rule)
        val key = NoticeKey(NoticeKind.Rule, ruleId)
        return OwnNotice(key, title, run.reason, isSilent = isSameTrouble, conversation = run.session)
    }
    val answer = run.answer?.takeUnless { it.isBlank() || saysNothing(it) } ?: return null
    // Today's briefing replaces yesterday's, and the answer to one message leaves that to another.
    val key = NoticeKey(NoticeKind.Rule, "$ruleId $event")
    val isSilent = sincePrevious < QUIET_AFTER_NEWS && previous?.answer?.let(::saysNothing) != true
    return OwnNotice(key, verbatim(run.rule), verbatim(answer), isSilent = isSilent, conversation = run.session)
}

/** The engine's prompt asks for these words. Models dress them in stops, capitals and Markdown. */
private fun saysNothing(answer: String) = answer.filter { it.isLetter() }.equals("nothingtoreport", ignoreCase = true)
