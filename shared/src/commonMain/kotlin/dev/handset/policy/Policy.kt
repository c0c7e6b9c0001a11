package dev.handset.policy

import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement

/** How much a conversation may do unasked, the least first. The serial names are dsh's. */
@Serializable
enum class Preset {
    @SerialName("read-only")
    ReadOnly,

    @SerialName("workspace-write")
    Ask,

    @SerialName("danger-full-access")
    FullAccess,
}

/** A call as the policy sees it. [onDevice] tells the phone's tools from the engine's own. */
data class Action(
    val tool: String,
    val risk: Risk,
    val args: JsonElement,
    val onDevice: Boolean,
    /** What a yes must cover for it to run unasked. */
    val scopes: Set<Scope> = setOf(Scope.tool(tool)),
    /** It is dangerous then, whatever its tool's risk. */
    val commitment: Commitment? = null,
    val outflow: Outflow? = null,
    val readsPrivate: Boolean = false,
    val touchesRules: Boolean = false,
    val writesMemory: Boolean = false,
)

sealed interface Caller {
    val history: History

    /** [granted] is all that the person has said yes to, and that still holds here. */
    data class Person(
        val preset: Preset,
        val granted: Set<Scope> = emptySet(),
        override val history: History = History(),
    ) : Caller

    data class Automation(val grants: List<RuleGrant>, override val history: History = History()) : Caller
}

enum class Refusal {
    ReadOnly,
    OutsideRule,
    OutsidePinnedArguments,
    WidenedPin,
    UnpinnedDanger,
    UnapprovedCommitment,
    UnpinnedOutflow,
    UnknownOutcome,
    RulesOffLimits,
    MemoryOffLimits,
}

sealed interface Verdict {
    data object Run : Verdict

    /** [choices] starts with the narrowest way to say yes. Any yes but [Answer.Once] grants the [scopes]. */
    data class Ask(val choices: List<Answer>, val scopes: Set<Scope> = emptySet()) : Verdict {
        /** Whether the card is about its scopes, and not about this one call. */
        val isRoutine get() = Answer.ForTask in choices
    }

    data class Refuse(val why: Refusal) : Verdict
}

/** Every approval decision in Handset. docs/safety.md has it as a table. */
fun decide(action: Action, caller: Caller): Verdict = when (caller) {
    is Caller.Person -> decideForPerson(action, caller)
    is Caller.Automation -> decideForRule(action, caller)
}

private fun decideForPerson(action: Action, person: Caller.Person): Verdict {
    if (person.preset == Preset.ReadOnly && action.risk != Risk.Read) return Verdict.Refuse(Refusal.ReadOnly)
    if (person.history.cautionsFor(action).isNotEmpty()) return EACH_TIME
    val doubted = action.commitment?.rememberAs
    if (action.risk == Risk.Dangerous && doubted !in person.granted) {
        return doubted?.let { Verdict.Ask(listOf(Answer.Once, Answer.Remember, Answer.Reject), setOf(it)) } ?: EACH_TIME
    }
    val missing = person.needsFor(action) - person.granted
    if (missing.isEmpty()) return Verdict.Run
    return Verdict.Ask(listOf(Answer.ForTask, Answer.ForConversation, Answer.Always, Answer.Reject), missing)
}

private val EACH_TIME = Verdict.Ask(listOf(Answer.Once, Answer.Reject))

/** Full access lets the agent act. It does not let private data go anywhere. */
private fun Caller.Person.needsFor(action: Action): Set<Scope> {
    val runsFreely = action.risk == Risk.Read || action.risk == Risk.WorkspaceWrite ||
        preset == Preset.FullAccess || Scope.tool(action.tool) in granted
    return (if (runsFreely) emptySet() else action.scopes) + listOfNotNull(history.destinationOf(action))
}
