package dev.handset.ui.state

import dev.handset.core.Core
import dev.handset.rules.Harm
import dev.handset.rules.Lack
import dev.handset.rules.RuleRun
import dev.handset.rules.Shortfall
import dev.handset.rules.StoredRule
import dev.handset.rules.TriggerData
import dev.handset.rules.outbox.HeldCall
import dev.handset.ui.rules.editor.RuleEditors
import dev.handset.words.Words
import kotlinx.coroutines.Job
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.combine
import kotlinx.coroutines.flow.flowOn
import kotlinx.coroutines.flow.map
import kotlinx.datetime.TimeZone
import kotlin.time.Duration.Companion.seconds

class RulesHolder internal constructor(
    private val core: Core,
    private val settings: SettingsHolder,
    private val activity: ActivityHolder,
    private val editors: RuleEditors,
    private val work: Work,
    private val navigate: (NavigationEvent) -> Unit,
    deleteChat: (id: String) -> Job,
) {
    private val edits = work.Lane()
    internal val history = RuleHistoryHolder(core, settings, work, deleteChat)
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

    /** The next run also moves with the phone's place and zone. */
    private val standings = combine(rules, rereading(changes, 30.seconds) {}) { all, _ ->
        work.read { all.map { it.id to standingOf(it) } }.toMap()
    }.flowOn(work.scope.coroutineContext.minusKey(Job))

    fun switch(stored: StoredRule, on: Boolean) = edits.launch { core.rules.switch(stored.id, on) }

    fun runNow(id: String, data: TriggerData = emptyMap()) = work.launch { core.automations.runNow(id, data) }

    fun delete(id: String) = edits.launch { core.rules.delete(id) }

    private fun standingOf(stored: StoredRule) = RuleStanding(
        nextRun = core.ruleTimes.nextRuns(stored.rule).firstOrNull(),
        lastRun = core.rules.runs(stored.id, limit = 1).firstOrNull(),
        resumesAt = core.rules.waitingRuns(stored.id).mapNotNull { it.resumesAt }.minOrNull(),
        hindrance = if (stored.rule.enabled) core.ruleTimes.hindrance(stored.rule) else null,
    )

    /** A run that still waits is among them, however many came after it. */
    suspend fun runs(id: String): List<RuleRun> = work.read {
        (core.rules.runs(id, limit = 100) + core.rules.waitingRuns(id).asReversed()).distinctBy { it.key }
    }

    internal fun listState(): StateFeed<RulesState> {
        val withOutbox = feedOfBoth(rulesState(), outbox.startingAs(emptyList())) { state, held ->
            state.copy(outbox = held)
        }
        return feedOfBoth(withOutbox, history.chatsState(ruleId = null)) { state, stray ->
            state.copy(strayChats = stray.chats?.size ?: 0)
        }
    }

    private fun rulesState(): StateFeed<RulesState> {
        val lacking = feedOfBoth(feedOf(rules) { rules.value }, lacks.startingAs(emptyMap())) { all, lacking ->
            RulesState(all, lacking, settings.restricted, zone = zone)
        }
        return feedOfBoth(lacking, standings.startingAs(emptyMap())) { state, all ->
            val possible = all.mapValues { (id, standing) ->
                val cannotRun = state.lacks[id].orEmpty().any { it.harm == Harm.CannotRun }
                if (cannotRun) standing.copy(nextRun = null) else standing
            }
            state.copy(standings = possible)
        }
    }

    /** Null once the rule has gone. */
    internal fun detailState(id: String): StateFeed<RuleDetailState?> {
        val runs: Flow<List<RuleRun>?> = changes.map { runs(id) }
        val detail = feedOfBoth(rulesState(), runs.startingAs(null)) { list, loaded ->
            val stored = list.rules.find { it.id == id } ?: return@feedOfBoth null
            val standing = list.standings[id] ?: RuleStanding()
            RuleDetailState(stored, zone, loaded, standing, list.lacks[id].orEmpty(), list.restricted)
        }
        val shortfall: Flow<Shortfall?> = combine(rules, changes) { all, _ ->
            work.read { all.filter { it.id == id }.mapNotNull(core.rules::shortfallOf) }.firstOrNull()
        }
        val doubts: Flow<List<Words>> = rules.map { all ->
            work.read { all.filter { it.id == id }.flatMap { core.triggerDoubts.of(it.rule) } }
        }
        val doubted = feedOfBoth(detail, doubts.startingAs(emptyList())) { state, found -> state?.copy(doubts = found) }
        return feedOfBoth(doubted, shortfall.startingAs(null)) { state, lacking ->
            state?.copy(shortfall = state.stored.pause ?: lacking)
        }
    }

    fun on(event: RulesEvent) {
        when (event) {
            is NavigationEvent -> navigate(event)
            is NeedEvent -> settings.on(event)
            is UndoReceipt -> activity.undo(event.id)
            is RulesEvent.SwitchRule -> switch(event.stored, event.isOn)
            is RulesEvent.RunRuleNow -> runNow(event.id, event.data)
            is RulesEvent.DiscardRule -> delete(event.id)
            is RulesEvent.DiscardRuleChat -> history.deleteChat(event.id)
            is RulesEvent.ForEditors -> editors.on(event.event)
            is RulesEvent.GrantToRule -> edits.launch { core.rules.grant(event.id, event.shown) }
            is RulesEvent.AllowHeld -> work.launch { core.outbox.allow(event.id) }
            is RulesEvent.DismissHeld -> edits.launch { core.outbox.dismiss(event.id) }
        }
    }
}
