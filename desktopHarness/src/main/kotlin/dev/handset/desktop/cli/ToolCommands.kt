package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.ProgramResult
import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.arguments.optional
import com.github.ajalt.clikt.parameters.options.flag
import com.github.ajalt.clikt.parameters.options.option
import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Tool
import dev.handset.desktop.host.ocr
import dev.handset.desktop.host.onFreshPhone
import dev.handset.schema.BadInput
import dev.handset.schema.at
import dev.handset.schema.parseJsonOrNull
import dev.handset.session.Settings
import dev.handset.sim.DirectCaller
import dev.handset.sim.PhoneSource
import dev.handset.sim.describeEffect
import dev.handset.sim.rehearsal.RuleOnlyStores
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject

class ToolsCommand(surroundings: Surroundings) : Command("tools", "List the phone's tools.", surroundings) {
    private val json by jsonOption()
    private val markdown by option(help = "Print the reference that docs/tools.md holds").flag()

    override fun run() {
        val tools = onFreshPhone { core.hub.descriptors }
        if (json) return terminal.json(tools)
        if (markdown) return terminal.stream(toolReference(tools))
        val rows = tools.map { listOf(it.name, it.group.name.lowercase(), it.risk.name.lowercase(), it.description) }
        terminal.line(table(listOf(listOf("TOOL", "GROUP", "RISK", "DOES")) + rows))
    }
}

class ToolCommand(surroundings: Surroundings) :
    Command("tool", "Make one tool call, approved, on a fresh phone, and print its result as JSON.", surroundings) {
    private val name by argument(help = "One of `handset tools`")
    private val arguments by argument("ARGS_JSON", help = """Such as '{"stream": "media", "percent": 20}'""").optional()
    private val phoneFile by phoneOption()
    private val homeFolder by homeOption()

    init {
        // The result is JSON either way.
        registerOption(jsonOption())
    }

    override fun run() {
        val args = parseJsonOrNull(arguments ?: "{}")
            ?: throw BadInput("""ARGS_JSON is not valid JSON. Put it in single quotes, as in '{"on": true}'.""")
        val source = phoneIn(phoneFile) ?: PhoneSource.SAMPLE
        val home = homeAt(homeFolder)
        val settings = Settings().restrictedAs(home.loadSettings())
        val (result, effects) = onFreshPhone(source, RuleOnlyStores(settings), home.ocr(environment)) {
            val before = phone.files.list()
            val caller = DirectCaller(core.hub)
            // An id means something only once it has been seen. These are the ids that screen_read prints.
            val needsReading = core.hub.index.onPhone(name)?.aimsAtAnElement(args) == true
            val result = finish {
                if (needsReading) caller.call("screen_read", JsonObject(emptyMap()))
                caller.call(name, args)
            }
            result to phone.effects + phone.files.effectsSince(before)
        }
        terminal.json(result.copy(wholePage = false, screenMark = null))
        effects.forEach { terminal.note(describeEffect(it)) }
        result.error?.let { throw ProgramResult(if (it.code == ErrorCode.InvalidArgs) EXIT_USAGE else EXIT_FAILED) }
    }
}

private fun Tool.aimsAtAnElement(args: JsonElement) =
    descriptor.group == Group.Screen && facts.argumentsThatMean(Meaning.Id).any { args.at(it) != null }
