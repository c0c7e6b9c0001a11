package dev.handset.desktop.cli

import com.github.ajalt.clikt.parameters.options.option
import com.github.ajalt.clikt.parameters.options.required
import dev.handset.desktop.host.Adb
import dev.handset.desktop.host.Home
import dev.handset.schema.BadInput
import dev.handset.sim.recorded.ImportedApp
import dev.handset.sim.recorded.LiveRecorder
import kotlinx.coroutines.runBlocking
import okio.FileSystem
import okio.Path.Companion.toPath

internal class RecordAppCommand(surroundings: Surroundings) :
    AppWritingCommand("record", "Write an app from what you do in it, on a phone that adb reaches.", surroundings) {
    private val out by option(metavar = "DIR", help = "Where app.yaml and screens/ go").required()
    private val serial by option(metavar = "ID", help = "The phone, as adb devices lists it. Default: the only one")

    override fun run() {
        val folder = out.toPath().also(ImportedApp::checkFree)
        val adb = Adb(environment, serial)
        // A folder that cannot be made is better found out before the work than after it.
        FileSystem.SYSTEM.createDirectories(folder)
        Home.temporary { scratch ->
            val recorder = LiveRecorder(adb, scratch.folder, terminal::note)
            runBlocking { Interrupts().unlessInterrupted { adb.streaming("getevent", "-lt", use = recorder::follow) } }
            write(recorder.recording() ?: throw BadInput("It was stopped before it had read a screen."), folder)
        }
    }
}
