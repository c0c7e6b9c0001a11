package dev.handset.rules.running

import dev.handset.device.Signal
import dev.handset.rules.Firing
import dev.handset.rules.Rule
import dev.handset.rules.RuleRun
import dev.handset.rules.RuleState
import dev.handset.rules.RuleStore
import dev.handset.rules.RunOutcome
import dev.handset.rules.followsPhone
import dev.handset.rules.triggers.CalendarTrigger
import dev.handset.rules.triggers.CallTrigger
import dev.handset.rules.triggers.TimeTrigger
import dev.handset.schema.spanOf
import kotlinx.coroutines.Job
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import kotlinx.datetime.TimeZone
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

/** One rule in the scheduler, with what it remembers. Its caller keeps it to one thread at a time. */
internal class LiveRule(
    val id: String,
    var rule: Rule,
    private val store: RuleStore,
    private val recorded: MutableStateFlow<Long>,
    private val reversals: Reversals,
) {
    private class Folded(val key: Long, val run: RuleRun)

    /** Nothing is due in this [zone] before [until], or ever if that is null. */
    class Sleep(val zone: TimeZone, val until: Instant?)

    /** The runs that are taking steps now. */
    val active = mutableMapOf<Running, Job>()
    private var loaded: RuleState? = null
    private var loadedWaits: List<RuleRun>? = null
    private var lastFolded: Folded? = null
    val digest by lazy { rule.digest }
    private var sleep: Sleep? = null
    private val goesByClock = rule.triggers.all { it is TimeTrigger }

    /** These read the phone at any signal, in case they now may. */
    private val neverSleeps = rule.followsPhone || rule.triggers.any { it is CalendarTrigger }
    private val pause = rule.pauseBetweenRuns

    /** Read when first needed, so that a failure to read it concerns this rule alone. */
    var state: RuleState
        get() = loaded ?: load().also { loaded = it }
        set(value) {
            if (value == state) return
            store.saveState(id, value)
            loaded = value
            sleep = null
        }

    private fun load(): RuleState {
        val stored = store.state(id)
        val hasSameTriggers = stored.triggers.map { it.trigger } == rule.triggers
        return stored.copy(
            triggers = stored.triggers.filter { it.slot?.isReadable != false },
            queue = if (hasSameTriggers) stored.queue else emptyList(),
        )
    }

    val waiting: List<RuleRun> get() = loadedWaits ?: store.waitingRuns(id).also { loadedWaits = it }

    /** What is known of them without the store, which forgets a deleted rule's. */
    val lastSeenWaiting: List<RuleRun> get() = loadedWaits.orEmpty()

    fun forgetWaiting() {
        loadedWaits = null
        sleep = null
    }

    val isBusy get() = active.isNotEmpty()

    /** Null unless it repeats the event before it, while that is in hand or has just had its run. */
    fun repeatOf(event: RuleEvent, now: Instant): Obstacle? {
        val last = state.firings.lastOrNull()
        val lastHeard = state.queue.lastOrNull()?.occasion?.at ?: last?.at ?: return null
        return when {
            triggerOf(event) is CallTrigger && now - lastHeard > SAME_CALL -> null
            state.queue.isNotEmpty() -> REPEAT.takeIf { state.queue.last().digest == event.digest }
            last?.event != event.digest || isReversal(event) -> null
            active.keys.any { it.event == event.digest && !it.hasWaited } -> STILL_RUNNING
            else -> REPEAT.takeIf { now - last.at < pause }
        }
    }

    /** Null unless the rule runs once for each sender, and this one has had a run or waits for one. */
    fun sameSenderAs(event: RuleEvent, now: Instant): Obstacle? {
        val span = rule.oncePer?.let(::spanOf) ?: return null
        val sender = senderOf(event) ?: return null
        val hasHadOne = state.firings.any { it.sender == sender && now - it.at < span }
        return SAME_SENDER.takeIf { hasHadOne || state.queue.any { senderOf(it) == sender } }
    }

    private fun senderOf(event: RuleEvent) = triggerOf(event)?.senderIn(event.occasion.data)?.let(::digestOf)

    /** Nobody wants "Good morning" in the evening because of a long cooldown. */
    fun impatienceOf(event: RuleEvent, now: Instant): Obstacle? {
        val turn = maxOf(restedFor(event), now) + pause * state.queue.size
        return LONG_COOLDOWN.takeIf { turn - now > CATCH_UP && triggerOf(event)?.bringsMessages != true }
    }

    /** Whether the phone has left the network, the place or the app that a queued event told of. */
    fun isOver(event: RuleEvent) = state.triggers.find { it.trigger == triggerOf(event) }?.watch?.isIn == false

    private fun triggerOf(event: RuleEvent) = event.trigger?.let(rule.triggers::getOrNull)

    /** When the cooldown ends for [event]. The usual one would let a start come after the end that followed it. */
    fun restedFor(event: RuleEvent): Instant {
        val trigger = triggerOf(event)
        val hasStartAndEnd = trigger is CallTrigger || trigger is CalendarTrigger
        if ((hasStartAndEnd && rule.cooldown == null) || isReversal(event)) return Instant.DISTANT_PAST
        return state.firings.lastOrNull()?.let { it.at + pause } ?: Instant.DISTANT_PAST
    }

    /** A cooldown that the rule spells out holds all the same. */
    private fun isReversal(event: RuleEvent): Boolean {
        val last = state.firings.lastOrNull()?.takeIf { rule.cooldown == null } ?: return false
        return triggerOf(event)?.let { reversals.hasOppositeRun(it, since = last.at) } == true
    }

    fun noteFiring(event: RuleEvent, at: Instant) {
        val firing = Firing(at, event = event.digest, sender = senderOf(event))
        state = state.copy(firings = state.firings.recent(at) + firing)
        triggerOf(event)?.let { reversals.noteRun(it, at) }
    }

    /** A sender who got nothing from a run may have another. */
    fun forgetSenderOf(failed: Running) {
        val own = state.firings.findLast { it.at == failed.record.at && it.event == failed.event }
        state = state.copy(firings = state.firings.map { if (it === own) it.copy(sender = null) else it })
    }

    /** When the first in the queue can run. Null while that is not known. */
    val nextTurn: Instant?
        get() {
            val first = state.queue.firstOrNull()?.takeUnless { isBusy } ?: return null
            return maxOf(first.occasion.at, restedFor(first), state.freedAt ?: Instant.DISTANT_PAST)
        }

    /** What seems to lie ahead, since the clock was set back, counts from [now]. */
    fun catchUpWithClock(now: Instant) {
        val queue = state.queue.map { it.copy(occasion = it.occasion.copy(at = minOf(it.occasion.at, now))) }
        state =
            state.copy(firings = state.firings.recent(now), queue = queue, freedAt = state.freedAt?.coerceAtMost(now))
    }

    fun nextWake(zone: TimeZone): Instant? {
        val ofWaits = waiting.minOfOrNull { it.resumesAt ?: Instant.DISTANT_FUTURE }
        if (!rule.enabled) return ofWaits
        val wake = state.triggers.fold(earlierOf(ofWaits, nextTurn)) { first, each ->
            earlierOf(first, each.nextWake(zone))
        }
        if (!neverSleeps && ofWaits == null && state.queue.isEmpty()) sleep = Sleep(zone, wake)
        return wake
    }

    /** Null if [moment] may concern it. Most signals concern few rules. */
    fun sleepThrough(moment: Moment): Sleep? = sleep?.takeIf {
        val isDue = it.until != null && it.until <= moment.now
        (goesByClock || moment.signal == Signal.Time) && !isDue && moment.zone == it.zone && !moment.wasSetBack
    }

    /** A run that has waited for over a day has no firing left, and gets a new one. */
    fun charge(firedAt: Instant, tokens: Long, now: Instant) {
        val firings = state.firings.recent(now).ifEmpty { listOf(Firing(now)) }
        val firing = firings.find { it.at == firedAt } ?: firings.last()
        state = state.copy(firings = firings.map { if (it === firing) it.copy(tokens = it.tokens + tokens) else it })
    }

    fun recordStart(run: RuleRun): Long = add(run).also { lastFolded = null }

    /** Safe from any thread. */
    fun record(key: Long, run: RuleRun) {
        store.replaceRun(key, run)
        recorded.update { it + 1 }
    }

    private fun add(run: RuleRun) = store.addRun(id, run).also { recorded.update { it + 1 } }

    fun recordSkip(run: RuleRun, obstacle: Obstacle) =
        recordFolded(run.copy(outcome = RunOutcome.Skipped, reason = obstacle.reason, skip = obstacle.skip))

    /** For a run that did not begin. A storm of them leaves one record, and so cannot push the others out. */
    fun recordFolded(run: RuleRun) {
        val last = lastFolded
        if (last != null && last.run.reason == run.reason && run.at - last.run.at < 1.hours) {
            val both = last.run.copy(count = last.run.count + run.count)
            record(last.key, both)
            lastFolded = Folded(last.key, both)
        } else {
            lastFolded = Folded(add(run), run)
        }
    }
}

/** A phone may tell of one call twice. Nobody dials again so soon. */
private val SAME_CALL = 3.seconds
