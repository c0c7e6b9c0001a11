package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.ProgramResult
import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.arguments.optional
import com.github.ajalt.clikt.parameters.options.option
import com.github.ajalt.clikt.parameters.types.choice
import dev.handset.desktop.host.withExtensions
import dev.handset.extensions.Extensions
import dev.handset.extensions.NPM_REGISTRY
import dev.handset.extensions.Plugin
import dev.handset.extensions.SkillPreview
import dev.handset.extensions.parseServers
import dev.handset.schema.BadInput
import dev.handset.schema.decodeText
import dev.handset.schema.readWhole
import kotlinx.coroutines.runBlocking
import kotlinx.serialization.Serializable
import okio.FileSystem
import okio.Path.Companion.toPath

/** `handset KIND [ACTION TARGET]`. Without an action, it lists. */
abstract class ExtensionCommand(name: String, help: String, actions: List<String>, surroundings: Surroundings) :
    Command(name, help, surroundings) {
    protected val action by argument(actions.joinToString("|")).choice(*actions.toTypedArray()).optional()
    private val named by argument("SOURCE|NAME").optional()
    private val homeFolder by homeOption()
    protected val json by jsonOption()

    protected val target get() = named ?: throw BadInput("Say what to $action: handset $commandName $action ….")

    protected abstract suspend fun Extensions.perform()

    override fun run() = runBlocking { withExtensions(homeAt(homeFolder), environment) { it.perform() } }

    protected fun registryOption() =
        option("--registry", metavar = "URL", help = "The npm registry. Default: HANDSET_NPM_REGISTRY, or npmjs.org")

    protected fun registryAt(url: String?) = url ?: environment["HANDSET_NPM_REGISTRY"] ?: NPM_REGISTRY

    protected fun printTable(headings: List<String>, rows: List<List<String>>) =
        terminal.line(if (rows.isEmpty()) "There are no $commandName." else table(listOf(headings) + rows))

    protected fun onOrOff(enabled: Boolean) = if (enabled) "on" else "off"
}

class SkillsCommand(surroundings: Surroundings) :
    ExtensionCommand(
        "skills",
        "List skills, or preview or add them from Markdown, a zip, a folder or a URL.",
        listOf("preview", "add", "on", "off", "remove"),
        surroundings,
    ) {
    @Serializable
    private class Preview(val name: String, val description: String, val files: List<String>, val scripts: List<String>)

    override suspend fun Extensions.perform() {
        when (action) {
            "preview" -> return show(skills.preview(target))
            "add" -> skills.preview(target).onEach { terminal.note(describe(it)) }.forEach(skills::install)
            "on", "off" -> skills.switch(target, action == "on")
            "remove" -> skills.remove(target)
        }
        if (json) return terminal.json(skills.list())
        val rows = skills.list().map { listOf(it.name, onOrOff(it.enabled), it.description.take(80)) }
        printTable(listOf("NAME", "STATE", "DESCRIPTION"), rows)
    }

    private fun show(previews: List<SkillPreview>) = when {
        json -> terminal.json(previews.map { Preview(it.name, it.description, it.files, it.scripts) })
        else -> terminal.line(previews.joinToString("\n\n") { "${describe(it)}\n\n${it.instructions}" })
    }

    private fun describe(skill: SkillPreview) = listOfNotNull(
        "${skill.name}: ${skill.description}",
        "  Files: ${skill.files.joinToString(limit = 20)}",
        "  Scripts, which the agent may ask to run: ${skill.scripts.joinToString().ifEmpty { "none" }}",
        "  It replaces the installed skill of that name.".takeIf { skill.replaces },
    ).joinToString("\n")
}

class ServersCommand(surroundings: Surroundings) :
    ExtensionCommand(
        "servers",
        "List MCP servers, or add them from mcpServers JSON: a file, the JSON itself, or - for standard input.",
        listOf("add", "test", "on", "off", "remove"),
        surroundings,
    ) {
    private val registry by registryOption()

    override suspend fun Extensions.perform() {
        val tested = when (action) {
            "add" -> parseServers(pasted()).map { server ->
                server.commandLine?.let { terminal.note("${server.name} runs on this computer with your rights: $it") }
                servers.add(server, registryAt(registry), FileSystem.SYSTEM.canonicalize(".".toPath()))
            }
            "test" -> listOf(servers.test(target))
            else -> emptyList()
        }
        if (action == "on" || action == "off") servers.switch(target, action == "on")
        if (action == "remove") servers.remove(target)
        val rows = servers.list().map {
            listOf(it.name, onOrOff(it.enabled), if (it.problem == null) "${it.tools.size}" else "failed", it.address)
        }
        if (json) terminal.json(servers.list()) else printTable(listOf("NAME", "STATE", "TOOLS", "ADDRESS"), rows)
        val problems = tested.mapNotNull { it.problem }.onEach(terminal::note)
        if (problems.isNotEmpty()) throw ProgramResult(EXIT_FAILED)
    }

    private suspend fun pasted(): String = when {
        target == "-" -> buildString { while (true) appendLine(terminal.readLine() ?: break) }
        target.trimStart().startsWith("{") -> target
        else -> FileSystem.SYSTEM.readWhole(target.toPath(), limitMiB = 1).decodeText()
    }
}

class PluginsCommand(surroundings: Surroundings) :
    ExtensionCommand(
        "plugins",
        "List dsh plugins, or add one from a folder, a tarball or npm. $RIGHTS `resume` ends safe mode.",
        listOf("add", "on", "off", "remove", "resume"),
        surroundings,
    ) {
    private val registry by registryOption()
    private val integrity by option(metavar = "HASH", help = "The tarball's checksum, as sha512-…")
    private val config by option(metavar = "JSON", help = "The plugin's configuration, as an object")

    @Serializable
    private class Report(val safeMode: Boolean, val plugins: List<Plugin>)

    override suspend fun Extensions.perform() {
        when (action) {
            "add" -> {
                val plugin = plugins.install(target, registryAt(registry), integrity, config)
                plugin.installed.warnings.forEach(terminal::note)
                terminal.note(RIGHTS)
            }
            "on", "off" -> plugins.switch(target, action == "on")
            "remove" -> plugins.remove(target)
            "resume" -> plugins.leaveSafeMode()
        }
        if (json) return terminal.json(Report(plugins.isSafeMode, plugins.list()))
        val rows = plugins.list().map {
            val state = if (it.enabled && it.suspended != null) "suspended" else onOrOff(it.enabled)
            listOf(it.name, it.installed.version, state, it.suspended ?: it.tools.joinToString())
        }
        printTable(listOf("NAME", "VERSION", "STATE", "TOOLS"), rows)
        if (plugins.isSafeMode) terminal.note("Safe mode is on, so no plugin is loaded. End it: handset plugins resume")
    }
}

private const val RIGHTS = "A plugin runs with all of Handset's rights, and no approval holds back its own code."
