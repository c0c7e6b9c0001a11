package dev.handset.rules.authoring

import dev.handset.capability.CallContext
import dev.handset.capability.Group
import dev.handset.capability.Plan
import dev.handset.capability.Tool
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.changing
import dev.handset.capability.created
import dev.handset.capability.invalidArguments
import dev.handset.capability.plannedTool
import dev.handset.capability.tool
import dev.handset.device.PhoneClock
import dev.handset.policy.Risk
import dev.handset.rules.Arguments
import dev.handset.rules.CallStep
import dev.handset.rules.Harm
import dev.handset.rules.Rule
import dev.handset.rules.RuleAction
import dev.handset.rules.RuleBook
import dev.handset.rules.RuleCheck
import dev.handset.rules.RuleCommitment
import dev.handset.rules.RuleNeeds
import dev.handset.rules.RuleTimes
import dev.handset.rules.RuleWording
import dev.handset.rules.StoredRule
import dev.handset.rules.TriggerDoubts
import dev.handset.rules.TriggerList
import dev.handset.rules.conditions.Conditions
import dev.handset.rules.grantedTools
import dev.handset.rules.inSentences
import dev.handset.rules.inWords
import dev.handset.rules.occasionInWords
import dev.handset.rules.preview.RulePreviews
import dev.handset.rules.running.MAX_RUNS_A_DAY
import dev.handset.rules.running.warningForWaits
import dev.handset.rules.triggers.TimeTrigger
import dev.handset.rules.triggers.Trigger
import dev.handset.rules.withNested
import dev.handset.schema.BadInput
import dev.handset.schema.Doc
import dev.handset.schema.InvalidValue
import dev.handset.schema.Length
import dev.handset.schema.MayBeShort
import dev.handset.schema.SpeltOutElsewhere
import dev.handset.schema.Within
import dev.handset.schema.parseSpan
import dev.handset.tools.clipped
import dev.handset.tools.page
import dev.handset.tools.quoted
import dev.handset.tools.show
import dev.handset.tools.word
import dev.handset.words.Words
import dev.handset.words.inLines
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.Json
import kotlin.time.Duration
import kotlin.time.Duration.Companion.hours

fun ruleTools(
    book: RuleBook,
    check: RuleCheck,
    needs: RuleNeeds,
    doubts: TriggerDoubts,
    times: RuleTimes,
    clock: PhoneClock,
    previews: RulePreviews? = null,
): List<Tool> = with(RuleTools(book, check, needs, doubts, times, clock, previews)) {
    listOf(create(), list(), update(), delete())
}

private const val LISTED_CHARS = 200
private const val RULE_DOC = "Its id or name."

@Serializable
internal data class ListRules(
    @Doc("An id or name, to show one in full, with its last runs and why any were skipped.") val rule: String? = null,
    @Within(0, 100_000) val offset: Int = 0,
)

@Serializable
internal data class UpdateRule(
    @Doc(RULE_DOC) val rule: String,
    @Length(1, 80) val name: String? = null,
    val enabled: Boolean? = null,
    @SerialName("trigger")
    @Serializable(TriggerList::class)
    @MayBeShort
    @SpeltOutElsewhere
    val triggers: List<Trigger>? = null,
    @SpeltOutElsewhere val conditions: Conditions? = null,
    @SpeltOutElsewhere val action: RuleAction? = null,
    val cooldown: String? = null,
    @Doc("0s takes it away.") val oncePer: String? = null,
    val quiet: Boolean? = null,
    @Length(0, 60) val allowedTools: List<String>? = null,
    val pinned: Map<String, Arguments>? = null,
    @SpeltOutElsewhere @Length(0, 50) val commitments: List<RuleCommitment>? = null,
    @Within(1_000, 10_000_000) val tokenBudget: Int? = null,
) {
    fun appliedTo(old: Rule): Rule {
        val newCalls = action?.steps?.ifEmpty { null }?.withNested()?.filterIsInstance<CallStep>()
        // New steps bring their own tools, and the card shows them.
        val tools = allowedTools ?: newCalls?.map { it.tool }?.distinct() ?: old.grantedTools
        return Rule(
            name = name ?: old.name,
            enabled = enabled ?: old.enabled,
            triggers = triggers ?: old.triggers,
            conditions = conditions ?: old.conditions,
            action = action ?: old.action,
            cooldown = cooldown ?: old.cooldown,
            oncePer = (oncePer ?: old.oncePer)?.takeUnless { parseSpan(it) == Duration.ZERO },
            quiet = quiet ?: old.quiet,
            allowedTools = tools,
            pinned = pinned ?: old.pinned.filterKeys { it in tools },
            commitments = commitments ?: old.commitments,
            tokenBudget = tokenBudget ?: old.tokenBudget,
        )
    }
}

@Serializable
internal data class NameRule(@Doc(RULE_DOC) val rule: String)

