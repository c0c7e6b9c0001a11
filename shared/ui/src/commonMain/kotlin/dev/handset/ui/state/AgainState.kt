package dev.handset.ui.state

import androidx.compose.runtime.Immutable
import dev.handset.rules.Rule
import dev.handset.rules.preview.RulePreview
import dev.handset.rules.running.OpenHandover
import dev.handset.words.Words

/** A finished task on its way to being a rule. */
@Immutable
sealed interface AgainState {
    data object Reading : AgainState

    data class Impossible(val why: Words) : AgainState

    /** [preview] is null while the rule is rehearsed. [takenNames] are those of the other rules. */
    data class Offered(
        val rule: Rule,
        val cautions: List<Words> = emptyList(),
        val takenNames: List<String> = emptyList(),
        val preview: RulePreview? = null,
    ) : AgainState {
        fun isTaken(name: String) = takenNames.any { it.equals(name.trim(), ignoreCase = true) }
    }

    data class Kept(val id: String, val name: String, val canPin: Boolean) : AgainState
}

/** What a rule's page offers besides the rule. */
@Immutable
data class RuleOffersState(val id: String, val handover: OpenHandover? = null, val canPin: Boolean = false)

sealed interface AgainEvent {
    data class KeepAsRule(val shown: Rule) : AgainEvent

    data class ShowKeptRule(val id: String) : AgainEvent

    data class PinRule(val id: String) : AgainEvent

    data class LetAgentFinish(val shown: OpenHandover) : AgainEvent

    data class FinishByHand(val shown: OpenHandover) : AgainEvent

    data class LeaveUnfinished(val shown: OpenHandover) : AgainEvent
}
