package dev.handset.policy

/** A rule's leave to use one tool. As it is here, it has no pin, and so allows only what is not dangerous. */
open class RuleGrant(val tool: String) {
    /** Whether the call has the pinned values. */
    open fun covers(action: Action) = true

    /** Whether the call adds an argument that reaches beyond them. */
    open fun isWidenedBy(action: Action) = false

    /** Whether the rule, and not the model, chose what the call acts on. */
    open fun fixesTargetOf(action: Action) = false

    /** Whether the rule chose where the call's [Action.outflow] goes. */
    open fun fixesDestinationOf(action: Action) = false

    open fun approves(commitment: Commitment) = false
}

internal fun decideForRule(action: Action, rule: Caller.Automation): Verdict {
    val cautions = rule.history.cautionsFor(action)
    val carriesOut = (cautions - Caution.UnknownOutcome).isNotEmpty() || rule.history.destinationOf(action) != null
    if (action.risk == Risk.Read && !action.onDevice && !action.readsPrivate && !carriesOut) return Verdict.Run
    val grants = rule.grants.filter { it.tool == action.tool }
    val refusal = when {
        action.touchesRules -> Refusal.RulesOffLimits
        action.writesMemory -> Refusal.MemoryOffLimits
        grants.isEmpty() -> Refusal.OutsideRule
        Caution.UnknownOutcome in cautions -> Refusal.UnknownOutcome
        else -> {
            val refusals = grants.filter { it.covers(action) }.map { it.refusalOf(action, carriesOut) }
            if (null in refusals) return Verdict.Run
            refusals.firstOrNull() ?: Refusal.OutsidePinnedArguments
        }
    }
    return Verdict.Refuse(refusal)
}

private fun RuleGrant.refusalOf(action: Action, carriesOut: Boolean): Refusal? = when {
    isWidenedBy(action) -> Refusal.WidenedPin
    // No pin is leave to pay: the same label may stand on any page, above any amount.
    action.commitment != null && !approves(action.commitment) -> Refusal.UnapprovedCommitment
    action.commitment == null && action.risk == Risk.Dangerous && !fixesTargetOf(action) -> Refusal.UnpinnedDanger
    carriesOut && !fixesDestinationOf(action) -> Refusal.UnpinnedOutflow
    else -> null
}
