package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.ProgramResult
import com.github.ajalt.clikt.parameters.options.multiple
import com.github.ajalt.clikt.parameters.options.option
import dev.handset.desktop.host.selfChecks
import dev.handset.desktop.window.DesktopPlatform
import dev.handset.desktop.window.Simulator
import dev.handset.desktop.window.showWindow
import okio.Path.Companion.toPath
import java.awt.AWTError
import java.awt.GraphicsEnvironment

class SimulatorCommand(surroundings: Surroundings) :
    Command("simulator", "Open the app beside a simulated phone, in a window. This is the default.", surroundings) {
    private val phoneFile by phoneOption(default = "as the window left it")
    private val modeFile by option("--mode", metavar = "FILE", help = "Offer this mode, and follow edits to its file")
    private val rules by option(metavar = "FILE", help = "Store these rules, and follow edits. It may be a folder")
        .multiple()
    private val homeFolder by homeOption()

    override fun run() = Resources.scoped {
        if (!hasDisplay()) {
            terminal.note("There is no display for the simulator's window.")
            terminal.note("Try handset run \"Any new messages?\", or handset chat.")
            throw ProgramResult(EXIT_FAILED)
        }
        val source = phoneIn(phoneFile)
        val home = homeAt(homeFolder)
        val interrupts = Interrupts()
        hold(home.lock())
        val simulator = Simulator(home, environment, source, ruleFiles(rules).map { it.path }) { phone ->
            DesktopPlatform(phone, environment, modeFile?.toPath()) {
                selfChecks(home, environment, takesLock = false)
            }
        }
        showWindow(hold(simulator), awaitEnd = interrupts::await)
    }

    /** The launcher keeps Java off the display for every other command. */
    private fun hasDisplay(): Boolean {
        System.clearProperty("java.awt.headless")
        return try {
            !GraphicsEnvironment.isHeadless() &&
                GraphicsEnvironment.getLocalGraphicsEnvironment().screenDevices.isNotEmpty()
        } catch (_: AWTError) {
            false
        }
    }
}
