package dev.handset.rules.running

import dev.handset.device.Device
import dev.handset.device.Signal
import dev.handset.log.FaultLog
import dev.handset.log.StorageFailure
import dev.handset.rules.RuleBook
import dev.handset.rules.RuleRun
import dev.handset.rules.RuleStore
import dev.handset.rules.RunOutcome
import dev.handset.rules.StoredRule
import dev.handset.rules.TriggerData
import dev.handset.rules.conditions.ConditionJudge
import dev.handset.rules.triggers.EventEdge
import dev.handset.rules.triggers.HOLD
import dev.handset.rules.triggers.edge
import dev.handset.words.words
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.DelicateCoroutinesApi
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.collectLatest
import kotlinx.coroutines.flow.combine
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.isActive
import kotlinx.coroutines.joinAll
import kotlinx.coroutines.launch
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

/** The rules engine. It is told of each signal through [deliver], and keeps the phone's one alarm. */
class Automations internal constructor(
    private val book: RuleBook,
    private val store: RuleStore,
    private val device: Device,
    private val scope: CoroutineScope,
    private val performer: Performer,
    judge: ConditionJudge,
    private val faults: FaultLog,
    background: BackgroundWork? = null,
    private val sharer: AlarmSharer,
) {
    private val lock = Mutex()
    private val live = linkedMapOf<String, LiveRule>()

    /** With the rules of an event's end first, as they also run. */
    private var inOrder = emptyList<LiveRule>()
    private val reversals = Reversals()
    private val clock = device.clock
    private val turns = RunTurns(store, clock, judge, background, ::launch)
    private var hasStarted = false
    private var lastTime: Instant? = null
    private val soonWake = MutableStateFlow<Instant?>(null)
    private val recorded = MutableStateFlow(0L)

    /** When a wait of a few seconds ends, such as that for a connection to hold. */
    val shortWaitEnd: Instant? get() = soonWake.value

    /** Rises whenever a run or a skip is recorded. */
    val changes: StateFlow<Long> = recorded

    private val underWay = MutableStateFlow(0)

    /** How many runs are taking steps. One that waits does not count. */
    val runCount: StateFlow<Int> = underWay

    /** A run that was cut off is recorded so, and is not repeated. One that was waiting goes on. */
    internal fun start() {
        hasStarted = true
        val cutOff = words("run_cut_off", "Handset closed during this run.")
        try {
            for ((id, open) in store.openRuns()) {
                val run = open.copy(outcome = RunOutcome.Failed, reason = cutOff)
                store.replaceRun(run.key, run)
                performer.tell(id, run)
            }
        } catch (_: StorageFailure) {
            // The next start marks them.
        }
        scope.launch { combine(book.rules, sharer.changes) { _, _ -> }.collect { deliver(Signal.Time) } }
        scope.launch { timeShortWaits() }
    }

    /** A connection must hold for a few seconds, and a dozing phone gives alarms only minutes apart. */
    private suspend fun timeShortWaits(): Nothing = soonWake.collectLatest { at ->
        // A little more, since the timer does not run on the phone's clock.
        delay((at ?: return@collectLatest) - clock.now() + 10.milliseconds)
        deliver(Signal.Time)
    }

    suspend fun deliver(signal: Signal) = lock.withLock { serveAll(signal) }

    private suspend fun serveAll(signal: Signal) {
        val now = clock.now()
        follow(book.rules.value)
        if (signal is Signal.Display) performer.onUnlock()
        val cause = performer.causes.of(signal, now)
        val moment = Moment(signal, cause, clock.zone, wasSetBack = lastTime?.let { now < it } != false)
        lastTime = now
        val wakes = inOrder.mapNotNull { each ->
            val sleep = each.sleepThrough(moment)
            if (sleep == null) serve(each, moment) else sleep.until
        }
        setAlarm((wakes + listOfNotNull(serveSharer(signal, now))).minOrNull(), now)
    }

    /** Whatever goes wrong with it leaves the rules alone. */
    private suspend fun serveSharer(signal: Signal, now: Instant): Instant? = try {
        sharer.serve(signal, now)
    } catch (fault: Exception) {
        if (fault is CancellationException) throw fault
        if (fault !is StorageFailure) faults.record(fault)
        now + RETRY
    }

    /** Returns when the rule must next be woken. Whatever goes wrong with it leaves the other rules alone. */
    private suspend fun serve(each: LiveRule, moment: Moment): Instant? {
        try {
            turns.resumeWhatIsDue(each, moment)
            if (each.rule.enabled) {
                if (moment.wasSetBack) each.catchUpWithClock(moment.now)
                turns.serveQueue(each)
                for (event in eventsOf(each, moment)) turns.admit(each, event)
            }
            return each.nextWake(moment.zone)
        } catch (_: StorageFailure) {
            // What cannot be recorded does not run. A slot stays due, and is tried again shortly.
        } catch (fault: Exception) {
            if (fault is CancellationException) throw fault
            performer.recordFault(each, fault)
        }
        return moment.now + RETRY
    }

    private fun eventsOf(each: LiveRule, moment: Moment): List<RuleEvent> {
        val known = each.state.triggers
        val heard = each.rule.triggers.map { trigger ->
            trigger.hear(known.find { it.trigger == trigger }, moment, device)
        }
        val states = heard.map { it.state }
        // First, so that a crash cannot make a slot come twice.
        if (states != known) each.state = each.state.copy(triggers = states)
        if (heard.all { it.occasions.isEmpty() && it.missed == 0 }) return emptyList()
        val missed = heard.sumOf { it.missed }
        if (missed > 0) {
            val data = timeData(moment.now, moment.zone)
            each.recordSkip(
                RuleRun(each.rule.name, moment.now, RunOutcome.Skipped, count = missed, data = data),
                MISSED_TIMES,
            )
        }
        val events = heard.flatMapIndexed { index, it -> it.occasions.map { occasion -> RuleEvent(index, occasion) } }
        return events.filterIndexed { index, event -> events.take(index).none(event::isAlsoHeardAs) }
            .sortedBy { event -> event.trigger?.let(each.rule.triggers::get)?.edge != EventEdge.End }
    }

    private fun setAlarm(next: Instant?, now: Instant) {
        val wake = if (next != null && next <= now) now + RETRY else next
        soonWake.value = if (wake != null && wake <= now + HOLD) wake else null
        try {
            device.wakeAlarm.set(wake)
        } catch (fault: Exception) {
            // The next signal sets it again.
            faults.record(fault)
        }
    }

    /** Runs a rule under its own policy and limits, with no cooldown. Returns once the run has ended or waits. */
    suspend fun runNow(id: String, data: TriggerData = emptyMap(), checksConditions: Boolean = true): RuleRun {
        val (running, job) = lock.withLock {
            follow(book.rules.value)
            book.checkIntact(id)
            val each = live.getValue(id)
            val running = turns.runByHand(each, data, checksConditions) ?: return store.runs(id, limit = 1).single()
            running to each.active.getValue(running)
        }
        job.join()
        return running.record
    }

    suspend fun awaitRuns() = lock.withLock { live.values.flatMap { it.active.values } }.joinAll()

    /** A run does not outlast the rule that it started under. */
    private fun follow(rules: List<StoredRule>) {
        if (rules.size == live.size && rules.all { live[it.id]?.rule === it.rule }) return
        for (deleted in (live.keys - rules.map { it.id }.toSet()).mapNotNull(live::remove)) {
            deleted.active.values.forEach { it.cancel() }
            turns.endWaitsOf(deleted)
        }
        for (stored in rules) {
            val known = live[stored.id]
            if (known != null && known.rule == stored.rule) {
                // The same instance, so that the next signal finds nothing to compare.
                known.rule = stored.rule
            } else {
                known?.active?.values?.forEach { it.cancel() }
                live[stored.id] = LiveRule(stored.id, stored.rule, store, recorded, reversals)
            }
        }
        inOrder = live.values.sortedBy { each -> each.rule.triggers.none { it.edge == EventEdge.End } }
    }

    /** Atomically, so that a run which is cancelled at once still gets its end recorded. */
    @OptIn(DelicateCoroutinesApi::class)
    private fun launch(each: LiveRule, leg: Leg): Running {
        val running = performer.runningOf(each, leg)
        underWay.update { it + 1 }
        val job = scope.launch(start = CoroutineStart.ATOMIC) {
            try {
                if (running.edge == EventEdge.Start) letEndsGoFirst()
                performer.perform(running, leg)
            } finally {
                withContext(NonCancellable) { lock.withLock { release(each, running, leg) } }
            }
        }
        job.invokeOnCompletion { underWay.update { it - 1 } }
        each.active[running] = job
        return running
    }

    /** Or "loud when a meeting ends" could come after "silent when one starts", with two meetings in a row. */
    private suspend fun letEndsGoFirst() = withContext(NonCancellable) {
        withTimeoutOrNull(HOLD) {
            // The end of one such run may begin the next.
            do {
                val ends = lock.withLock { live.values.flatMap { it.runsOfEnds } }
                ends.joinAll()
            } while (ends.isNotEmpty())
        }
    }

    private val LiveRule.runsOfEnds get() = active.filterKeys { it.edge == EventEdge.End }.values

    /** The rule may have been changed meanwhile, and then has another [LiveRule] than the one that [began] the run. */
    private suspend fun release(began: LiveRule, running: Running, leg: Leg) {
        began.active -= running
        val each = live[began.id] ?: return
        val run = running.record
        val now = clock.now()
        try {
            if (run.outcome == RunOutcome.Waiting) each.forgetWaiting()
            if (run.tokens > leg.run.tokens) each.charge(run.at, run.tokens - leg.run.tokens, now)
            if (run.outcome == RunOutcome.Failed && run.steps.none { it.ok != false }) each.forgetSenderOf(running)
            val hasQueue = each.state.queue.isNotEmpty()
            // After one that came too late, those behind it are too late as well.
            if (hasQueue && leg.ending != EarlyEnd.Late) each.state = each.state.copy(freedAt = now)
            val hasMoreToDo = hasQueue || run.outcome == RunOutcome.Waiting || isAwaited(run)
            if (hasMoreToDo && hasStarted && scope.isActive) serveAll(Signal.Time)
        } catch (_: StorageFailure) {
            setAlarm(now, now)
        }
    }

    private fun isAwaited(run: RuleRun) = live.values.any { each -> each.waiting.any { it.waiting?.behind == run.key } }

    private companion object {
        val RETRY = 60.seconds
    }
}
