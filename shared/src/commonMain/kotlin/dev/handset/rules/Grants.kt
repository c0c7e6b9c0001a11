package dev.handset.rules

import dev.handset.capability.Meaning
import dev.handset.capability.ToolIndex
import dev.handset.capability.destinationAt
import dev.handset.capability.isMcpTool
import dev.handset.policy.Action
import dev.handset.policy.Commitment
import dev.handset.policy.Outflow
import dev.handset.policy.RuleGrant
import dev.handset.policy.Scope
import dev.handset.schema.at
import dev.handset.schema.textAt
import dev.handset.tools.screen.comparable
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

/** What the rule may do in the run that has this [data]. */
internal fun Rule.grants(data: RunData, tools: ToolIndex): List<RuleGrant> = grantedTools.flatMap { tool ->
    val steps = calls.filter { it.tool == tool }
    if (steps.isEmpty()) listOf(AgentGrant(this, tool, data, tools)) else steps.map { StepGrant(this, it, data, tools) }
}

/** The arguments that a call really gives: not one that is null, off or an empty list. */
internal val Action.givenArguments: Arguments
    get() = (args as? JsonObject).orEmpty().filterValues { it !in NOT_GIVEN }

private val NOT_GIVEN = setOf(JsonNull, JsonPrimitive(false), JsonArray(emptyList()), JsonObject(emptyMap()))

private abstract class PinnedGrant(private val rule: Rule, tool: String, data: RunData, tools: ToolIndex) :
    RuleGrant(tool) {
    val facts = tools.factsOf(tool)

    /** Nothing is known of an extension's arguments, so each may say what it acts on. */
    val isUnknown = isMcpTool(tool)

    val pins = rule.pinned[tool].orEmpty().mapValues { (name, value) ->
        Pin(name, value, if (isUnknown) Meaning.Id else facts.arguments[name], data.withoutResults, facts.isSamePerson)
    }

    override fun covers(action: Action) = pins.all { (name, pin) -> pin.allows(action.args.at(name), action.onlyLooks) }

    override fun approves(commitment: Commitment) = rule.commitments.any { it.covers(commitment) }

    fun isFixed(name: String, value: JsonElement, action: Action) = pins[name]?.fixes(value, action.onlyLooks) == true

    fun addressesIn(action: Action) = action.givenArguments.filterKeys { facts.arguments[it] == Meaning.Url }

    private val Action.onlyLooks get() = !risk.hasEffect
}

/** A step is its own pin, since the person has seen all of it. The rule's pins hold what the data puts into it. */
private class StepGrant(rule: Rule, private val step: CallStep, data: RunData, tools: ToolIndex) :
    PinnedGrant(rule, step.tool, data, tools) {
    private val placeholders = data.placeholders
    private val filled = try {
        data.fill(step.args, facts, rule.pinned[tool].orEmpty())
    } catch (_: UnusableData) {
        null
    }

    override fun covers(action: Action) = action.args == filled && super.covers(action)

    override fun fixesTargetOf(action: Action) = action.givenArguments.all { (name, value) ->
        val isDatasPath =
            facts.arguments[name] == Meaning.Path && texts(step.args.getValue(name)).any(placeholders::isAllOf)
        !isDatasPath || name !in pins || isFixed(name, value, action)
    }

    override fun fixesDestinationOf(action: Action) = addressesIn(action).all { (name, value) ->
        texts(step.args.getValue(name)).all { placeholders.fixedDestinationOf(it) != null } ||
            pins[name]?.fixesDestinationOf(value) == true
    }

    /** Handset only doubts such a control, and the step says which it is or what it sends. */
    override fun approves(commitment: Commitment): Boolean {
        val labels = facts.argumentsThatMean(Meaning.Label).mapNotNull { JsonObject(step.args).textAt(it) }
        val isNamed = labels.any { comparable(it) == comparable(commitment.control) } ||
            facts.argumentsThatMean(Meaning.TypedText).any { it in step.args }
        val isOnlyDoubted = commitment.rememberAs != null && commitment.amounts.isEmpty() && !commitment.answersDialog
        return (isOnlyDoubted && isNamed) || super.approves(commitment)
    }
}

/** The model chooses all that the pins leave open. */
private class AgentGrant(private val rule: Rule, tool: String, data: RunData, private val tools: ToolIndex) :
    PinnedGrant(rule, tool, data, tools) {
    private val pinsTarget = pins.keys.any { it in facts.targets }

    override fun isWidenedBy(action: Action) = pins.isNotEmpty() &&
        (action.givenArguments - pins.keys).any { (name, value) ->
            val meaning = facts.arguments[name]
            // A list that says nothing of itself may be more targets.
            val mayBeTarget = meaning?.namesTarget ?: (value !is JsonPrimitive)
            isUnknown || meaning == Meaning.Widening || (pinsTarget && mayBeTarget)
        }

    override fun fixesTargetOf(action: Action): Boolean {
        val given = action.givenArguments
        if (isUnknown) return given.any { (name, value) -> isFixed(name, value, action) }
        val targets = given.filterKeys { it in facts.targets }
        return targets.isNotEmpty() && targets.all { (name, value) -> isFixed(name, value, action) }
    }

    override fun fixesDestinationOf(action: Action): Boolean {
        val outflow = action.outflow ?: return false
        val addresses = addressesIn(action)
        val isForStranger = rule.pinned[tool].orEmpty().values.flatMap(::texts).any(Placeholders.TRIGGERS::occurIn)
        return when {
            // Whoever sets the rule off must not be able to ask it for a code.
            outflow.payload == Outflow.Payload.Secret && isForStranger -> false

            addresses.isNotEmpty() -> addresses.all { (name, value) -> pins[name]?.fixesDestinationOf(value) == true }
            // A search service or a server is the tool's own, and the pin says what it may be sent.
            !action.onDevice && facts.targets.isEmpty() -> pins.isNotEmpty()
            outflow.payload == Outflow.Payload.Anything -> fixesTargetOf(action)
            outflow.payload == Outflow.Payload.Choice -> worksInPinnedPlace(action)
            else -> pinsWhatIsTyped() && worksInPinnedPlace(action)
        }
    }

    private fun pinsWhatIsTyped() = pins.isNotEmpty() && facts.argumentsThatMean(Meaning.TypedText).all { it in pins }

    /** A touch names no place, so the pins of the tools that open one must. */
    private fun worksInPinnedPlace(action: Action): Boolean {
        val destination = action.outflow?.destination
        if (destination != null) return pinnedAs(Meaning.Url).any { destinationAt(it) == destination }
        val apps = pinnedAs(Meaning.App)
        return action.scopes.filter { it.kind == Scope.Kind.App }.all { app -> apps.any(app::isApp) }
    }

    private fun pinnedAs(meaning: Meaning): List<String> = rule.pinned.flatMap { (pinnedTool, args) ->
        args.filterKeys { tools.factsOf(pinnedTool).arguments[it] == meaning }.values.flatMap(::texts)
    }
}
