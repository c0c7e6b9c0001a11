package dev.handset.android.app

import dev.handset.android.device.files.workspaceOf
import dev.handset.android.engine.AndroidEngine
import dev.handset.engine.BareEngine
import dev.handset.storage.repair.HomeRepair
import dev.handset.words.Words
import dev.handset.words.inWords
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import kotlin.time.Clock

/** A repair replaces the database, so it is asked for in one process and done in the next, before the core opens. */
class DataRepair(private val context: HandsetApplication) {
    private val home = context.noBackupFilesDir.toOkioPath()
    private val request = context.noBackupFilesDir.resolve("repair-wanted")
    private val repair = HomeRepair(FileSystem.SYSTEM, home, Clock.System) { file, migrates ->
        openDatabase(context, file, migrates)
    }

    fun isNeeded() = repair.findDamage() != null

    fun restartAndRepair() {
        request.createNewFile()
        context.restart()
    }

    /** What was done, or why it could not be. Null if no repair was asked for, or none was needed. */
    suspend fun runIfAsked(): Words? {
        if (!request.delete()) return null
        val engine = AndroidEngine(context, home, workspaceOf(context), context.scope)
        return runCatching { repair.findDamage()?.let { repair.repair(it, BareEngine(engine.install, engine)) } }
            .getOrElse { it.inWords() }
    }
}
