package dev.handset.storage

import app.cash.sqldelight.db.AfterVersion
import app.cash.sqldelight.db.QueryResult
import app.cash.sqldelight.db.SqlDriver
import app.cash.sqldelight.db.SqlSchema
import dev.handset.log.StorageFailure
import dev.handset.schema.BadInput
import dev.handset.storage.db.Database
import dev.handset.words.KEEPING_WORDS
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.json.Json

/**
 * The one database of a home. Every failure of it becomes a [StorageFailure] that names it.
 * A repair reads a damaged one, which it neither creates nor [migrates].
 */
class Storage(internal val driver: SqlDriver, private val name: String, migrates: Boolean = true) : AutoCloseable {
    private val database = Database(driver)

    init {
        try {
            if (migrates) attempt(Use.Open) { prepare(Database.Schema) }
        } catch (failure: StorageFailure) {
            close()
            throw failure
        }
    }

    internal fun <T> read(query: Database.() -> T): T = attempt(Use.Read) { database.query() }

    internal fun <T> write(change: Database.() -> T): T = attempt(Use.Write) {
        database.transactionWithResult { database.change() }
    }

    /** The search index keeps deleted words until it is merged, and the write-ahead log keeps old pages. */
    internal fun eraseDeleted() {
        write { driver.execute(null, "INSERT INTO search(search) VALUES ('optimize')", 0) }
        emptyLog()
    }

    /**
     * SQLite overwrites a deleted row, but not the copies that it left behind when it moved the row between pages.
     * This writes the whole database anew, and is left out where the disk has no room for that.
     */
    internal fun rewrite() {
        try {
            attempt(Use.Write) { driver.execute(null, "VACUUM", 0) }
        } catch (failure: StorageFailure) {
            if (failure.isDamage) throw failure
        }
        emptyLog()
    }

    internal fun emptyLog() {
        read { firstNumber("PRAGMA wal_checkpoint(TRUNCATE)") }
    }

    override fun close() = driver.close()

    private fun prepare(schema: SqlSchema<QueryResult.Value<Unit>>) {
        if (version() == schema.version) return
        database.transaction {
            // Read again inside the transaction: another process may have been first.
            val found = version()
            when {
                found > schema.version -> throw StorageFailure(
                    words(
                        "storage_newer",
                        "{name} has format {found}, which is newer than {known}. Update Handset to open it.",
                        "name" to name,
                        "found" to found,
                        "known" to schema.version,
                    ),
                )
                found == 0L -> schema.create(driver)
                else -> schema.migrate(driver, found, schema.version, *MIGRATION_STEPS)
            }
            driver.execute(null, "PRAGMA user_version = ${schema.version}", 0)
        }
    }

    private fun version() = firstNumber("PRAGMA user_version")

    private fun firstNumber(sql: String): Long = driver.executeQuery(
        identifier = null,
        sql = sql,
        mapper = { cursor -> QueryResult.Value(if (cursor.next().value) cursor.getLong(0) else null) },
        parameters = 0,
    ).value ?: 0

    private inline fun <T> attempt(use: Use, work: () -> T): T = try {
        work()
    } catch (failure: Exception) {
        if (failure is StorageFailure || failure is BadInput) throw failure
        val why = "${failure.message?.lineSequence()?.first()}"
        if (!DAMAGE.containsMatchIn(why)) throw StorageFailure(failureOf(use, why), failure)
        throw damage(words("storage_damaged", "{name} is damaged: {why}.", "name" to name, "why" to why), failure)
    }

    private enum class Use { Open, Read, Write }

    private fun failureOf(use: Use, why: String) = when (use) {
        Use.Open -> words("storage_not_opened", "{name} could not be opened: {why}", "name" to name, "why" to why)
        Use.Read -> words("storage_not_read", "{name} could not be read: {why}", "name" to name, "why" to why)
        Use.Write -> words("storage_not_written", "{name} could not be written: {why}", "name" to name, "why" to why)
    }
}

/** What a migration does besides its SQL. */
val MIGRATION_STEPS = arrayOf(AfterVersion(2) { Database(it).adoptFormat2() })

/** SQLite's own words, which both drivers pass on. */
private val DAMAGE = Regex("malformed|not a database|no such (table|column)|unsupported file format")

internal fun damage(what: Words, cause: Throwable? = null) = StorageFailure(
    words("storage_repair", "{what} The self-check can repair it, and so can handset doctor --repair.", "what" to what),
    cause,
    isDamage = true,
)

/** Defaults are written too, so that a later change of default cannot alter what was stored. */
internal val storedJson = Json {
    ignoreUnknownKeys = true
    encodeDefaults = true
    serializersModule = KEEPING_WORDS
}

internal inline fun <reified T> toStored(value: T) = storedJson.encodeToString(value).wellFormed()

internal inline fun <reified T> decodeOrNull(json: String): T? = try {
    storedJson.decodeFromString<T>(json)
} catch (_: IllegalArgumentException) {
    null
}

/** Android's SQLite joins half a surrogate pair to the next character, which in JSON may be the closing quote. */
internal fun String.wellFormed() = encodeToByteArray().decodeToString()

private fun Database.adoptFormat2() {
    adoptGrantsByTool()
    refoldSearchWords()
    listTriggerStates()
}
