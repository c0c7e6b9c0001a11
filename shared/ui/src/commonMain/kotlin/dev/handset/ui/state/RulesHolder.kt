package dev.handset.ui.state

import dev.handset.core.Core
import dev.handset.rules.Harm
import dev.handset.rules.Lack
import dev.handset.rules.Rule
import dev.handset.rules.RuleRun
import dev.handset.rules.Shortfall
import dev.handset.rules.StoredRule
import dev.handset.rules.nextRuns
import dev.handset.rules.outbox.HeldCall
import kotlinx.coroutines.Job
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.combine
import kotlinx.coroutines.flow.flowOn
import kotlinx.coroutines.flow.map
import kotlinx.datetime.TimeZone
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

class RulesHolder internal constructor(
    private val core: Core,
    private val settings: SettingsHolder,
    private val work: Work,
    private val navigate: (NavigationEvent) -> Unit,
) {
    private val edits = work.Lane()
    val rules: StateFlow<List<StoredRule>> = core.rules.rules
    val zone: TimeZone get() = core.device.clock.zone

    /** Rises whenever a run or a skip is recorded. */
    val changes: StateFlow<Long> = core.automations.changes

    /** What each rule lacks, by its id. Android does not say when a permission changes, so it looks again and again. */
    val lacks: Flow<Map<String, List<Lack>>> = rereading(rules, every = 1.seconds) {
        rules.value.associate { it.id to core.ruleNeeds.lacksOf(it.rule) }
    }.flowOn(work.scope.coroutineContext.minusKey(Job))

    /** Its calls expire with the clock, so it too is looked at again and again. */
    private val outbox: Flow<List<HeldCall>> = rereading(core.outbox.changes, every = 30.seconds) {
        work.read { core.outbox.calls() }
    }.flowOn(work.scope.coroutineContext.minusKey(Job))

    fun switch(stored: StoredRule, on: Boolean) = edits.launch { core.rules.switch(stored.id, on) }

    fun runNow(id: String) = work.launch { core.automations.runNow(id) }

    fun delete(id: String) = edits.launch { core.rules.delete(id) }

    fun nextRun(rule: Rule): Instant? =
        rule.nextRuns(core.device.clock.now(), zone).firstOrNull()?.takeIf { rule.enabled }

    suspend fun runs(id: String): List<RuleRun> = work.read { core.rules.runs(id, limit = 100) }

    internal fun listState(): StateFeed<RulesState> =
        feedOfBoth(rulesState(), outbox.startingAs(emptyList())) { state, held ->
            state.copy(outbox = held, zone = zone)
        }

    private fun rulesState(): StateFeed<RulesState> =
        feedOfBoth(feedOf(rules) { rules.value }, lacks.startingAs(emptyMap())) { all, lacking ->
            RulesState(all, lacking, settings.restricted)
        }

    /** Null once the rule has gone. */
    internal fun detailState(id: String): StateFeed<RuleDetailState?> {
        val history: Flow<List<RuleRun>?> = changes.map { runs(id) }
        val detail = feedOfBoth(rulesState(), history.startingAs(null)) { list, runs ->
            val stored = list.rules.find { it.id == id } ?: return@feedOfBoth null
            val lacking = list.lacks[id].orEmpty()
            val nextRun = if (lacking.any { it.harm == Harm.CannotRun }) null else nextRun(stored.rule)
            RuleDetailState(stored, zone, runs, nextRun, lacking, list.restricted)
        }
        val shortfall: Flow<Shortfall?> = combine(rules, changes) { all, _ ->
            work.read { all.filter { it.id == id }.mapNotNull(core.rules::shortfallOf) }.firstOrNull()
        }
        return feedOfBoth(detail, shortfall.startingAs(null)) { state, lacking ->
            state?.copy(shortfall = state.stored.pause ?: lacking, exchange = settings.settings.value.exchange)
        }
    }

    fun on(event: RulesEvent) {
        when (event) {
            is NavigationEvent -> navigate(event)
            is NeedEvent -> settings.on(event)
            is RulesEvent.SwitchRule -> switch(event.stored, event.isOn)
            is RulesEvent.RunRuleNow -> runNow(event.id)
            is RulesEvent.DiscardRule -> delete(event.id)
            is RulesEvent.GrantToRule -> edits.launch { core.rules.grant(event.id, event.shown) }
            is RulesEvent.AllowHeld -> work.launch { core.outbox.allow(event.id) }
            is RulesEvent.DismissHeld -> edits.launch { core.outbox.dismiss(event.id) }
        }
    }
}
