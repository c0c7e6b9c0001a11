package dev.handset.rules

import kotlinx.coroutines.Job
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import kotlinx.datetime.TimeZone
import kotlin.time.Duration.Companion.hours
import kotlin.time.Instant

/** One rule in the scheduler, with what it remembers. Its caller keeps it to one thread at a time. */
internal class LiveRule(
    val id: String,
    var rule: Rule,
    private val store: RuleStore,
    private val recorded: MutableStateFlow<Long>,
) {
    var job: Job? = null
    private var lastSkip: Pair<Long, RuleRun>? = null
    private var slotAt: Pair<TimeZone, Instant?>? = null

    var state: RuleState = store.state(id)
        set(value) {
            if (value == field) return
            store.saveState(id, value)
            if (value.slot != field.slot) slotAt = null
            field = value
        }

    fun slotAt(zone: TimeZone): Instant? =
        (slotAt?.takeIf { it.first == zone } ?: (zone to state.slot?.instant(zone)).also { slotAt = it }).second

    fun nextWake(zone: TimeZone): Instant? = slotAt(zone) ?: state.watch.pending?.at

    fun charge(firedAt: Instant, tokens: Long) {
        val firing = state.firings.find { it.at == firedAt } ?: state.firings.lastOrNull() ?: return
        state = state.copy(firings = state.firings.map { if (it === firing) it.copy(tokens = tokens) else it })
    }

    fun recordStart(run: RuleRun): Long = add(run).also { lastSkip = null }

    /** Safe from any thread. */
    fun record(key: Long, run: RuleRun) {
        store.replaceRun(key, run)
        recorded.update { it + 1 }
    }

    private fun add(run: RuleRun) = store.addRun(id, run).also { recorded.update { it + 1 } }

    /** A storm leaves one record, and so cannot push the others out. */
    fun recordSkip(run: RuleRun) {
        val same = lastSkip?.takeIf { (_, last) -> last.reason == run.reason && run.at - last.at < 1.hours }
        lastSkip = if (same == null) {
            add(run) to run
        } else {
            val (key, last) = same
            key to last.copy(count = last.count + run.count).also { record(key, it) }
        }
    }
}
