package dev.handset.storage

import dev.handset.rules.RuleRun
import dev.handset.rules.RuleState
import dev.handset.rules.RuleStore
import dev.handset.rules.RunOutcome
import dev.handset.rules.StoredRule
import dev.handset.rules.outbox.HeldCall
import dev.handset.rules.readStoredRule
import dev.handset.rules.running.TriggerState
import dev.handset.storage.db.Database
import kotlin.concurrent.Volatile

class SqlRuleStore(private val storage: Storage) : RuleStore {
    /** By id and text. Reading a rule checks it, and each change of one reads them all. */
    @Volatile
    private var lastRead = emptyMap<Pair<String, String>, StoredRule>()

    override fun rules(): List<StoredRule> {
        val rows = storage.read { ruleQueries.all().executeAsList() }.map { it.id to it.json }
        val read = rows.associateWith { row -> lastRead[row] ?: readStoredRule(row.first, row.second) }
        lastRead = read
        return read.values.toList()
    }

    override fun <T> locked(work: () -> T): T = storage.write { work() }

    override fun newId(): String = storage.write {
        val number = lastNumber() + 1
        settingQueries.put(LAST_NUMBER, "$number")
        "r$number"
    }

    override fun save(stored: StoredRule) {
        val json = stored.damage?.text?.wellFormed() ?: toStored(stored.encodedBy(storedJson))
        storage.write {
            ruleQueries.insertIfNew(stored.id, json)
            ruleQueries.setRule(json, stored.id)
        }
    }

    override fun delete(id: String) {
        storage.write {
            settingQueries.put(LAST_NUMBER, "${lastNumber()}")
            ruleQueries.delete(id)
        }
    }

    /** A home may have rules and no count yet. */
    private fun Database.lastNumber(): Long {
        val counted = settingQueries.get(LAST_NUMBER).executeAsOneOrNull()?.toLongOrNull() ?: 0
        val inUse = ruleQueries.all().executeAsList().maxOfOrNull { it.id.drop(1).toLongOrNull() ?: 0 } ?: 0
        return maxOf(counted, inUse)
    }

    override fun state(id: String): RuleState =
        storage.read { ruleQueries.state(id).executeAsOneOrNull() }?.let(::decodeOrNull) ?: RuleState()

    override fun saveState(id: String, state: RuleState) {
        storage.write { ruleQueries.setState(toStored(state), id) }
    }

    override fun runs(id: String, limit: Int): List<RuleRun> =
        storage.read { ruleQueries.runs(id, limit.toLong()).executeAsList() }.mapNotNull { runIn(it.json, it.position) }

    override fun run(key: Long): RuleRun? =
        storage.read { ruleQueries.run(key).executeAsOneOrNull() }?.let { runIn(it, key) }

    override fun waitingRuns(id: String): List<RuleRun> = storage.read { ruleQueries.waiting(id).executeAsList() }
        .mapNotNull { runIn(it.json, it.position) }

    private fun runIn(json: String, key: Long) = decodeOrNull<RuleRun>(json)?.copy(key = key)

    override fun addRun(id: String, run: RuleRun) = storage.write {
        ruleQueries.addRun(id, run.openness, toStored(run))
        ruleQueries.lastRun().executeAsOne().also { ruleQueries.trimRuns(id, KEPT_RUNS) }
    }

    override fun replaceRun(key: Long, run: RuleRun) {
        storage.write { ruleQueries.replaceRun(run.openness, toStored(run), key) }
    }

    override fun openRuns() = storage.read { ruleQueries.running().executeAsList() }
        .mapNotNull { row -> runIn(row.json, row.position)?.let { row.rule_id to it } }

    override fun heldCalls(): List<HeldCall> = storage.read { outboxQueries.all().executeAsList() }
        .mapNotNull { decodeOrNull<HeldCall>(it.json)?.copy(id = it.id) }

    override fun addHeld(call: HeldCall) = storage.write {
        outboxQueries.add(call.ruleId, toStored(call))
        call.copy(id = outboxQueries.lastId().executeAsOne())
    }

    override fun replaceHeld(call: HeldCall) {
        storage.write { outboxQueries.setCall(toStored(call), call.id) }
    }

    override fun deleteHeld(id: Long) {
        storage.write { outboxQueries.delete(id) }
    }

    private val RuleRun.openness
        get() = when (outcome) {
            RunOutcome.Running -> 1L
            RunOutcome.Waiting -> 2L
            else -> 0L
        }

    private companion object {
        const val KEPT_RUNS = 500L
        const val LAST_NUMBER = "last-rule-number"
    }
}

/** Format 2 had the state of a rule's one trigger beside its firings. */
internal fun Database.listTriggerStates() {
    for (id in ruleQueries.all().executeAsList().map { it.id }) {
        val json = ruleQueries.state(id).executeAsOne()
        val state = decodeOrNull<RuleState>(json) ?: continue
        ruleQueries.setState(toStored(state.copy(triggers = listOfNotNull(decodeOrNull<TriggerState>(json)))), id)
    }
}
