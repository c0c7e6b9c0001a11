package dev.handset.capability

import dev.handset.log.ResultDetails
import dev.handset.policy.Action
import dev.handset.policy.Outflow
import dev.handset.policy.Risk
import dev.handset.policy.Scope
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.json.JsonPrimitive

/** A call as it is put to the policy and, if need be, to the person. */
internal class Proposal(
    val call: Call,
    val action: Action,
    val summary: Words,
    val subject: String = summary.english,
    /** Why it is dangerous, where its tool says so. */
    val danger: Words? = null,
    val supplement: CardSupplement? = null,
)

/** With no [plan] it is not known yet where the call works, and it is judged by its tool alone. */
internal suspend fun Tool.proposal(
    call: Call,
    summary: Words,
    plan: Plan?,
    scope: CallScope,
    tools: ToolIndex,
): Proposal {
    val provenance = plan?.carries?.let { scope.provenance(tools) }
    val danger = plan?.commitment?.why ?: plan?.danger ?: provenance?.dangerOf(plan.carries)
    val action = Action(
        tool = call.tool,
        risk = if (danger == null) descriptor.risk else Risk.Dangerous,
        args = call.args,
        onDevice = true,
        scopes = plan?.scopes ?: setOfNotNull(facts.topic?.scope ?: Scope.tool(call.tool).takeIf { plan != null }),
        commitment = plan?.commitment,
        outflow = plan?.carries?.let { provenance?.outflowOf(it) },
        readsPrivate = reads?.private == true,
        touchesRules = descriptor.reachesRules,
        writesMemory = descriptor.writesMemory || plan?.writesMemory == true,
    )
    return Proposal(
        call,
        action,
        plan?.shownFor(action) ?: summary,
        plan?.subject ?: summary.english,
        danger ?: facts.danger,
        plan?.supplement,
    )
}

/** Before the call is asked about or acts, so that exports leave the password out whatever becomes of the call. */
internal suspend fun CallScope.markPassword(call: Call, plan: Plan?) {
    if ((plan?.carries as? Carried.Typed)?.isPassword == true) recordDetails(call, ResultDetails(typedSecret = true))
}

/** A password is left off its card only where it is the user's own. Any other text could be passed off as one. */
private fun Plan.shownFor(action: Action): Words {
    val typed = (carries as? Carried.Typed)?.takeIf { it.isPassword } ?: return summary
    if (action.outflow?.payload != Outflow.Payload.Secret) return summary
    return words("typed_in_secret", "{action}\nIt is {text}", "action" to summary, "text" to JsonPrimitive(typed.text))
}

internal suspend fun EngineRating.proposal(call: Call, scope: CallScope, tools: ToolIndex): Proposal {
    val provenance = carries?.let { scope.provenance(tools) }
    val danger = why.takeIf { risk == Risk.Dangerous } ?: provenance?.dangerOf(carries)
    val action = Action(
        tool = call.tool,
        risk = if (danger == null) risk else Risk.Dangerous,
        args = call.args,
        onDevice = false,
        scopes = scopes.ifEmpty { setOf(Scope.tool(call.tool)) },
        outflow = carries?.let { provenance?.outflowOf(it) },
        readsPrivate = reads?.private == true,
    )
    return Proposal(call, action, summary ?: plainSummaryOf(call), danger = danger)
}

private fun Provenance.dangerOf(carried: Carried?) = (carried as? Carried.Address)?.let { dangerOfOpening(it.url) }
