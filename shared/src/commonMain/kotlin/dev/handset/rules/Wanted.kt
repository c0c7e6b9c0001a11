package dev.handset.rules

import dev.handset.capability.Meaning
import dev.handset.capability.ToolIndex
import dev.handset.capability.isMcpTool
import dev.handset.policy.Action
import dev.handset.policy.Refusal
import dev.handset.policy.Risk
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonPrimitive

/** What a rule must gain for a call to run: the [tool], more values for its [pin], and a [commitment]. */
@Serializable
data class Wanted(val tool: String, val pin: Arguments = emptyMap(), val commitment: RuleCommitment? = null)

/** What it allowed before stays allowed. */
fun Rule.granting(wanted: Wanted): Rule {
    val tool = wanted.tool
    val old = pinned[tool]
    val wasOpen = old == null && tool in grantedTools && action.agent != null
    val added = wanted.pin.mapValues { (name, value) ->
        val before = old?.get(name)?.let(::valuesOf) ?: if (wasOpen) listOf(ANY) else emptyList()
        (before + valuesOf(value)).distinct().let { it.singleOrNull() ?: JsonArray(it) }
    }
    return copy(
        allowedTools = (grantedTools + tool).distinct(),
        pinned = if (added.isEmpty()) pinned else pinned + (tool to old.orEmpty() + added),
        commitments = (commitments + listOfNotNull(wanted.commitment)).distinct(),
    )
}

/** The grant that [action] lacked, in the words of a rule file. Null if no rule can have it. */
internal fun missingGrant(action: Action, why: Refusal): Words? = when (why) {
    Refusal.OutsideRule -> words("run_lacks_tool", "allowedTools: [{tool}]", "tool" to action.tool)
    Refusal.UnapprovedCommitment -> action.commitment?.let {
        words("run_lacks_commitment", "commitments: [{touch}]", "touch" to Json.encodeToString(it.forRule()))
    }
    Refusal.OutsidePinnedArguments, Refusal.WidenedPin, Refusal.UnpinnedDanger, Refusal.UnpinnedOutflow ->
        words("run_lacks_pin", "pinned: {{tool}: {args}}", "tool" to action.tool, "args" to action.args)
    else -> null
}

/** The least that would have let [action] run. Null if a rule cannot say it. */
internal fun Rule.wantedFor(action: Action, why: Refusal, data: RunData, tools: ToolIndex): Wanted? {
    val wanted = when {
        why == Refusal.UnapprovedCommitment -> Wanted(action.tool, commitment = action.commitment?.forRule())
        why == Refusal.OutsideRule && this.action.agent == null -> Wanted(action.tool)
        else -> Wanted(action.tool, pinFor(action, data, tools) ?: return null)
    }
    val helps = granting(wanted).grants(data, tools).any { grant ->
        val isAllowed = when (why) {
            Refusal.UnapprovedCommitment -> action.commitment?.let(grant::approves) == true
            Refusal.UnpinnedOutflow -> grant.fixesDestinationOf(action)
            else -> action.risk != Risk.Dangerous || action.commitment != null || grant.fixesTargetOf(action)
        }
        grant.tool == action.tool && grant.covers(action) && !grant.isWidenedBy(action) && isAllowed
    }
    return wanted.takeIf { helps }
}

/** Null if a value would mean more in a pin than it does in the call. */
private fun Rule.pinFor(action: Action, data: RunData, tools: ToolIndex): Arguments? = buildMap {
    val facts = tools.factsOf(action.tool)
    val old = pinned[action.tool].orEmpty()
    val isStep = this@pinFor.action.agent == null
    val sendsText = action.outflow != null && facts.targets.none { facts.arguments[it] != Meaning.Id }
    for ((name, value) in action.givenArguments) {
        val meaning = facts.arguments[name]
        if (valuesOf(value).any { it == ANY || prefixIn(it, meaning) != null }) return null
        if (texts(value).any(Placeholders.TRIGGERS::occurIn)) return null
        val pin = when {
            meaning == Meaning.Url -> siteOf(value)
            meaning == Meaning.Id && value == data.trigger["id"]?.let(::JsonPrimitive) -> JsonPrimitive("{trigger.id}")
            name in old -> value
            isStep -> null
            // An id is another thing in each run, and one label is never all that an agent taps.
            meaning == Meaning.Id || meaning == Meaning.Label -> ANY.takeIf { old.isNotEmpty() }
            meaning?.namesTarget == true -> value
            meaning == Meaning.Widening || isMcpTool(action.tool) || sendsText -> ANY
            else -> null
        }
        if (pin != null) put(name, pin)
    }
}

/** All of a web address's host, and any other link as it is. */
private fun siteOf(address: JsonElement): JsonElement {
    val start = texts(address).singleOrNull()?.let { WEB_START.find(it) } ?: return address
    return JsonPrimitive("${start.value}/*")
}

private val WEB_START = Regex("""^https?://[A-Za-z0-9.:-]+(?=/|$)""")
