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

internal fun reject(place: Place, complaint: String): Nothing =
    throw InvalidValue(listOf(Problem(place, "$place $complaint" + if (complaint.last() in ".?") "" else ".")))

/** Checks rules against the phone's [tools], and writes them in one form. Each method throws [InvalidValue]. */
class RuleCheck(
    tools: List<Tool>,
    private val clock: PhoneClock,
    private val isRuleTool: (name: String) -> Boolean = { false },
) {
    private val byName = tools.associateBy { it.descriptor.name }
    private val index = ToolIndex(tools)

    /** A rule that passes this can be rehearsed, though it may lack a grant. */
    fun wellFormed(rule: Rule): Rule = inOneForm(rule.apply { checkSpelling() })

    private fun inOneForm(rule: Rule): Rule = with(rule) {
        checkShape()
        commitments.forEachIndexed { index, it -> it.check(Place() + "commitments" + index) }
        allowedTools?.forEachIndexed { index, tool -> checkTool(tool, Place() + "allowedTools" + index) }
        for ((step, place) in placedSteps()) if (step is CallStep) checkTool(step.tool, place + "tool")
        // Before the arguments, whose errors would quote a sample in the place of an unknown name.
        DataCheck(this, index).checkNames()
        val steps = checked(action.steps, STEPS_PLACE)
        val pins = pinned.mapValues { (tool, args) -> checkedPins(tool, args, Place() + "pinned" + tool) }
        copy(
            name = name.trim(),
            triggers = checkedTriggers(clock.zone).map { if (it is TimeTrigger) it.anchored(clock) else it },
            conditions = conditions.checked(CONDITIONS_PLACE),
            action = action.copy(steps = steps),
            allowedTools = grantedTools,
            pinned = pins,
        )
    }

    /** For a stored rule. It refuses one that could never do its work, or could do too much. */
    fun fitToRun(rule: Rule): Rule = inOneForm(rule).apply {
        val place = Place() + "allowedTools"
        calls.find { it.tool !in grantedTools }?.let { reject(place, "lacks ${it.tool}, which a step uses") }
        for (gap in gaps(index)) reject(gap.place, gap.complaint ?: continue)
    }

    /** For a rule that is being saved. In one that is stored already, a misspelt placeholder is harmless text. */
    fun fitToSave(rule: Rule): Rule = fitToRun(rule.apply { checkSpelling() })

    /** For a rule that has just been written. One that is restored or switched on may have had its time. */
    fun fitToStore(rule: Rule): Rule = fitToSave(rule).apply {
        if (enabled) mapTriggers { (it as? TimeTrigger)?.checkStillToCome(clock) }
    }

    /** What [rule] lacks, as far as that shows before it runs. */
    fun shortfallOf(rule: Rule): Shortfall? {
        val gaps = rule.gaps(index).ifEmpty { return null }
        val mended = gaps.fold<Gap, Rule?>(rule) { mending, gap -> mending?.let { gap.mend?.invoke(it) } }
        return Shortfall(gaps.map { it.why }.distinct().inSequence(), mended)
    }

    private fun Rule.checkSpelling() = DataCheck(this, index).checkSpelling()

    private fun Rule.checked(steps: List<RuleStep>, list: Place): List<RuleStep> = steps.mapIndexed { index, step ->
        val place = list + index
        when (step) {
            is CallStep -> checked(step, place)
            is IfStep -> IfStep(
                step.conditions.checked(place + "if"),
                checked(step.then, place + "then"),
                checked(step.otherwise, place + "else"),
            )
            is WaitStep, is AskStep, UndoStep -> step
        }
    }

    private fun Rule.checked(step: CallStep, place: Place): CallStep {
        val tool = byName[step.tool] ?: reject(place + "tool", "is one of the agent's own tools, which no step can use")
        try {
            tool.prepare(sampleArgumentsOf(step, tool))
        } catch (failure: ToolFailure) {
            reject(place + "args", "is wrong: ${failure.message.removePrefix("Invalid arguments for ${step.tool}: ")}")
        }
        step.expect?.checkFor(tool.descriptor, place + "expect")
        return step.copy(args = typed(step.tool, step.args))
    }

    private fun Rule.checkedPins(tool: String, args: Arguments, place: Place): Arguments {
        if (tool !in grantedTools) reject(place, "names a tool that allowedTools lacks")
        if (args.isEmpty()) reject(place, "needs an argument")
        val known = byName[tool]?.descriptor?.inputSchema.at("properties")?.jsonObject?.keys ?: return args
        (args.keys - known).firstOrNull()?.let { reject(place + it, "is no argument. ${suggest(it, known.toList())}") }
        return typed(tool, args)
    }

    private fun checkTool(name: String, place: Place) {
        if (byName[name]?.descriptor?.writesMemory == true) {
            reject(place, "names $name, but a rule cannot save or forget memories")
        }
        val known = byName.keys + ENGINE_TOOLS.filter { it.isGrantable }.map { it.name }
        if (name in known || isMcpTool(name)) return
        if (isRuleTool(name)) reject(place, "names $name, but a rule cannot use the rules' tools or undo")
        val close = nearest(name, known)?.let { " Did you mean \"$it\"?" }.orEmpty()
        reject(place, "names ${quoted(name.take(60))}, which is no tool.$close")
    }

    /** In YAML every value arrives as text. */
    private fun typed(tool: String, args: Arguments) = args.mapValues { (name, value) ->
        val type = byName[tool]?.descriptor?.inputSchema.textAt("properties", name, "type")
        val text = (value as? JsonPrimitive)?.content
        text?.toLongOrNull()?.takeIf { type == "integer" }?.let(::JsonPrimitive)
            ?: text?.toBooleanStrictOrNull()?.takeIf { type == "boolean" }?.let(::JsonPrimitive) ?: value
    }
}

/** Throws [BadInput] with the file, the line and what is wrong there. */
fun <T> YamlFile.readRule(check: (Rule) -> T): T = try {
    check(decode(Rule.serializer()))
} catch (invalid: InvalidValue) {
    invalid.problems.first().let { reject(it.place, it.sentence) }
}
