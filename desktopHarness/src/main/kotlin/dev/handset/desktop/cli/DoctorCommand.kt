package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.ProgramResult
import com.github.ajalt.clikt.parameters.options.flag
import com.github.ajalt.clikt.parameters.options.option
import dev.handset.desktop.host.repairHome
import dev.handset.desktop.host.selfChecks
import kotlinx.serialization.Serializable

class DoctorCommand(surroundings: Surroundings) :
    Command("doctor", "Check what Handset needs, and say how to mend what is missing.", surroundings) {
    private val homeFolder by homeOption()
    private val repair by option(help = "First rebuild what is damaged in the home, and keep the damaged files").flag()
    private val json by jsonOption()

    @Serializable
    private data class Check(val name: String, val ok: Boolean, val detail: String)

    override fun run() {
        val home = homeAt(homeFolder)
        val done = if (repair) home.lock().use { repairHome(home, environment) } else null
        val repaired = Check("repair", ok = true, done?.english ?: "Nothing is damaged.").takeIf { repair }
        // What has been repaired is checked anew.
        val found = selfChecks(home, environment, takesLock = true, isKnownSound = repair && done == null)
        val checks = listOfNotNull(repaired) + found.map { Check(it.name, it.ok, it.detail) }
        val rows = checks.map { listOf(if (it.ok) "ok" else "FAILED", it.name, it.detail) }
        if (json) terminal.json(checks) else terminal.line(table(rows))
        if (checks.any { !it.ok }) throw ProgramResult(EXIT_FAILED)
    }
}
