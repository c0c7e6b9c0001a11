package dev.handset.storage

import dev.handset.engine.EngineFiles
import dev.handset.session.Leftovers
import dev.handset.storage.db.Database

class SqlLeftovers(private val storage: Storage) : Leftovers {
    override fun find(): EngineFiles? = storage.read { stored() }.takeIf { it != NONE }

    /** It finishes the database's part too, so that they stay listed until nothing at all is left of them. */
    override fun forget(deleted: EngineFiles) {
        // A rule that was running records its end while its conversation is being deleted.
        storage.write { deleted.sessionIds.forEach { forgetRunsIn(it) } }
        storage.eraseDeleted()
        change { EngineFiles(it.sessionIds - deleted.sessionIds, it.images - deleted.images) }
        storage.rewrite()
    }

    /** In the transaction that deletes their rows. */
    internal fun add(files: EngineFiles) = change {
        EngineFiles(it.sessionIds + files.sessionIds, it.images + files.images)
    }

    private fun change(next: (EngineFiles) -> EngineFiles) {
        storage.write { settingQueries.put(KEY, toStored(next(stored()))) }
    }

    private fun Database.stored(): EngineFiles {
        val json = settingQueries.get(KEY).executeAsOneOrNull() ?: return NONE
        // If it is damaged, what it named stays on the disk, but later deletions must work.
        val files = decodeOrNull<EngineFiles>(json) ?: NONE
        if (files.images.isEmpty()) return files
        return files.copy(images = files.images - eventQueries.imagesInUse().executeAsList().toSet())
    }

    private companion object {
        const val KEY = "engine-leftovers"
        val NONE = EngineFiles(sessionIds = emptySet(), images = emptySet())
    }
}