private class RuleTools(
    private val book: RuleBook,
    private val check: RuleCheck,
    private val needs: RuleNeeds,
    private val doubts: TriggerDoubts,
    private val times: RuleTimes,
    private val clock: PhoneClock,
    private val previews: RulePreviews?,
) {
    private val rules = RestorableRules(book)

    fun create() = plannedTool<Rule>(
        name = "rule_create",
        group = Group.Rules,
        risk = Risk.Dangerous,
        description = "Create an automation. For a single reminder use reminder_set instead. Use fixed steps " +
            "wherever they will do: they cost nothing, and can wait, branch, undo and pass results on. For a " +
            "while only: a change, wait, undo. To tell the user: the tool notify {text}. To judge or sum up a text: " +
            "ask. Use an agent only if it must choose its own calls. An agent's answer is notified.",
        facts = ToolFacts(restores = rules),
        summary = { creating(verbatim(quoted(it.name))) },
    ) { given -> planToSave(given, id = null) { creating(RuleWording.whole(it)) } }

    fun update() = plannedTool<UpdateRule>(
        name = "rule_update",
        group = Group.Rules,
        risk = Risk.Dangerous,
        description = "Change a rule, or switch it off. Each part is as in rule_create, and replaces the old whole.",
        facts = ToolFacts(restores = rules),
        summary = { words("rule_update", "Change the automation {rule}", "rule" to quoted(it.rule)) },
    ) { changes ->
        val old = explaining { book.find(changes.rule).also { book.checkIntact(it.id) } }
        planToSave(changes.appliedTo(old.rule), old.id) { rule ->
            words(
                "rule_update_found",
                "Change the automation {name}\n{change}",
                "name" to quoted(old.rule.name),
                "change" to RuleWording.change(old.rule, rule),
            )
        }
    }

    private fun CallContext.planToSave(given: Rule, id: String?, summary: (Rule) -> Words): Plan {
        val rule = explaining { check.fitToStore(given).also { book.checkRoomFor(it, id) } }
        val said = summary(rule)
        // A change does not say the whole rule, and the yes is to the whole.
        val subject = "$said ${RuleWording.whole(rule)}"
        val shown = listOfNotNull(said, id?.let { book.warningForWaits(it, rule) }).inLines()
        return Plan(shown, subject = subject, supplement = previews?.forCard(rule, id)) {
            val saved = when (id) {
                null -> explaining { book.save(rule) }.also { created(rules, it.id) }
                else -> changing(rules, id) { explaining { book.save(rule, id) } }
            }
            needs.askFor(rule, this)
            times.locateFor(rule)
            val isCapped = rule.triggers.any { it is TimeTrigger && it.period * MAX_RUNS_A_DAY < 24.hours }
            val cap = if (isCapped) " It will stop at $MAX_RUNS_A_DAY runs in 24 hours." else ""
            val gap = check.shortfallOf(rule)?.let { " ${it.why}" }.orEmpty()
            val doubt = doubts.of(rule).joinToString("") { " ${it.english}" }
            ToolResult("Saved: ${line(saved)}$cap$gap$doubt")
        }
    }

    fun list() = tool<ListRules>(
        name = "rule_list",
        group = Group.Rules,
        risk = Risk.Read,
        description = "List the automations.",
        summary = { words("rule_list", "List the automations") },
    ) { asked ->
        val name =
            asked.rule ?: return@tool book.rules.value.page("rules", asked.offset) { line(it, withAction = true) }
        val stored = explaining { book.find(name) }
        if (stored.damage != null) return@tool ToolResult(line(stored))
        // A failure's own words can hold a stranger's text, so the model gets only which step it was.
        val runs = book.runs(stored.id, limit = 10).map { run ->
            val failedSteps = run.steps.filter { it.ok != true }.joinToString { it.tool }
            val why = if (run.skip != null) run.reason.english else failedSteps
            "${clock.show(run.at)} ${run.outcome.word} $why".trim()
        }
        val lacks = needs.lacksOf(stored.rule).inSentences().map { it.english }
        val lines =
            listOfNotNull("It is paused.".takeIf { stored.pause != null }) + lacks +
                runs.ifEmpty { listOf("It has not run yet.") }
        ToolResult("${stored.id} ${Json.encodeToString(stored.rule)}\n${lines.joinToString("\n")}")
    }

    fun delete() = plannedTool<NameRule>(
        name = "rule_delete",
        group = Group.Rules,
        risk = Risk.Write,
        description = "Delete a rule and its history.",
        facts = ToolFacts(restores = rules),
        summary = { deleting(verbatim(quoted(it.rule))) },
    ) { (name) ->
        val stored = explaining { book.find(name) }
        Plan(deleting(stored.inWords()), danger = words("why_rule_deleted", "Its history goes with it, for good.")) {
            if (stored.damage == null) changing(rules, stored.id) { book.delete(stored.id) } else book.delete(stored.id)
            ToolResult("Deleted ${quoted(stored.rule.name)}.")
        }
    }

    /** For the model, which has just written the rule or can ask for the whole of it. */
    private fun line(stored: StoredRule, withAction: Boolean = false): String {
        stored.damage?.let { return "${stored.id} ${it.inWords()}" }
        val rule = stored.rule
        val lacks = needs.lacksOf(rule)
        val willRun = rule.enabled && lacks.none { it.harm == Harm.CannotRun }
        val nextRun = if (willRun) times.nextRuns(rule).firstOrNull() else null
        val hindrance = if (stored.damage == null) times.hindrance(rule) else null
        val next = listOfNotNull(nextRun?.let { "Next: ${clock.show(it)}." }, hindrance?.english)
        // The reason for a pause can hold what a stranger chose.
        val paused = "It is paused until the user grants what it needs, under Automations."
            .takeIf { stored.pause != null }
        val head = "${stored.id} ${quoted(rule.name)}${if (rule.enabled) "" else " (off)"}: ${rule.occasionInWords()}."
        val action = Json.encodeToString(rule.action).clipped(LISTED_CHARS).takeIf { withAction }
        val sentences = listOfNotNull(head, action, paused) + next
        return (sentences + lacks.inSentences().map { it.english }).joinToString(" ")
    }

    private fun <T> explaining(work: () -> T): T = try {
        work()
    } catch (wrong: Exception) {
        if (wrong is InvalidValue || wrong is BadInput) invalidArguments(wrong.message.orEmpty()) else throw wrong
    }
}

private fun creating(rule: Words) = words("rule_create", "Create the automation {rule}", "rule" to rule)

private fun deleting(rule: Words) = words("rule_delete", "Delete the automation {rule}", "rule" to rule)
