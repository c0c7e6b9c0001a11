package dev.handset.rules.authoring

import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Tool
import dev.handset.capability.ToolIndex
import dev.handset.capability.engineTool
import dev.handset.capability.reachesRules
import dev.handset.device.AppsPort
import dev.handset.policy.Risk
import dev.handset.projection.PASSWORD_MARK
import dev.handset.projection.Row
import dev.handset.projection.TYPING_TOOLS
import dev.handset.projection.tellsOfPassword
import dev.handset.rules.APP_LAUNCH
import dev.handset.rules.Arguments
import dev.handset.rules.CallStep
import dev.handset.schema.BadInput
import dev.handset.schema.textAt
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

/** A fixed [step], and the [call] that it repeats. One that only opens the app for the others has none. */
internal data class Repeated(val step: CallStep, val call: Row.Step?)

/** Whether a call of this tool is more than a look or a note of the agent's own. */
fun ToolIndex.mayChangeThePhone(name: String): Boolean {
    val tool = onPhone(name)?.descriptor ?: return engineTool(name)?.onlyLooks != true
    val isForTheAgent = tool.risk == Risk.WorkspaceWrite && tool.group in setOf(Group.Apps, Group.Memory)
    return tool.risk.hasEffect && !isForTheAgent
}

/** What these calls did, as steps that need no model. Throws [BadInput] if it cannot be done so. */
internal fun List<Row.Step>.fixedSteps(tools: ToolIndex, apps: AppsPort): List<Repeated> {
    fun Row.Step.changes() = tools.mayChangeThePhone(tool)
    if (any { it.changes() && it.status == Row.Step.Status.Unknown }) {
        refuse(words("again_unknown", "One of its steps was cut off, so it is not known what the task did."))
    }
    val kept = filter { it.status == Row.Step.Status.Succeeded && (it.changes() || it.awaitsText) }
        .dropWhile { it.awaitsText }.dropLastWhile { it.awaitsText }
    if (kept.isEmpty()) {
        refuse(
            words("again_nothing", "It changed nothing on the phone, so there is no step to repeat."),
        )
    }
    return kept.map { Repeated(it.fixed(tools), it) }.openingTheirApp(tools, apps).fromEachAppsStart()
}

/** The next step may need longer than it would wait by itself. */
private val Row.Step.awaitsText get() = tool == "screen_wait" && args.textAt("text") != null

private fun Row.Step.fixed(tools: ToolIndex): CallStep {
    val used = tools.onPhone(tool) ?: refuse(onlyForTheAgent(tool))
    if (used.descriptor.reachesRules) {
        refuse(words("again_rules", "It changed automations or took changes back, which no automation may do."))
    }
    val given = (args as? JsonObject).orEmpty().filterValues { it !is JsonNull }
    val typesPassword =
        tool in TYPING_TOOLS && (details?.typedSecret == true || tellsOfPassword(result?.text.orEmpty()))
    if (typesPassword || PASSWORD_MARK in "$given ${details?.target} ${details?.committed}") refuse(NO_PASSWORDS)
    val page = details?.page?.run { copy(labels = labels.filter { PASSWORD_MARK !in it }) }
    return CallStep(tool, lastingArguments(given, used), expect = page)
}

private fun Row.Step.lastingArguments(given: Arguments, used: Tool): Arguments {
    val ids = used.facts.argumentsThatMean(Meaning.Id)
    val target = details?.target.orEmpty()
    if (target.isNotEmpty()) return target.mapValues { JsonPrimitive(it.value) } + (given - ids - POINT - target.keys)
    if (ids.none { given[it]?.isGiven() == true }) return given - ids
    refuse(
        when (used.descriptor.group) {
            Group.Screen -> words("again_no_label", "It used a control that has no label of its own to find it by.")
            Group.Browser -> words("again_browser", "It worked in a web page, whose controls only the agent can find.")
            else -> words(
                "again_one_thing",
                "It acted on one particular notification, event, contact or item, which the next run would not find.",
            )
        },
    )
}

private fun JsonElement.isGiven() = this != JsonPrimitive("") && this != JsonArray(emptyList())

private val POINT = setOf("x", "y")

private fun onlyForTheAgent(name: String): Words {
    val tool = engineTool(name)
    val what = when {
        tool == null -> words("again_extension", "an extension")
        tool.delegates -> words("again_subagent", "a subagent")
        name == "bash" -> words("again_shell", "the shell")
        else -> words("again_editor", "the agent's own editor of files")
    }
    return words("again_agent_only", "It used {what}, which only the agent can.", "what" to what)
}

/** A task may begin in the app that is open, and a rule begins anywhere. */
private fun List<Repeated>.openingTheirApp(tools: ToolIndex, apps: AppsPort): List<Repeated> {
    val first = indexOfFirst { it.step.expect != null }
    val app = getOrNull(first)?.step?.expect?.app?.let(apps::find)?.takeIf { it.hasLauncherIcon } ?: return this
    if (take(first).any { tools.onPhone(it.step.tool)?.descriptor?.needsUnlock == true }) return this
    return take(first) + Repeated(CallStep(APP_LAUNCH, mapOf("app" to JsonPrimitive(app.label))), call = null) +
        drop(first)
}

/**
 * Opening an app expects the page of the step after it, and so starts the app anew if it was left on another. That
 * takes the place of the task's way back from wherever it found the app.
 */
private fun List<Repeated>.fromEachAppsStart(): List<Repeated> = buildList {
    var rest = this@fromEachAppsStart
    while (rest.isNotEmpty()) {
        val each = rest.first()
        rest = rest.drop(1)
        if (each.step.tool != APP_LAUNCH) {
            add(each)
            continue
        }
        val app = rest.firstOrNull()?.step?.expect?.app
        val pastBack = rest.dropWhile { it.step.goesBack }
        if (app != null && pastBack.firstOrNull()?.step?.expect?.app == app) rest = pastBack
        add(each.copy(step = each.step.copy(expect = rest.firstOrNull()?.step?.expect?.copy(switches = emptyMap()))))
    }
}

private val CallStep.goesBack get() = tool == "screen_key" && args["key"] == JsonPrimitive("back")

private val NO_PASSWORDS = words(
    "again_password",
    "It used a password, and a password is never stored in an automation. Log in first, and then do the task once more.",
)

internal fun refuse(why: Words): Nothing = throw BadInput(why)
