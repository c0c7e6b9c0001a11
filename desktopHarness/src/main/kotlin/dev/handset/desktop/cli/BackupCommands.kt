package dev.handset.desktop.cli

import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.groups.provideDelegate
import com.github.ajalt.clikt.parameters.options.flag
import com.github.ajalt.clikt.parameters.options.option
import dev.handset.backup.BackedUp
import dev.handset.backup.PassphraseNeeded
import dev.handset.backup.Restored
import dev.handset.backup.backUp
import dev.handset.desktop.host.Home
import dev.handset.desktop.host.withBareEngine
import dev.handset.desktop.host.withCore
import dev.handset.engine.EngineFailure
import dev.handset.schema.BadInput
import dev.handset.storage.openStorage
import dev.handset.tools.files.counted
import kotlinx.coroutines.runBlocking
import okio.FileSystem
import okio.Path.Companion.toPath

class BackupCommand(surroundings: Surroundings) :
    Command("backup", "Write all that you have made to one file, with no keys or passwords.", surroundings) {
    private val file by argument(help = "The new file, such as handset.backup")
    private val encrypts by option("--encrypt", help = "Ask for a passphrase, unless one is given").flag()
    private val homeFolder by homeOption()
    private val json by jsonOption()
    private val passphrase by PassphraseOptions(surroundings)

    override fun run() {
        val home = homeAt(homeFolder)
        val isUsed = FileSystem.SYSTEM.exists(home.folder / "engine") || home.hasDatabase
        if (!isUsed) throw BadInput("There is nothing to back up in ${home.folder}.")
        if (FileSystem.SYSTEM.exists(file.toPath())) throw BadInput("$file exists already. Choose another name.")
        val phrase = passphrase.given() ?: if (encrypts) passphrase.askTwice() else null
        val ofRebuilt = if (home.repair.needsRebuilding()) backUpRebuilt(home, phrase) else null
        val written = ofRebuilt ?: home.stores().use { it.onDisk.backUp(file.toPath(), phrase) }
        if (json) return terminal.json(written)
        val how = if (phrase == null) "" else ", encrypted"
        terminal.line("Wrote ${amountOf(written.conversations, written.files)} to $file$how.")
        written.leftOut.forEach { terminal.line(it.english) }
        if (ofRebuilt != null) {
            terminal.line("The database is damaged, so this is of a rebuilt copy. Run handset doctor --repair.")
        }
    }

    /** The engine's logs have the lost events, and with them the passwords to strike. Null if no engine starts. */
    private fun backUpRebuilt(home: Home, phrase: String?): BackedUp? = Home.temporary { scratch ->
        val copy = scratch.folder / "rebuilt.db"
        val lost = try {
            runBlocking { withBareEngine(home, environment) { home.repair.rebuildAs(copy, it) } }
        } catch (_: EngineFailure) {
            return null
        }
        home.stores { openStorage(copy) }.use { it.onDisk.backUp(file.toPath(), phrase, lost) }
    }
}

class RestoreCommand(surroundings: Surroundings) :
    Command("restore", "Add what a backup holds. Nothing that is here is replaced.", surroundings) {
    private val file by argument(help = "From `handset backup`")
    private val homeFolder by homeOption()
    private val json by jsonOption()
    private val passphrase by PassphraseOptions(surroundings)

    override fun run() {
        val restored = try {
            restore(passphrase.given())
        } catch (_: PassphraseNeeded) {
            restore(passphrase.ask("$file is encrypted."))
        }
        if (json) return terminal.json(restored)
        val amount = amountOf(restored.added.size, restored.files)
        terminal.line("Restored $amount, and the rules, memories, notes and settings that were not here.")
        restored.badRules.forEach { terminal.line(it.english) }
        if (restored.kept.isNotEmpty()) {
            terminal.line("Already here, and left as they are: ${restored.kept.joinToString()}")
        }
        restored.notRestored.forEach { terminal.line(it.english) }
        terminal.line("To enter again:")
        restored.enterAgain.forEach { terminal.line("  ${it.english}") }
    }

    private fun restore(phrase: String?): Restored = with(homeAt(homeFolder)) {
        lock().use { withCore { backups.restore(file.toPath(), phrase) } }
    }
}

private fun amountOf(conversations: Int, files: Int) =
    counted(conversations, "conversation") + if (files == 0) "" else " and ${counted(files, "file")}"
