package dev.handset.rules

import dev.handset.rules.conditions.Conditions
import dev.handset.rules.triggers.Trigger
import dev.handset.schema.Doc
import dev.handset.schema.Form
import dev.handset.schema.Length
import dev.handset.schema.MayBeShort
import dev.handset.schema.OneOrMore
import dev.handset.schema.Within
import dev.handset.schema.Written
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement

/** An automation, as its YAML file and `rule_create` give it. In its texts, `{trigger.NAME}` is the trigger's data. */
@Serializable
data class Rule(
    @Length(1, 80) val name: String,
    val enabled: Boolean = true,
    @SerialName("trigger")
    @Serializable(TriggerList::class)
    @MayBeShort
    @Length(1, 10)
    val triggers: List<Trigger>,
    @Doc("All must hold when it fires.") val conditions: Conditions = Conditions(),
    val action: RuleAction = RuleAction(),
    @Doc(COOLDOWN_DOC) @Written(Form.Span) val cooldown: String? = null,
    @Doc("Runs once in this span for each sender, as an auto-reply should.")
    @Written(Form.Span)
    val oncePer: String? = null,
    @Doc("Its agent's answer is not notified.") val quiet: Boolean = false,
    @Doc(ALLOWED_DOC) @Length(0, 60) val allowedTools: List<String>? = null,
    @Doc(PINNED_DOC) val pinned: Map<String, Arguments> = emptyMap(),
    @Doc(COMMITMENTS_DOC) @Length(0, 50) val commitments: List<RuleCommitment> = emptyList(),
    @Doc(BUDGET_DOC) @Within(1_000, 10_000_000) val tokenBudget: Int = 200_000,
)

typealias Arguments = Map<String, JsonElement>

object TriggerList : OneOrMore<Trigger>(Trigger.serializer())

/** Through all branches, in the order in which they are written. */
val Rule.allSteps: List<RuleStep> get() = action.steps.withNested()

val Rule.calls: List<CallStep> get() = allSteps.filterIsInstance<CallStep>()

val Rule.grantedTools: List<String> get() = allowedTools ?: calls.map { it.tool }.distinct()

val Rule.usesModel: Boolean get() = action.agent != null || allSteps.any { it is AskStep }

/** What `{trigger.NAME}` can give, besides `time`. */
val Rule.dataNames: Set<String> get() = triggers.flatMap { it.dataNames }.toSet()

private const val COOLDOWN_DOC = "From one run's start to the next. Events wait it out. Default: 60s."
internal const val ALLOWED_DOC =
    "The only tools that it may use, read, grep and glob for the user's files too. Default: those of its steps."
internal const val PINNED_DOC = "By tool, the arguments that it must be called with. A call cannot add a target or " +
    "a flag such as overwrite. A list allows any of its values, {any} every value, and a path or address that ends " +
    "in /* all under it. An agent needs this for each dangerous tool, as in {\"sms_send\": {\"to\": \"+15550100\"}}."
internal const val COMMITMENTS_DOC = "The only touches by which it may pay, send or delete."
internal const val BUDGET_DOC = "The tokens that its agent may use in 24 hours."

@Serializable
data class RuleAction(
    @Doc("Each is one of tool, wait, if, undo and ask. {trigger.NAME} in a text is the trigger's data.")
    @Length(0, 50)
    val steps: List<RuleStep> = emptyList(),
    @Doc("Instead of steps: the prompt of an unattended conversation.") @Length(1, 8_000) val agent: String? = null,
)
