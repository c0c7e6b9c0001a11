package dev.handset.rules

import dev.handset.capability.ENGINE_TOOLS
import dev.handset.capability.Tool
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolIndex
import dev.handset.capability.isMcpTool
import dev.handset.capability.writesMemory
import dev.handset.device.PhoneClock
import dev.handset.rules.conditions.checked
import dev.handset.rules.triggers.TimeTrigger
import dev.handset.schema.InvalidValue
import dev.handset.schema.Mistakes
import dev.handset.schema.Place
import dev.handset.schema.Problem
import dev.handset.schema.YamlFile
import dev.handset.schema.at
import dev.handset.schema.nearest
import dev.handset.schema.suggest
import dev.handset.schema.textAt
import dev.handset.tools.quoted
import dev.handset.words.inSequence
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonObject

/** Checks rules against the phone's [tools], and writes them in one form. Each method throws [InvalidValue]. */
class RuleCheck(
    tools: List<Tool>,
    private val clock: PhoneClock,
    private val isRuleTool: (name: String) -> Boolean = { false },
) {
    private val byName = tools.associateBy { it.descriptor.name }
    private val index = ToolIndex(tools)
    private val grantable = byName.keys + ENGINE_TOOLS.filter { it.isGrantable }.map { it.name }

    /** A rule that passes this can be rehearsed, though it may lack a grant. */
    fun wellFormed(rule: Rule): Rule = inOneForm(rule.apply { checkSpelling() })

    private fun inOneForm(rule: Rule): Rule = with(rule.inShape(clock.zone)) {
        commitments.forEachIndexed { index, it -> it.check(Place() + "commitments" + index) }
        allowedTools?.forEachIndexed { index, tool -> checkTool(tool, Place() + "allowedTools" + index) }
        for ((step, place) in placedSteps()) if (step is CallStep) checkTool(step.tool, place + "tool")
        // Before the arguments, whose errors would quote a sample in the place of an unknown name.
        DataCheck(this, index).checkNames()
        val steps = action.steps.mapPlaced { step, place -> if (step is CallStep) checked(step, place) else step }
        val pins = pinned.mapValues { (tool, args) -> checkedPins(tool, args, Place() + "pinned" + tool) }
        copy(
            name = name.trim(),
            triggers = triggers.map { if (it is TimeTrigger) it.anchored(clock) else it },
            action = action.copy(steps = steps),
            allowedTools = grantedTools,
            pinned = pins,
        )
    }

    /** For a stored rule. It refuses one that could never do its work, or could do too much. */
    fun fitToRun(rule: Rule): Rule = inOneForm(rule).apply {
        val ungranted = calls.find { it.tool !in grantedTools }?.tool
        if (ungranted != null) reject(Place() + "allowedTools", "lacks $ungranted, which a step uses", Mistakes.addOne)
        gaps(index).firstNotNullOfOrNull { it.problem }?.let { throw InvalidValue(listOf(it)) }
    }

    /** For a rule that is being saved. In one that is stored already, a misspelt placeholder is harmless text. */
    fun fitToSave(rule: Rule): Rule = fitToRun(rule.apply { checkSpelling() }).apply { checkUndos(index) }

    /** For a rule that has just been written. One that is restored or switched on may have had its time. */
    fun fitToStore(rule: Rule): Rule = fitToSave(rule).apply {
        if (!enabled) return@apply
        mapTriggers { (it as? TimeTrigger)?.checkStillToCome(clock) }
        checkWaitsStillToCome(clock)
    }

    /** What [rule] lacks, as far as that shows before it runs. */
    fun shortfallOf(rule: Rule): Shortfall? {
        val gaps = rule.gaps(index).ifEmpty { return null }
        val mended = gaps.fold<Gap, Rule?>(rule) { mending, gap -> mending?.let { gap.mend?.invoke(it) } }
        return Shortfall(gaps.map { it.why }.distinct().inSequence(), mended)
    }

    private fun Rule.checkSpelling() = DataCheck(this, index).checkSpelling()

    private fun Rule.checked(step: CallStep, place: Place): CallStep {
        val tool = byName[step.tool]
            ?: reject(place + "tool", "is one of the agent's own tools, which no step can use", RuleMistakes.noTool)
        try {
            tool.prepare(sampleArgumentsOf(step, tool))
        } catch (failure: ToolFailure) {
            throw InvalidValue(listOf(failure.asProblemOf(place + "args")))
        }
        step.expect?.checkFor(tool.descriptor, place + "expect")
        return step.copy(args = typed(step.tool, step.args))
    }

    private fun Rule.checkedPins(tool: String, args: Arguments, place: Place): Arguments {
        if (tool !in grantedTools) reject(place, "names a tool that allowedTools lacks", Mistakes.unknownKey)
        if (args.isEmpty()) reject(place, "needs an argument", Mistakes.addOne)
        val known = byName[tool]?.descriptor?.inputSchema.at("properties")?.jsonObject?.keys ?: return args
        (args.keys - known).firstOrNull()?.let {
            reject(place + it, "is no argument. ${suggest(it, known.toList())}", Mistakes.unknownKey)
        }
        return typed(tool, args)
    }

    private fun checkTool(name: String, place: Place) {
        fun refuse(complaint: String): Nothing = reject(place, complaint, RuleMistakes.noTool)
        if (byName[name]?.descriptor?.writesMemory == true) {
            refuse("names $name, but a rule cannot save or forget memories")
        }
        if (name in grantable || isMcpTool(name)) return
        if (isRuleTool(name)) refuse("names $name, but a rule cannot use the rules' tools or undo")
        val close = nearest(name, grantable)?.let { " Did you mean \"$it\"?" }.orEmpty()
        refuse("names ${quoted(name.take(60))}, which is no tool.$close")
    }

    /** In YAML every value arrives as text. */
    private fun typed(tool: String, args: Arguments) = args.mapValues { (name, value) ->
        val type = byName[tool]?.descriptor?.inputSchema.textAt("properties", name, "type")
        val text = (value as? JsonPrimitive)?.content
        text?.toLongOrNull()?.takeIf { type == "integer" }?.let(::JsonPrimitive)
            ?: text?.toBooleanStrictOrNull()?.takeIf { type == "boolean" }?.let(::JsonPrimitive) ?: value
    }
}

/** One sentence says all that is wrong with the [args], and stands at the first of them that is. */
private fun ToolFailure.asProblemOf(args: Place): Problem {
    val why = if (problems.isEmpty()) message else problems.joinToString(" ") { it.sentence }
    val first = problems.firstOrNull()
    return Problem(first?.within(args)?.place ?: args, first?.words ?: Mistakes.other(why)) { "$args is wrong: $why" }
}

/** Throws [BadInput] with the file, the line and what is wrong there. */
fun <T> YamlFile.readRule(check: (Rule) -> T): T = try {
    check(decode(Rule.serializer()))
} catch (invalid: InvalidValue) {
    invalid.problems.first().let { reject(it.place, it.sentence) }
}
