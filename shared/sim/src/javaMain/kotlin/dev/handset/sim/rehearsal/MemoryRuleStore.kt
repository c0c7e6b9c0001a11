package dev.handset.sim.rehearsal

import dev.handset.rules.RuleRun
import dev.handset.rules.RuleState
import dev.handset.rules.RuleStore
import dev.handset.rules.RunOutcome
import dev.handset.rules.StoredRule
import dev.handset.rules.outbox.HeldCall

/** For rehearsals, which keep every run and store nothing. It is for one thread at a time. */
class MemoryRuleStore : RuleStore {
    private val rules = linkedMapOf<String, StoredRule>()
    private val states = mutableMapOf<String, RuleState>()
    private val log = mutableListOf<Pair<String, RuleRun>>()
    private val held = linkedMapOf<Long, HeldCall>()
    private var lastNumber = 0
    private var lastHeld = 0L

    /** Of all rules, in order. */
    val runs: List<RuleRun> get() = log.map { it.second }

    override fun rules() = rules.values.toList()

    override fun <T> locked(work: () -> T): T = synchronized(this, work)

    override fun newId() = "r${++lastNumber}"

    override fun save(stored: StoredRule) = rules.set(stored.id, stored)

    override fun delete(id: String) {
        rules -= id
        states -= id
        held.values.removeAll { it.ruleId == id }
    }

    override fun state(id: String) = states[id] ?: RuleState()

    override fun saveState(id: String, state: RuleState) = states.set(id, state)

    override fun runs(id: String, limit: Int) =
        log.asReversed().asSequence().filter { it.first == id }.take(limit).map { it.second }.toList()

    override fun run(key: Long) = log[key.toInt()].second

    override fun waitingRuns(id: String) =
        log.filter { (owner, run) -> owner == id && run.outcome == RunOutcome.Waiting }.map { it.second }

    override fun addRun(id: String, run: RuleRun) = log.size.toLong().also { log += id to run.copy(key = it) }

    override fun replaceRun(key: Long, run: RuleRun) {
        log[key.toInt()] = log[key.toInt()].first to run.copy(key = key)
    }

    override fun openRuns() = log.filter { (_, run) -> run.outcome == RunOutcome.Running }

    override fun heldCalls() = held.values.toList()

    override fun addHeld(call: HeldCall) = call.copy(id = ++lastHeld).also { held[it.id] = it }

    override fun replaceHeld(call: HeldCall) {
        held.replace(call.id, call)
    }

    override fun deleteHeld(id: Long) {
        held -= id
    }
}
