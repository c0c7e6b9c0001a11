package dev.handset.rules.running

import dev.handset.capability.Hub
import dev.handset.device.Device
import dev.handset.device.Signal
import dev.handset.device.WakeLock
import dev.handset.log.FaultLog
import dev.handset.log.StorageFailure
import dev.handset.rules.Firing
import dev.handset.rules.RuleBook
import dev.handset.rules.RuleRun
import dev.handset.rules.RuleState
import dev.handset.rules.RuleStore
import dev.handset.rules.RunOutcome
import dev.handset.rules.StoredRule
import dev.handset.rules.TriggerData
import dev.handset.rules.outbox.Outbox
import dev.handset.rules.resultsAt
import dev.handset.rules.triggers.HOLD
import dev.handset.rules.triggers.Occasion
import dev.handset.rules.triggers.SignalTrigger
import dev.handset.rules.triggers.TimeTrigger
import dev.handset.rules.triggers.due
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.words
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.channels.BufferOverflow
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.collectLatest
import kotlinx.coroutines.flow.combine
import kotlinx.coroutines.flow.receiveAsFlow
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.joinAll
import kotlinx.coroutines.launch
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Instant

/** The rules engine. It is told of each signal through [deliver], and keeps the phone's one alarm. */
class Automations internal constructor(
    private val book: RuleBook,
    private val store: RuleStore,
    private val device: Device,
    private val agents: AgentRunner,
    private val scope: CoroutineScope,
    hub: Hub,
    private val outbox: Outbox,
    wakeLock: WakeLock,
    private val faults: FaultLog,
    private val background: BackgroundWork? = null,
    private val sharer: AlarmSharer,
) {
    private val turn = Mutex()
    private val live = linkedMapOf<String, LiveRule>()
    private val tools = hub.index
    private val causes = Causes()
    private val steps = StepRunner(hub, device.access, wakeLock)
    private val clock = device.clock
    private var lastTime: Instant? = null
    private val soonWake = MutableStateFlow<Instant?>(null)
    private val recorded = MutableStateFlow(0L)

    /** When a wait of a few seconds ends, such as that for a connection to hold. */
    val shortWaitEnd: Instant? get() = soonWake.value

    /** Rises whenever a run or a skip is recorded. */
    val changes: StateFlow<Long> = recorded

    private val underWay = MutableStateFlow(0)

    /** How many rules are running. */
    val runCount: StateFlow<Int> = underWay

    private val untold = Channel<RunNews>(MAX_UNTOLD, BufferOverflow.DROP_OLDEST)

    /** For one listener, who also hears of the runs that ended before it began to listen. */
    val news: Flow<RunNews> = untold.receiveAsFlow()

    /** A run that was cut off is recorded so, and is not repeated. */
    internal fun start() {
        val cutOff = words("run_cut_off", "Handset closed during this run.")
        try {
            store.changeRunning { it.copy(outcome = RunOutcome.Failed, reason = cutOff) }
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

    suspend fun deliver(signal: Signal) = turn.withLock {
        val now = clock.now()
        follow(book.rules.value)
        if (signal is Signal.Display) steps.onUnlock()
        val cause = Occasion(now, causes = causes.of(signal, now))
        val wasSetBack = lastTime?.let { now < it } != false
        lastTime = now
        val wakes = live.values.filter { it.rule.enabled }.mapNotNull { serve(it, signal, cause, wasSetBack) }
        setAlarm((wakes + listOfNotNull(serveSharer(signal, now))).minOrNull(), now)
    }

    /** Whatever goes wrong with it leaves the rules alone. */
    private suspend fun serveSharer(signal: Signal, now: Instant): Instant? = try {
        sharer.serve(signal, now)
    } catch (fault: Exception) {
        if (fault is CancellationException) throw fault
        if (fault !is StorageFailure) faults.record(fault)
        now + COOLDOWN
    }

    /** Returns when the rule must next be woken. Whatever goes wrong with it leaves the other rules alone. */
    private fun serve(each: LiveRule, signal: Signal, cause: Occasion, wasSetBack: Boolean): Instant? {
        val now = cause.at
        try {
            val trigger = each.rule.trigger
            val isNew = each.state.trigger != trigger
            if (isNew) each.state = RuleState(trigger, firings = each.state.firings)
            if (wasSetBack) each.state = each.state.copy(firings = each.state.firings.recent(now))
            when (trigger) {
                is TimeTrigger -> keepTime(each, trigger, now, isNew, wasSetBack)
                is SignalTrigger -> {
                    fireIfHeld(each, now)
                    watch(each, trigger, signal, cause)
                }
            }
            return each.nextWake(clock.zone)
        } catch (_: StorageFailure) {
            // What cannot be recorded does not run. A slot stays due, and is tried again shortly.
        } catch (fault: Exception) {
            recordFault(each, fault, now)
        }
        return now + COOLDOWN
    }

    private fun setAlarm(next: Instant?, now: Instant) {
        val wake = if (next != null && next <= now) now + COOLDOWN else next
        soonWake.value = if (wake != null && wake <= now + HOLD) wake else null
        try {
            device.wakeAlarm.set(wake)
        } catch (fault: Exception) {
            // The next signal sets it again.
            faults.record(fault)
        }
    }

    /** Runs a rule as its trigger would, under the same policy and limits, and returns the record. */
    suspend fun runNow(id: String, data: TriggerData = emptyMap(), checksConditions: Boolean = true): RuleRun {
        val job = turn.withLock {
            follow(book.rules.value)
            book.checkIntact(id)
            consider(live.getValue(id), Occasion(clock.now(), data), checksConditions)
        }
        job?.join()
        return store.runs(id, limit = 20).first { job == null || it.skip == null }
    }

    suspend fun awaitRuns() = turn.withLock { live.values.mapNotNull { it.job } }.joinAll()

    /** A run does not outlast the rule that it started under. */
    private fun follow(rules: List<StoredRule>) {
        if (rules.size == live.size && rules.all { live[it.id]?.rule === it.rule }) return
        val deleted = live.keys - rules.map { it.id }.toSet()
        deleted.forEach { live.remove(it)?.job?.cancel() }
        for (stored in rules) {
            val known = live[stored.id]
            if (known != null && known.rule == stored.rule) {
                // The same instance, so that the next signal finds nothing to compare.
                known.rule = stored.rule
            } else {
                known?.job?.cancel()
                live[stored.id] = LiveRule(stored.id, stored.rule, store, recorded)
            }
        }
    }

    private fun keepTime(each: LiveRule, trigger: TimeTrigger, now: Instant, isNew: Boolean, wasSetBack: Boolean) {
        if (!isNew) {
            // With no slot it has fired for the last time, even if the clock is set back.
            val awaitedAt = each.slotAt(clock.zone) ?: return
            if (awaitedAt > now && !wasSetBack) return
        }
        val due = trigger.due(each.state.slot, now, clock.zone)
        // First, so that a crash cannot make the slot come twice.
        each.state = each.state.copy(slot = due.next)
        if (due.missed > 0) {
            val missed = RuleRun(each.rule.name, now, RunOutcome.Skipped, count = due.missed, data = timeOf(now))
            each.recordSkip(missed, MISSED_TIMES)
        }
        if (due.last != null) consider(each, Occasion(due.last))
    }

    /** Fires what was waiting for a connection or a place to hold. */
    private fun fireIfHeld(each: LiveRule, now: Instant) {
        val pending = each.state.watch.pending ?: return
        // One that lies further ahead than any wait means that the clock was set back.
        val isStillWaiting = pending.at > now && pending.at <= now + HOLD
        if (isStillWaiting) return
        each.state = each.state.copy(watch = each.state.watch.copy(pending = null))
        consider(each, pending.copy(at = minOf(pending.at, now)))
    }

    private fun watch(each: LiveRule, trigger: SignalTrigger, signal: Signal, cause: Occasion) {
        // Nothing has held across a reboot.
        val before = if (signal == Signal.Boot) each.state.watch.copy(pending = null) else each.state.watch
        val watched = trigger.see(signal, before, cause, device.apps)
        if (watched.watch != each.state.watch) each.state = each.state.copy(watch = watched.watch)
        if (watched.occasion != null) consider(each, watched.occasion)
    }

    private fun consider(each: LiveRule, occasion: Occasion, checksConditions: Boolean = true): Job? {
        val rule = each.rule
        val now = clock.now()
        val conditions = rule.conditions.resultsAt(now.toLocalDateTime(clock.zone)) { device.status.battery() }
        val firings = each.state.firings.recent(now)
        val data = occasion.data + timeOf(now)
        val late = (now - occasion.at).inWholeSeconds
        val run = RuleRun(rule.name, now, RunOutcome.Running, lateSeconds = late, data = data, conditions = conditions)
        val binding = if (checksConditions) conditions else emptyList()
        val obstacle = rule.obstacle(occasion, binding, firings, isRunning = each.job?.isActive == true, now)
        if (obstacle != null) {
            each.recordSkip(run, obstacle)
            return null
        }
        if (rule.action.agent != null && background?.begin(StoredRule(each.id, rule), occasion.data) == false) {
            each.recordSkip(run, NOT_IN_BACKGROUND)
            return null
        }
        each.state = each.state.copy(firings = firings + Firing(now))
        val key = each.recordStart(run)
        val tokens = rule.tokensLeft(firings)
        val running = Running(each.id, rule, run, tokens, tools, outbox, store = { each.record(key, it) }) { tool ->
            causes.note(tools.factsOf(tool), clock.now(), occasion.causes + rule.name)
        }
        underWay.update { it + 1 }
        val job = scope.launch { perform(each.id, running, session = "auto_${each.id}_$key") }
        job.invokeOnCompletion { underWay.update { it - 1 } }
        return job.also { each.job = it }
    }

    private fun timeOf(now: Instant) = mapOf("time" to "${now.toLocalDateTime(clock.zone)}".take(16))

    private suspend fun perform(id: String, running: Running, session: String) {
        var cutOff: Words? = words("run_stopped", "It was stopped, because the rule was changed or Handset closed.")
        try {
            act(running, session)
            cutOff = null
        } catch (failure: StorageFailure) {
            cutOff = failure.words
        } finally {
            withContext(NonCancellable) { finish(id, running, cutOff) }
        }
    }

    private suspend fun act(running: Running, session: String) {
        try {
            if (running.rule.action.agent == null) steps.run(running, session) else agents.run(running)
        } catch (fault: Exception) {
            if (fault is CancellationException || fault is StorageFailure) throw fault
            faults.record(fault)
            running.fail(faultInWords(fault))
        }
    }

    /** The rule could not tell whether to run, most likely because a port failed. Its history says so. */
    private fun recordFault(each: LiveRule, fault: Exception, now: Instant) {
        faults.record(fault)
        val run = RuleRun(each.rule.name, now, RunOutcome.Failed, faultInWords(fault), data = timeOf(now))
        try {
            each.recordFolded(run)
            tell(each.id, run)
        } catch (_: StorageFailure) {
            // The fault log has it.
        }
    }

    private fun faultInWords(fault: Exception): Words {
        val cause = fault.message?.lineSequence()?.first() ?: "${fault::class.simpleName}"
        return words("run_fault", "It met an unexpected error: {cause}", "cause" to cause)
    }

    private fun tell(id: String, run: RuleRun, isPaused: Boolean = false) {
        if (run.outcome != RunOutcome.Failed && run.answer == null) return
        val previous = store.runs(id, limit = 20).find { it.skip == null && it.at < run.at }
        newsOf(id, run, previous.takeUnless { isPaused })?.let(untold::trySend)
    }

    private suspend fun finish(id: String, running: Running, cutOff: Words?) {
        try {
            cutOff?.let(running::fail)
            if (running.record.outcome == RunOutcome.Running) running.update { copy(outcome = RunOutcome.Done) }
            val isPaused = running.neededNewerLeave && book.pauseIfOlder(id, running.record)
            val notes =
                listOfNotNull(IN_OUTBOX.takeIf { running.record.outbox.isNotEmpty() }, PAUSED.takeIf { isPaused })
            if (notes.isNotEmpty()) running.fail((listOf(running.record.reason) + notes).inSequence())
            val run = running.record
            if (run.tokens > 0) turn.withLock { live[id]?.charge(run.at, run.tokens) }
            if (cutOff == null) tell(id, run, isPaused)
        } catch (_: StorageFailure) {
            // The next start marks the run as cut off.
        }
    }

    private companion object {
        const val MAX_UNTOLD = 64
        val IN_OUTBOX = words("run_in_outbox", "You can allow it in the outbox, under Automations.")
        val PAUSED = words("run_paused", "The rule is paused until you grant what it needs.")
    }
}
