package dev.handset.backup

import dev.handset.rules.RuleBook
import dev.handset.schema.BadInput
import dev.handset.storage.SqlStores
import dev.handset.words.Words
import kotlinx.serialization.EncodeDefault
import kotlinx.serialization.Serializable
import okio.Path

/** [leftOut] has a sentence for each thing that is not in the backup as it is in the home. */
@Serializable
data class BackedUp(val conversations: Int, val files: Int = 0, val leftOut: List<Words> = emptyList())

/** The conversations that a restore [added], and those that it [kept] as they are because the home has their ids. */
@Serializable
data class Restored(
    val added: List<String>,
    val kept: List<String> = emptyList(),
    val files: Int = 0,
    /** A sentence for each rule that was added but cannot run. */
    @EncodeDefault(EncodeDefault.Mode.NEVER) val badRules: List<Words> = emptyList(),
    /** A sentence for all else that the backup has and the home did not take, or that the backup lacks. */
    val notRestored: List<Words> = emptyList(),
    /** What no backup holds. */
    val enterAgain: List<Words> = emptyList(),
)

/** Everything that the user made, as one file. [InBackup] lists it. [book] must be over the [stores]' rules. */
class Backups(private val stores: SqlStores, private val book: RuleBook, private val onRestored: () -> Unit = {}) {
    fun write(file: Path, passphrase: String? = null): BackedUp = stores.backUp(file, passphrase)

    /** Adds what the home lacks, and replaces nothing. Throws [BadInput]. */
    fun restore(file: Path, passphrase: String? = null): Restored {
        val backup = BackupFile(stores.files, file, passphrase)
        // Read through once first, since only its end shows that nothing was cut or altered.
        backup.read { _, records -> checkRecords(records) }
        return try {
            backup.read { format, records -> Restorer(stores, book, format).restore(records) }
        } finally {
            book.reload()
            onRestored()
        }
    }
}

/** It needs no core, which would not start on damaged settings. [file] appears only when it is whole. */
fun SqlStores.backUp(file: Path, passphrase: String? = null, alreadyLost: List<Words> = emptyList()): BackedUp =
    BackupWriter(this, alreadyLost).writeTo(BackupFile(files, file, passphrase))
