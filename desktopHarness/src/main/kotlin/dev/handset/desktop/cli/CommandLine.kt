package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.CliktError
import com.github.ajalt.clikt.core.Context
import com.github.ajalt.clikt.core.UsageError
import com.github.ajalt.clikt.core.context
import com.github.ajalt.clikt.core.parse
import com.github.ajalt.clikt.core.subcommands
import com.github.ajalt.clikt.parameters.options.versionOption
import dev.handset.account.AccountFailure
import dev.handset.desktop.host.Environment
import dev.handset.engine.EngineFailure
import dev.handset.engine.ProviderFailure
import dev.handset.log.StorageFailure
import dev.handset.projection.TurnError
import dev.handset.projection.TurnStatus
import dev.handset.schema.BadInput
import dev.handset.schema.VERSION
import dev.handset.schema.nearest
import dev.handset.words.WordedException
import okio.IOException
import java.nio.file.AccessDeniedException
import java.nio.file.NoSuchFileException

private class RootCommand(surroundings: Surroundings) :
    Command("handset", "An AI agent that operates a phone. Here the phone is simulated.", surroundings) {
    init {
        versionOption(VERSION)
        context {
            // A prompt may start with "@".
            readArgumentFile = null
            suggestTypoCorrection = { typed, known -> listOfNotNull(nearest(typed, known)) }
        }
    }

    override fun helpEpilog(context: Context) = """
        Examples:
          handset run "Text Sam that I'm running late"
          handset run "Mute the phone" --base-url http://127.0.0.1:11434/v1 --model qwen3
          handset tool volume_set '{"stream": "media", "percent": 20}'

        Exit status: 0 done, 1 the run or a check failed, 2 wrong usage or input.
    """.trimIndent()

    override fun run() = Unit
}

private val COMMANDS = listOf(
    ::SimulatorCommand,
    ::RunCommand,
    ::ChatCommand,
    ::SessionsCommand,
    ::ActivityCommand,
    ::UndoCommand,
    ::GrantsCommand,
    ::BackupCommand,
    ::RestoreCommand,
    ::ToolsCommand,
    ::ToolCommand,
    ::RulesCommand,
    ::OutboxCommand,
    ::TestCommand,
    ::CompareCommand,
    ::InitCommand,
    ::ExplainShellCommand,
    ::ExplainScreenCommand,
    ::AppsCommand,
    ::SchemaCommand,
    ::ProvidersCommand,
    ::AccountCommand,
    ::SettingsCommand,
    ::OffLimitsCommand,
    ::ModesCommand,
    ::BudgetCommand,
    ::SkillsCommand,
    ::ServersCommand,
    ::PluginsCommand,
    ::OcrCommand,
    ::NotesCommand,
    ::MemoryCommand,
    ::McpCommand,
    ::DoctorCommand,
)

/** Runs `handset ARGS` and returns the exit status. Every failure ends here as one sentence. */
fun runCommandLine(args: List<String>, terminal: Terminal, environment: Environment): Int {
    val surroundings = Surroundings(terminal, environment)
    val handset = RootCommand(surroundings).subcommands(COMMANDS.map { it(surroundings) })
    try {
        checkCommandName(args.firstOrNull(), handset.registeredSubcommandNames())
        handset.parse(args.ifEmpty { listOf("simulator") })
        return 0
    } catch (failure: Exception) {
        if (failure is CliktError && failure !is UsageError) {
            handset.getFormattedHelp(failure)?.let(terminal::line)
            return failure.statusCode
        }
        if (environment["HANDSET_DEBUG"] != null) terminal.note(failure.stackTraceToString())
        val error = if (failure is UsageError) TurnError("USAGE", handset.describe(failure)) else errorOf(failure)
        terminal.note(error.message)
        when {
            "--json" !in args -> Unit
            args.first() == "run" -> terminal.json(RunReport(session = null, TurnStatus.Failed, error = error))
            else -> terminal.json(mapOf("error" to error))
        }
        return if (failure is UsageError || failure is BadInput) EXIT_USAGE else EXIT_FAILED
    }
}

/** Clikt suggests a name only when nothing follows the slip. */
private fun checkCommandName(typed: String?, known: List<String>) {
    if (typed == null || typed.startsWith("-") || typed in known) return
    val hint = nearest(typed, known)?.let { "Did you mean $it?" } ?: "A task goes after run, in quotes."
    throw UsageError("There is no command \"${typed.take(40)}\". $hint")
}

private fun RootCommand.describe(usage: UsageError): String {
    val command = usage.context?.commandNameWithParents()?.joinToString(" ") ?: commandName
    val lines = getFormattedHelp(usage).orEmpty().lines().filter { it.startsWith("Error: ") }
    val problems = lines.joinToString("; ") { it.removePrefix("Error: ") }
    return "${problems.replaceFirstChar(Char::uppercase)} (see $command --help)"
}

internal fun errorOf(thrown: Exception) = when (val failure = thrown.storageFailure() ?: thrown) {
    is BadInput -> TurnError("BAD_INPUT", failure.message)
    is EngineFailure -> TurnError("ENGINE", failure.message)
    is StorageFailure -> TurnError("STORAGE", failure.message)
    is ProviderFailure -> TurnError(failure.code, failure.message)
    is AccountFailure -> TurnError("SIGN_IN_FAILED", failure.message)
    is IOException -> TurnError("STORAGE", "A file could not be used: ${failure.withReason()}.")
    else -> TurnError("INTERNAL", "Handset failed unexpectedly: $failure. HANDSET_DEBUG=1 shows where.")
}

/** Koin wraps what is thrown while it builds a part of the core. */
private fun Exception.storageFailure() = takeIf { it !is WordedException }
    ?.let { generateSequence<Throwable>(it, Throwable::cause).filterIsInstance<StorageFailure>().firstOrNull() }

/** Java's message for these is only the path. */
private fun IOException.withReason() = when (this) {
    is AccessDeniedException -> "$file: permission denied"
    is NoSuchFileException -> "$file: no such file or folder"
    else -> message
}
