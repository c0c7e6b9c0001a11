package dev.handset.ui.state

import dev.handset.core.Core
import dev.handset.rules.RunOutcome
import dev.handset.rules.StoredRule
import dev.handset.rules.ofRun
import dev.handset.session.SessionInfo
import dev.handset.session.heldByRules
import kotlinx.coroutines.Job
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.combine
import kotlinx.coroutines.flow.update

/** What the rules have done: one run in full, and the conversations that runs have held. */
internal class RuleHistoryHolder(
    private val core: Core,
    private val settings: SettingsHolder,
    private val work: Work,
    private val delete: (id: String) -> Job,
) {
    private val deletions = MutableStateFlow(0)
    private val zone get() = core.device.clock.zone

    /** Null while it loads, and empty once the run has gone. */
    fun runState(ruleId: String, key: Long): StateFeed<List<RunDetailState>?> {
        val found: Flow<List<RunDetailState>?> =
            combine(core.rules.rules, core.automations.changes, core.receipts.changes) { all, _, _ ->
                work.read { all.filter { it.id == ruleId }.mapNotNull { stateOf(it, key) } }
            }
        return found.startingAs(null)
    }

    private fun stateOf(stored: StoredRule, key: Long): RunDetailState? {
        val run = core.rules.run(key) ?: return null
        val receipt = core.receipts.ofRun(run)
        val obstacle = receipt?.let(core.receipts::obstacleTo)
        return RunDetailState(
            stored = stored,
            run = run,
            zone = zone,
            receipt = receipt?.let {
                ReceiptState(it, canUndo = obstacle == null && run.outcome != RunOutcome.Running)
            },
            undoObstacle = obstacle?.takeIf { receipt.hasChangesInForce },
            exchange = settings.settings.value.exchange,
        )
    }

    /** With no [ruleId], those whose rule is deleted or whose run it no longer keeps. */
    fun chatsState(ruleId: String?): StateFeed<RuleChatsState> {
        val chats: Flow<List<SessionInfo>?> = combine(core.rules.rules, deletions) { _, _ ->
            work.read {
                val rules = core.rules.byConversation()
                val candidates = if (ruleId == null) core.sessions.heldByRules() else core.sessions.list()
                candidates.filter { rules[it.id] == ruleId }
            }
        }
        return chats.startingAs(null).mapState { found ->
            RuleChatsState(core.rules.rules.value.find { it.id == ruleId }?.rule?.name, found, zone)
        }
    }

    fun deleteChat(id: String) = delete(id).invokeOnCompletion { deletions.update { it + 1 } }
}
