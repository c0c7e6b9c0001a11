package dev.handset.rules

import dev.handset.capability.ENGINE_TOOLS
import dev.handset.capability.Meaning
import dev.handset.capability.ToolIndex
import dev.handset.capability.isMcpTool
import dev.handset.policy.Risk
import dev.handset.schema.Place
import dev.handset.schema.Problem
import dev.handset.schema.asciiRegex
import dev.handset.schema.listAt
import dev.handset.schema.problemAt
import dev.handset.schema.textAt
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonPrimitive

/**
 * A way in which a rule's grants fall short of its work, that shows before it runs. [mend] closes it, if a grant can.
 * With a [problem], the rule cannot be saved.
 */
internal class Gap(val why: Words, val problem: Problem? = null, val mend: ((Rule) -> Rule)?)

internal fun Rule.gaps(tools: ToolIndex): List<Gap> {
    val prompt = action.agent ?: return placedSteps().flatMap { (step, place) ->
        if (step is CallStep) gapsOf(step, place, tools) + gapsOfResultsIn(step, place, tools) else emptyList()
    }
    return grantedTools.mapNotNull { gapOfPin(it, tools) } + listOfNotNull(gapOfReading(prompt, tools))
}

private fun Rule.gapOfPin(tool: String, tools: ToolIndex): Gap? {
    if (isMcpTool(tool)) return null
    val facts = tools.factsOf(tool)
    val pin = pinned[tool].orEmpty()
    val targets = pin.filterKeys { it in facts.targets }
    val required = tools.onPhone(tool)?.descriptor?.inputSchema?.listAt("required")?.mapNotNull { it.textAt() }
        ?: facts.argumentsThatMean(Meaning.Command)
    val unchosen = facts.needsOneOf.take(1).filter { facts.needsOneOf.none(pin::containsKey) }
    val missing = unchosen + required.filter { it in facts.targets && it !in pin }
    val strangers = targets.filter { (name, value) -> isStrangersPath(texts(value), facts.arguments[name]) }.keys
    val place = Place() + "pinned" + tool
    if (tools.isDangerous(tool)) {
        val loose = missing + strangers + targets.filterValues { ANY in valuesOf(it) }.keys
        if (targets.isNotEmpty() && loose.isEmpty()) return null
        val names = loose.joinToString(" and ").ifEmpty { facts.targets.joinToString(" or ") }
        val problem = Problem(place, RuleMistakes.dangerous) {
            "${it.parent} must fix an argument of $tool that says what it acts on, since it is dangerous: $names."
        }
        return Gap(unfixed(tool, names), problem) {
            it.copy(allowedTools = it.grantedTools - tool, pinned = it.pinned - tool)
        }
    }
    val loose = if (targets.isEmpty()) emptyList() else missing + strangers
    if (loose.isEmpty()) return null
    val names = loose.joinToString(" and ")
    val complaint = "must fix all that $tool acts on, and does not fix $names. Pin that, if only to $ANY"
    val problem = problemAt(place, complaint, RuleMistakes.openTarget)
    return Gap(unfixed(tool, names), problem) { it.pinning(tool, loose.associateWith { ANY }) }
}

private fun unfixed(tool: String, names: String) =
    words("gap_unfixed", "It does not fix what {tool} acts on: {arguments}.", "tool" to tool, "arguments" to names)

private fun Rule.pinning(tool: String, args: Arguments) =
    copy(allowedTools = (grantedTools + tool).distinct(), pinned = pinned + (tool to pinned[tool].orEmpty() + args))

private fun ToolIndex.isDangerous(tool: String) = onPhone(tool)?.descriptor?.risk == Risk.Dangerous

private fun Rule.isStrangersPath(values: List<String>, meaning: Meaning?) = meaning == Meaning.Path &&
    triggers.any { it.reads != null } && values.any { Placeholders.TRIGGERS.isAllOf(it) && it != "{trigger.time}" }

private fun Rule.gapsOf(step: CallStep, place: Place, tools: ToolIndex): List<Gap> = step.args.mapNotNull { argument ->
    val name = argument.key
    val values = texts(argument.value)
    val meaning = tools.factsOf(step.tool).arguments[name]
    val pin = pinned[step.tool].orEmpty()
    val isDangerous = tools.isDangerous(step.tool)
    val isHeld = pin.holdsFixed(name) && !(isDangerous && ANY in valuesOf(pin.getValue(name)))
    val isStrangersHost = meaning == Meaning.Url &&
        values.any { Placeholders.TRIGGERS.run { occurIn(it) && fixedDestinationOf(it) == null } }
    val tool = "tool" to step.tool
    when {
        isHeld -> null
        isStrangersPath(values, meaning) -> Gap(
            why = words("gap_path", "Whoever sets it off chooses the whole path of {tool}.", tool),
            problem = problemAt(
                place + "args" + name,
                "is wholly the trigger's data, so a stranger could name any file. Put a folder before it, " +
                    "or pin the paths that it may be",
                RuleMistakes.strangersPath,
            ),
            mend = { rule: Rule -> rule.pinning(step.tool, mapOf(name to ANY)) }.takeUnless { isDangerous },
        )
        isStrangersHost && triggers.any { it.reads?.private == true } -> Gap(
            why = words("gap_destination", "Whoever sets it off chooses where {tool} goes, which needs a pin.", tool),
            mend = { it },
        )
        else -> null
    }
}

/** An agent that is told of the user's files, and has no tool for any file, is meant to read them. */
private fun Rule.gapOfReading(prompt: String, tools: ToolIndex): Gap? {
    if (grantedTools.any { tools.factsOf(it).argumentsThatMean(Meaning.Path).isNotEmpty() }) return null
    val orders = prompt.split(SENTENCE_END).filterNot(FORBIDS::containsMatchIn).joinToString("\n")
    val paths = SHARED_PATH.findAll(orders).map { it.value.trimEnd('.', ':', '!', '?', '/') }.distinct().toList()
    if (paths.isEmpty()) return null
    val allowed = JsonArray(paths.map { JsonPrimitive(if ('.' in it.substringAfterLast('/')) it else "$it/*") })
    val readers = ENGINE_TOOLS.filter { it.onlyLooks }
        .flatMap { tool -> tool.facts.argumentsThatMean(Meaning.Path).map { tool.name to mapOf(it to allowed) } }
    val why = words(
        "gap_reading",
        "Its agent is told of {paths}, and may read no file.",
        "paths" to paths.joinToString(),
    )
    return Gap(why) { readers.fold(it) { rule, (tool, pin) -> rule.pinning(tool, pin) } }
}

private val SENTENCE_END = Regex("""[.!?] |[\n。！？]""")
private val FORBIDS = asciiRegex("""(?i)\b(never|not|avoid)\b|n.t |不要|别|勿""")
private val SHARED_PATH = Regex("""/(?:sdcard|storage/emulated/0)(?:/[^\s"'`,;()*\{，。；、）]*)?""")
