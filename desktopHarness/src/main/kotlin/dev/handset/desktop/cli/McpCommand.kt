package dev.handset.desktop.cli

import com.github.ajalt.clikt.parameters.groups.provideDelegate
import com.github.ajalt.clikt.parameters.options.flag
import com.github.ajalt.clikt.parameters.options.option
import com.github.ajalt.clikt.parameters.types.choice
import com.github.ajalt.clikt.parameters.types.int
import com.github.ajalt.clikt.parameters.types.restrictTo
import dev.handset.delegation.Authority
import dev.handset.delegation.TaskError
import dev.handset.delegation.TaskOptions
import dev.handset.delegation.TaskRefused
import dev.handset.desktop.host.ChosenModel
import dev.handset.desktop.host.Home
import dev.handset.desktop.host.KeyFile
import dev.handset.desktop.host.desktopCore
import dev.handset.desktop.host.desktopEngine
import dev.handset.desktop.host.findNode
import dev.handset.desktop.host.login
import dev.handset.desktop.mcp.DAY
import dev.handset.desktop.mcp.Delegate
import dev.handset.desktop.mcp.McpServer
import dev.handset.engine.EngineFailure
import dev.handset.log.StorageFailure
import dev.handset.session.Mode
import dev.handset.session.Person
import dev.handset.session.SessionOptions
import dev.handset.sim.PhoneSource
import dev.handset.sim.StoredPhone
import dev.handset.storage.withSettingsOfCommand
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.cancelChildren
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import okio.FileSystem
import okio.IOException
import java.io.FileDescriptor
import java.io.FileOutputStream
import kotlin.time.Duration.Companion.seconds

class McpCommand(surroundings: Surroundings) :
    Command("mcp", "Serve Handset to another agent, as an MCP server on standard input and output.", surroundings) {
    private val models by ModelOptions()
    private val limits by LimitOptions()
    private val phoneFile by phoneOption()
    private val homeFolder by homeOption()
    private val permission by option(help = "What may run unasked. Default: ask, or read-only if that is the setting")
        .choice(Mode.Permission.entries.associate { it.word to it.preset })
    private val delegateDangerous by option(help = "Let the calling agent answer dangerous approvals too").flag()
    private val timeout by option(metavar = "SECONDS", help = "When a task is cancelled. Default: 1800")
        .int().restrictTo(1..DAY)
    private val approvalTimeout by option(metavar = "SECONDS", help = "When an approval is rejected. Default: 600")
        .int().restrictTo(1..DAY)

    override fun run() = Resources.scoped {
        // Standard output carries frames and nothing else, and the SDK's logger would greet on it.
        System.setOut(System.err)
        val source = phoneIn(phoneFile)
        val home = homeAt(homeFolder)
        val model =
            hold(models.choose(home.loadSettings(), null, limits, environment) { terminal.note("Warning: $it") })
        if (model.isScripted) terminal.note("There is no API key, so a scripted demo plays the model.")
        val interrupts = Interrupts()
        val server = McpServer()
        // Hosts start their servers long before they use them, and show a tool's error but not a server's.
        val opening = Mutex()
        var delegate: Delegate? = null
        suspend fun opened() = opening.withLock {
            withContext(NonCancellable) { delegate ?: open(home, source, model, server.person).also { delegate = it } }
        }
        runBlocking(Dispatchers.Default) {
            val work = coroutineContext
            launch { interrupts.await().also { work.cancelChildren() } }
            launch {
                server.serve(System.`in`, FileOutputStream(FileDescriptor.out)) { opened().perform(it) }
                work.cancelChildren()
            }
        }
        Unit
    }

    /** What fails here is tried again by the next call. Throws [TaskRefused]. */
    private fun Resources.open(home: Home, source: PhoneSource?, model: ChosenModel, person: Person): Delegate {
        val node = starting("NODE_MISSING", "Install Node 24, or set HANDSET_NODE for this server.") {
            findNode(environment)
        }
        val lock = starting("HOME_UNAVAILABLE", "End the other Handset process, or give this server another --home.") {
            home.lock()
        }
        try {
            val phone = starting("STORAGE", "Mend or delete what the message names.") {
                StoredPhone(FileSystem.SYSTEM, home.mcpPhoneFolder, source)
            }
            val install = desktopEngine(home, node, phone.files.root, environment)
            val stores = home.stores().withSettingsOfCommand(model.settings)
            val keys = KeyFile(environment)
            val core = desktopCore(
                home = home,
                stores = stores,
                phone = phone.phone,
                people = { person },
                install = install,
                secrets = model.secrets,
                vault = keys,
                login = environment.login,
                phoneFolder = home.mcpPhoneFolder,
            ) { it.inRegionOf(environment.locale) }
            val delegate = Delegate(core.tasks, core.sessions, core.settings, defaults(model))
            hold(lock)
            hold(phone)
            hold(AutoCloseable { runBlocking { core.close() } })
            core.start()
            return delegate
        } catch (failure: Exception) {
            lock.close()
            throw failure
        }
    }

    private fun defaults(model: ChosenModel) = TaskOptions().let { usual ->
        TaskOptions(
            SessionOptions(permission ?: model.settings.presetForOthers, model = model.choice),
            if (delegateDangerous) Authority.All else Authority.Routine,
            timeout?.seconds ?: usual.timeout,
            approvalTimeout?.seconds ?: usual.approvalTimeout,
        )
    }

    private fun <T> starting(code: String, remedy: String, start: () -> T): T = try {
        start()
    } catch (failure: Exception) {
        if (failure !is EngineFailure && failure !is StorageFailure && failure !is IOException) throw failure
        throw TaskRefused(TaskError(code, failure.message.orEmpty(), remedy))
    }
}
