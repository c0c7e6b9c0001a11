package dev.handset.storage

import dev.handset.rules.Rule
import dev.handset.rules.RuleRun
import dev.handset.rules.RuleState
import dev.handset.rules.RuleStore
import dev.handset.rules.RunOutcome
import dev.handset.rules.StoredRule
import dev.handset.rules.Trigger
import dev.handset.rules.TriggerType

class SqlRuleStore(private val storage: Storage) : RuleStore {
    override fun rules() = storage.read { ruleQueries.all().executeAsList() }.map { (id, json) ->
        StoredRule(id, decodeOrNull(json) ?: Rule("Damaged rule $id", enabled = false, Trigger(TriggerType.Boot)))
    }

    override fun save(rule: StoredRule) {
        val json = toStored(rule.rule)
        storage.write {
            ruleQueries.insertIfNew(rule.id, json)
            ruleQueries.setRule(json, rule.id)
        }
    }

    override fun delete(id: String) {
        storage.write { ruleQueries.delete(id) }
    }

    override fun state(id: String): RuleState =
        storage.read { ruleQueries.state(id).executeAsOneOrNull() }?.let(::decodeOrNull) ?: RuleState()

    override fun saveState(id: String, state: RuleState) {
        storage.write { ruleQueries.setState(toStored(state), id) }
    }

    override fun runs(id: String, limit: Int): List<RuleRun> =
        storage.read { ruleQueries.runs(id, limit.toLong()).executeAsList() }.mapNotNull(::decodeOrNull)

    override fun addRun(id: String, run: RuleRun) = storage.write {
        ruleQueries.addRun(id, run.isRunning, toStored(run))
        ruleQueries.lastRun().executeAsOne().also { ruleQueries.trimRuns(id, KEPT_RUNS) }
    }

    override fun replaceRun(key: Long, run: RuleRun) {
        storage.write { ruleQueries.replaceRun(run.isRunning, toStored(run), key) }
    }

    override fun changeRunning(change: (RuleRun) -> RuleRun) {
        for ((key, json) in storage.read { ruleQueries.running().executeAsList() }) {
            decodeOrNull<RuleRun>(json)?.let { replaceRun(key, change(it)) }
        }
    }

    private val RuleRun.isRunning get() = if (outcome == RunOutcome.Running) 1L else 0L

    private inline fun <reified T> decodeOrNull(json: String): T? = try {
        storedJson.decodeFromString<T>(json)
    } catch (_: IllegalArgumentException) {
        null
    }

    private companion object {
        const val KEPT_RUNS = 500L
    }
}
