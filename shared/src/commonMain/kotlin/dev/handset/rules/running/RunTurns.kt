package dev.handset.rules.running

import dev.handset.device.PhoneClock
import dev.handset.rules.Progress
import dev.handset.rules.RuleRun
import dev.handset.rules.RuleStore
import dev.handset.rules.RunData
import dev.handset.rules.RunOutcome
import dev.handset.rules.StoredRule
import dev.handset.rules.TriggerData
import dev.handset.rules.Waiting
import dev.handset.rules.conditions.ConditionJudge
import dev.handset.rules.triggers.Occasion
import dev.handset.words.words
import kotlin.time.Instant

/** A stretch of a [run] between waits. With an [ending] it takes no step but an undo that is left. */
internal class Leg(
    val run: RuleRun,
    val event: String,
    val progress: Progress,
    val ending: EarlyEnd? = null,
    val origin: Occasion = Occasion(run.at, run.data),
)

internal enum class EarlyEnd { Late, RuleChanged }

/** Decides which of a rule's events runs, waits its turn or is skipped, and when a waiting run goes on. */
internal class RunTurns(
    private val store: RuleStore,
    private val clock: PhoneClock,
    private val judge: ConditionJudge,
    private val background: BackgroundWork?,
    private val launch: (LiveRule, Leg) -> Running,
) {
    suspend fun admit(each: LiveRule, heard: RuleEvent) {
        val now = clock.now()
        val event = heard.stamped(now)
        each.rule.obstacleIn(event.occasion, now)?.let { return each.recordSkip(recordOf(each, event, now), it) }
        val run = judged(each, event, now)
        val queue = each.state.queue
        val obstacle = obstacleIn(run.conditions) ?: each.sameSenderAs(event, now) ?: each.repeatOf(event, now)
            ?: each.impatienceOf(event, now) ?: each.rule.exhaustion(each.state.firings.recent(now), ahead = queue.size)
        when {
            obstacle != null -> each.recordSkip(run, obstacle)
            queue.isEmpty() && !each.isBusy && each.restedFor(event) <= now -> begin(each, event, run)
            else -> each.state = each.state.copy(queue = queue + event)
        }
    }

    /** The conditions are judged again, since the turn may come long after the event. */
    suspend fun serveQueue(each: LiveRule) {
        while (true) {
            val turn = each.nextTurn ?: return
            val now = clock.now()
            if (turn > now) return
            val event = each.state.queue.first()
            val lapse = TOO_LATE.takeIf { now - turn > CATCH_UP } ?: OVER.takeIf { each.isOver(event) }
            val run = if (lapse == null) judged(each, event, now) else recordOf(each, event, now)
            // First, so that a crash cannot make it run twice.
            each.state = each.state.copy(queue = each.state.queue.drop(1))
            val obstacle = lapse ?: obstacleIn(run.conditions) ?: each.rule.exhaustion(each.state.firings.recent(now))
            if (obstacle == null) begin(each, event, run) else each.recordSkip(run, obstacle)
        }
    }

    /** Null if it was skipped. */
    suspend fun runByHand(each: LiveRule, data: TriggerData, checksConditions: Boolean): Running? {
        val now = clock.now()
        val event = RuleEvent(trigger = null, Occasion(now, data)).stamped(now)
        val run = judged(each, event, now)
        val obstacle = obstacleIn(run.conditions).takeIf { checksConditions } ?: STILL_RUNNING.takeIf { each.isBusy }
            ?: each.rule.exhaustion(each.state.firings.recent(now))
        if (obstacle == null) return begin(each, event, run)
        each.recordSkip(run, obstacle)
        return null
    }

    fun resumeWhatIsDue(each: LiveRule, moment: Moment) {
        for (known in each.waiting) {
            val waiting = known.waiting ?: continue
            if (waiting.rule != each.digest) {
                each.stillWaiting(known)?.let { resume(each, it, EarlyEnd.RuleChanged) }
                continue
            }
            val at = when (val ahead = waiting.behind) {
                null -> waiting.until.instant(moment.zone)
                else -> turnBehind(ahead, known, moment.now) ?: continue
            }
            if (at > moment.now && at == known.resumesAt) continue
            val run = each.stillWaiting(known) ?: continue
            if (at > moment.now) {
                each.record(run.key, run.copy(resumesAt = at))
            } else {
                resume(each, run, EarlyEnd.Late.takeIf { moment.now - at > CATCH_UP })
            }
        }
    }

    /** When [run] can go on. Null while the run [ahead] of it takes steps or is due to, since its end brings the turn. */
    private fun turnBehind(ahead: Long, run: RuleRun, now: Instant): Instant? {
        val other = store.run(ahead)
        return when (other?.outcome) {
            RunOutcome.Running -> null
            RunOutcome.Waiting -> other.resumesAt?.takeIf { it > now }
            else -> minOf(run.resumesAt ?: now, now)
        }
    }

    /** Read afresh, because deleting one of its conversations ends it. */
    private fun LiveRule.stillWaiting(known: RuleRun): RuleRun? {
        forgetWaiting()
        return store.run(known.key)?.takeIf { it.outcome == RunOutcome.Waiting }
    }

    /** Their records have gone with the rule. */
    fun endWaitsOf(deleted: LiveRule) =
        deleted.lastSeenWaiting.forEach { launch(deleted, it.legAfterWait(EarlyEnd.RuleChanged)) }

    private fun resume(each: LiveRule, run: RuleRun, ending: EarlyEnd?) {
        val leg = run.legAfterWait(ending)
        // First, so that a crash cannot make it go on twice.
        each.record(run.key, leg.run)
        launch(each, leg)
    }

    private fun RuleRun.legAfterWait(ending: EarlyEnd?): Leg {
        val waiting = checkNotNull(waiting)
        val goingOn = copy(outcome = RunOutcome.Running, resumesAt = null, waiting = null)
        return Leg(goingOn, waiting.event, waiting.progress, ending)
    }

    private fun RuleEvent.stamped(now: Instant) =
        copy(occasion = occasion.copy(data = occasion.data + timeData(now, clock.zone)))

    private fun recordOf(each: LiveRule, event: RuleEvent, now: Instant) = RuleRun(
        rule = each.rule.name,
        at = now,
        outcome = RunOutcome.Running,
        lateSeconds = (now - event.occasion.at).inWholeSeconds,
        trigger = event.trigger,
        cause = event.trigger?.let(each.rule.triggers::getOrNull)?.inWords() ?: words("run_by_hand", "by hand"),
        data = event.occasion.data,
    )

    private suspend fun judged(each: LiveRule, event: RuleEvent, now: Instant): RuleRun {
        val results = judge.resultsOf(each.rule.conditions) { RunData(event.occasion.data).fill(it) }
        return recordOf(each, event, now).copy(conditions = results)
    }

    private fun begin(each: LiveRule, event: RuleEvent, run: RuleRun): Running? {
        val rule = each.rule
        if (rule.action.agent != null && background?.begin(StoredRule(each.id, rule), run.data - TIME) == false) {
            each.recordSkip(run, NOT_IN_BACKGROUND)
            return null
        }
        each.noteFiring(event, run.at)
        val key = each.recordStart(run)
        val started = run.copy(key = key, errand = "auto_${each.id}_$key".takeIf { rule.action.agent == null })
        return launch(
            each,
            Leg(started, event.digest, Progress(rule.action.steps, clock.zone.id), origin = event.occasion),
        )
    }
}
