package dev.handset.ui.state

import dev.handset.rules.Rule
import dev.handset.rules.RuleRun
import dev.handset.rules.StoredRule
import dev.handset.rules.slotsAfter
import kotlinx.coroutines.flow.StateFlow
import kotlinx.datetime.TimeZone
import kotlin.time.Instant

class RulesHolder internal constructor(private val core: Core, private val work: Work) {
    val rules: StateFlow<List<StoredRule>> = core.rules.rules
    val zone: TimeZone get() = core.device.clock.zone

    /** Rises whenever a run or a skip is recorded. */
    val changes: StateFlow<Long> = core.automations.changes

    fun switch(stored: StoredRule, on: Boolean) = work.launch {
        core.rules.save(stored.rule.copy(enabled = on), stored.id)
    }

    fun runNow(id: String) = work.launch { core.automations.runNow(id) }

    fun delete(id: String) = work.launch { core.rules.delete(id) }

    fun nextRun(rule: Rule): Instant? =
        rule.trigger.slotsAfter(core.device.clock.now(), zone).firstOrNull()?.takeIf { rule.enabled }?.instant(zone)

    suspend fun runs(id: String): List<RuleRun> = work.read { core.rules.runs(id, limit = 100) }
}
