package dev.handset.ui.state

import androidx.compose.runtime.Immutable
import dev.handset.device.Permission
import dev.handset.money.ExchangeRates
import dev.handset.rules.Lack
import dev.handset.rules.RuleRun
import dev.handset.rules.Shortfall
import dev.handset.rules.StoredRule
import dev.handset.rules.TriggerData
import dev.handset.rules.outbox.HeldCall
import dev.handset.session.SessionInfo
import dev.handset.ui.rules.editor.DraftsEvent
import dev.handset.words.Words
import kotlinx.datetime.TimeZone
import kotlin.time.Instant

/** [lacks] and [standings] are by the rule's id. [strayChats] counts the conversations that are under no rule. */
@Immutable
data class RulesState(
    val rules: List<StoredRule>,
    val lacks: Map<String, List<Lack>> = emptyMap(),
    val restricted: Set<Permission> = emptySet(),
    val outbox: List<HeldCall> = emptyList(),
    val zone: TimeZone = TimeZone.UTC,
    val standings: Map<String, RuleStanding> = emptyMap(),
    val strayChats: Int = 0,
)

/** Where a rule stands in time. [resumesAt] is when the first of its waiting runs goes on. */
@Immutable
data class RuleStanding(
    val nextRun: Instant? = null,
    val lastRun: RuleRun? = null,
    val resumesAt: Instant? = null,
    /** Why it can never run, or cannot follow the sun. */
    val hindrance: Words? = null,
)

/** [runs] is null while they load. */
@Immutable
data class RuleDetailState(
    val stored: StoredRule,
    val zone: TimeZone,
    val runs: List<RuleRun>?,
    val standing: RuleStanding = RuleStanding(),
    val lacks: List<Lack> = emptyList(),
    val restricted: Set<Permission> = emptySet(),
    val shortfall: Shortfall? = stored.pause,
    /** Why its triggers may never fire. */
    val doubts: List<Words> = emptyList(),
)

/** [undoObstacle] says why the changes on its [receipt] cannot be taken back. */
@Immutable
data class RunDetailState(
    val stored: StoredRule,
    val run: RuleRun,
    val zone: TimeZone,
    val receipt: ReceiptState? = null,
    val undoObstacle: Words? = null,
    val exchange: ExchangeRates = ExchangeRates(),
)

/** With no [ruleName], those that are under no rule. [chats] is null while they load. */
@Immutable
data class RuleChatsState(val ruleName: String?, val chats: List<SessionInfo>?, val zone: TimeZone)

sealed interface RulesEvent {
    data class SwitchRule(val stored: StoredRule, val isOn: Boolean) : RulesEvent

    data class RunRuleNow(val id: String, val data: TriggerData = emptyMap()) : RulesEvent

    data class DiscardRule(val id: String) : RulesEvent

    data class ForEditors(val event: DraftsEvent) : RulesEvent

    data class DiscardRuleChat(val id: String) : RulesEvent

    data class GrantToRule(val id: String, val shown: Shortfall) : RulesEvent

    data class AllowHeld(val id: Long) : RulesEvent

    data class DismissHeld(val id: Long) : RulesEvent
}
