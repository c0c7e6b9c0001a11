package dev.handset.desktop.cli

import com.github.ajalt.clikt.parameters.groups.provideDelegate
import com.github.ajalt.clikt.parameters.options.flag
import com.github.ajalt.clikt.parameters.options.multiple
import com.github.ajalt.clikt.parameters.options.option
import com.github.ajalt.clikt.parameters.types.choice
import dev.handset.desktop.host.KeyFile
import dev.handset.desktop.host.desktopCore
import dev.handset.desktop.host.desktopEngine
import dev.handset.desktop.host.findNode
import dev.handset.desktop.host.login
import dev.handset.provider.ProviderSwitch
import dev.handset.schema.BadInput
import dev.handset.schema.suggest
import dev.handset.session.Mode
import dev.handset.session.SessionOptions
import dev.handset.session.Settings
import dev.handset.session.checkSessionId
import dev.handset.sim.StoredPhone
import dev.handset.storage.withSettingsOfCommand
import kotlinx.coroutines.runBlocking
import okio.FileSystem
import kotlin.random.Random

/** A command that talks to the agent: it opens one conversation on its simulated phone, and closes all afterwards. */
abstract class ConversationCommand(name: String, help: String, surroundings: Surroundings) :
    Command(name, help, surroundings) {
    private val models by ModelOptions()
    private val limits by LimitOptions()
    private val phoneFile by phoneOption()
    private val homeFolder by homeOption()
    protected val session by option(metavar = "ID", help = "Continue this conversation, or create it")
    private val permission by option(help = "What may run unasked. Default: what the conversation had, or the setting")
        .choice(Mode.Permission.entries.associate { it.word to it.preset })
    private val answer by option(help = "Answer every approval, instead of asking on the terminal")
        .choice("allow" to true, "reject" to false)
    private val mode by option(metavar = "ID", help = "One of `handset modes`, for a new conversation")
    private val plan by option(help = "Change nothing until you have approved a plan").flag()
    private val allowFetch by option(metavar = "HOST", help = "Let web_fetch reach this private or loopback host")
        .multiple()

    protected fun <T> converse(use: suspend (TerminalSession) -> T): T = Resources.scoped {
        val id = checkSessionId(session ?: Random.nextBytes(4).toHexString())
        val source = phoneIn(phoneFile)
        val interrupts = Interrupts()
        val home = homeAt(homeFolder)
        hold(home.lock())
        val stores = hold(home.stores())

        val last = stores.sessions.find(id)?.options
        val stored = stores.settings.load()
        val options = optionsFrom(last, stored)
        val model = hold(
            models.choose(stored, last?.model, limits, environment, { agrees(it, interrupts) }) {
                terminal.note("Warning: $it")
            },
        )
        val node = findNode(environment)
        val phone = hold(StoredPhone(FileSystem.SYSTEM, home.phoneFolder(id), source))
        val person = TerminalPerson(terminal, answer, phone.phone)
        val install = desktopEngine(home, node, phone.files.root, environment)
        val settings = model.settings.copy(allowedFetchHosts = stored.allowedFetchHosts + allowFetch)
        val core = desktopCore(
            home = home,
            stores = stores.withSettingsOfCommand(settings),
            phone = phone.phone,
            people = { person },
            install = install,
            secrets = model.secrets,
            vault = KeyFile(environment),
            login = environment.login,
            phoneFolder = home.phoneFolder(id),
            effectiveSettings = { it.inRegionOf(environment.locale) },
        )
        hold(AutoCloseable { runBlocking { core.stop() } })
        core.start()
        runBlocking {
            val conversation = core.conversations.open(id)
            conversation.configure(options.copy(model = model.choice))
            if (plan) conversation.setPlanning(true)
            use(TerminalSession(conversation, core.receipts, phone, person, terminal, interrupts, model.isScripted))
        }
    }

    /** `--answer` is for approvals, and does not settle this. */
    private fun agrees(switch: ProviderSwitch, interrupts: Interrupts) = terminal.interactive && runBlocking {
        terminal.note("? ${switch.question}")
        val typed = interrupts.unlessInterrupted { terminal.ask("  [y] yes  [N] no: ") }
        typed?.trim()?.lowercase() in listOf("y", "yes")
    }

    protected fun howToContinue(id: String) = "Continue with --session ${shellWord(id)}$homeArgument"

    private val homeArgument get() = homeFolder?.let { " --home ${shellWord(it)}" }.orEmpty()

    protected fun showReceipt(receipt: ShownReceipt?, howToUndo: String = "handset undo ${receipt?.id}$homeArgument") {
        receipt ?: return
        terminal.note("Receipt:\n${receipt.describeLines()}")
        if (receipt.canUndo) terminal.note("Take it back with $howToUndo")
    }

    private fun optionsFrom(last: SessionOptions?, settings: Settings): SessionOptions {
        val chosen = mode?.let { id ->
            settings.allModes.find { it.id == id }
                ?: throw BadInput("There is no mode \"$id\". ${suggest(id, settings.allModes.map { it.id })}")
        }
        return SessionOptions(
            permission ?: last?.preset ?: settings.presetFor(chosen ?: Mode.DEFAULT),
            chosen?.id ?: last?.mode ?: Mode.DEFAULT.id,
        )
    }
}
