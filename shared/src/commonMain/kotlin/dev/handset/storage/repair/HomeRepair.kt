package dev.handset.storage.repair

import dev.handset.engine.BareEngine
import dev.handset.engine.EngineData
import dev.handset.extensions.installedFile
import dev.handset.log.AppEvent
import dev.handset.log.StorageFailure
import dev.handset.memory.MemoryBook
import dev.handset.memory.NoteBook
import dev.handset.schema.parseJsonOrNull
import dev.handset.session.KeptCopies
import dev.handset.storage.DAMAGED_SETTINGS
import dev.handset.storage.Payloads
import dev.handset.storage.SqlSessionStore
import dev.handset.storage.SqlSettingsStore
import dev.handset.storage.Storage
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.words
import kotlinx.serialization.json.JsonObject
import okio.FileSystem
import okio.Path
import okio.Path.Companion.toPath
import kotlin.time.Clock

internal enum class DatabaseState { Sound, DamagedSettings, Damaged }

/** What a check found, so that a repair need not read everything again. */
class Damage internal constructor(val wording: Words, internal val database: DatabaseState)

/** Finds and mends damage in a [home]. What is no damage, such as a full disk, is thrown as [StorageFailure]. */
class HomeRepair(
    private val files: FileSystem,
    private val home: Path,
    private val clock: Clock,
    private val open: (file: Path, migrates: Boolean) -> Storage,
) {
    private val database = databaseIn(home)
    private val payloads = Payloads(files, home / "payloads")
    private val engineData = EngineData(files, home / "engine")
    private val documents = listOf(
        NoteBook(files, home / "engine", clock).storedFile,
        MemoryBook(files, home / "engine", clock).storedFile,
        installedFile(files, home / "engine"),
    )

    /** Null if all is sound. It reads every page and every event. */
    fun findDamage(): Damage? {
        val state = databaseState()
        val inDatabase = when (state) {
            DatabaseState.Sound -> null
            DatabaseState.DamagedSettings -> DAMAGED_SETTINGS
            DatabaseState.Damaged -> damaged(database)
        }
        val inDocuments = (documents.filter { it.isDamaged() }.map { it.path } + spoiltRecords()).map(::damaged)
        return (listOfNotNull(inDatabase) + inDocuments).ifEmpty { null }?.let { Damage(it.inSequence(), state) }
    }

    /**
     * Mends the [damage] that has just been found, and says what was done. The home must not be in use. A file is
     * replaced only when its successor is whole, and after it has been copied.
     * Throws [dev.handset.engine.EngineFailure] too.
     */
    suspend fun repair(damage: Damage, engine: BareEngine): Words {
        val kept = lazy { KeptCopies(files, home).newFolder(clock.now()) }
        val done = mutableListOf<Words>()
        if (damage.database == DatabaseState.Damaged) done += replaceDatabase(engine, kept)
        // A rebuilt database has the settings as they were found.
        if (damage.database != DatabaseState.Sound && open(database, true).use(::hasDamagedSettings)) {
            copyDatabase(to = kept.value / database.name)
            open(database, true).use { SqlSettingsStore(it).salvage() }
            done += SETTINGS_SALVAGED
        }
        for (document in documents.filter { it.isDamaged() }) {
            files.copy(document.path, kept.value / document.path.name)
            document.salvage()
            done += words("repair_file", "{name} now holds what could be read of it.", "name" to document.path.name)
        }
        for (record in spoiltRecords()) {
            files.atomicMove(record, kept.value / "${record.parent?.name}-${record.name}")
            done += words("repair_afresh", "{name} starts afresh.", "name" to record.relativeTo(home))
        }
        return (done + keptIn(kept.value)).inSequence()
    }

    /** Whether the database is damaged, or lacks a conversation that the engine has. */
    fun needsRebuilding() = databaseState() == DatabaseState.Damaged

    /** Makes [file] what a repair would make of the database, which stays as it is. Says what is lost. */
    suspend fun rebuildAs(file: Path, engine: BareEngine): List<Words> = rebuild(file, engine).losses()

    /** Nothing of these can be saved, and Handset makes them anew: what was spent, and simulated phones' states. */
    private fun spoiltRecords(): List<Path> {
        val phones = files.listOrNull(home / "phones").orEmpty() + files.listOrNull(home).orEmpty()
        val records = files.listOrNull(home / "engine/budget").orEmpty() + phones.map { it / "state.json" }
        return records.filter { it.name.endsWith(".json") && runCatching { files.exists(it) }.getOrDefault(false) }
            .filter { parseJsonOrNull(files.read(it) { readUtf8() }) !is JsonObject }
    }

    private fun databaseState(): DatabaseState = try {
        checkNotEmptied(files, home)
        if (files.exists(database)) open(database, true).use(::stateOf) else DatabaseState.Sound
    } catch (failure: StorageFailure) {
        if (failure.isDamage) DatabaseState.Damaged else throw failure
    }

    private fun stateOf(storage: Storage) = when {
        !isSound(storage) -> DatabaseState.Damaged
        hasDamagedSettings(storage) -> DatabaseState.DamagedSettings
        else -> DatabaseState.Sound
    }

    private fun isSound(storage: Storage): Boolean {
        if (storage.read { storage.driver.texts("PRAGMA integrity_check(1)", width = 1) } != SOUND) return false
        val sessions = SqlSessionStore(storage, payloads, clock)
        val known = sessions.list().flatMap { sessions.familyOf(it.id) }.toSet()
        // A write-ahead log that is lost leaves a sound database without its latest conversations.
        val unknown = engineData.loggedSessions() - known - sessions.leftovers.find()?.sessionIds.orEmpty()
        return unknown.isEmpty() && known.all { id -> sessions.skim(id).none { it.data is AppEvent.Damaged } }
    }

    private fun hasDamagedSettings(storage: Storage) = SqlSettingsStore(storage).isDamaged()

    private suspend fun replaceDatabase(engine: BareEngine, kept: Lazy<Path>): List<Words> {
        val fresh = "$database.new".toPath()
        try {
            val rebuild = rebuild(fresh, engine)
            copyDatabase(to = kept.value / database.name)
            partsOf(database).drop(1).forEach(files::delete)
            files.atomicMove(fresh, database)
            return listOf(rebuild.summary()) + rebuild.losses()
        } finally {
            deleteDatabase(fresh)
        }
    }

    private suspend fun rebuild(fresh: Path, engine: BareEngine): Rebuild {
        // Opening a database may change it, so a copy is read.
        val source = "$fresh.source".toPath()
        listOf(source, fresh).forEach(::deleteDatabase)
        try {
            copyDatabase(to = source)
            return open(source, false).use { damaged ->
                open(fresh, true).use { target ->
                    engine.use {
                        Rebuild(DamagedDatabase(damaged), target, payloads, this, engineData.loggedSessions(), clock)
                            .apply { run() }
                    }
                }
            }
        } finally {
            deleteDatabase(source)
        }
    }

    /** A copy that is there already is of the database as it was found. */
    private fun copyDatabase(to: Path) {
        if (files.exists(to)) return
        for ((part, copy) in partsOf(database).zip(partsOf(to))) if (files.exists(part)) files.copy(part, copy)
    }

    private fun deleteDatabase(file: Path) = partsOf(file).forEach(files::delete)

    private fun partsOf(file: Path) = listOf("", "-wal", "-shm", "-journal").map { "$file$it".toPath() }
}

private val SOUND = listOf(listOf("ok"))

private fun damaged(file: Path) = words("repair_damaged", "{name} is damaged.", "name" to file.name)

private val SETTINGS_SALVAGED = words(
    "repair_settings_salvaged",
    "The settings that could be read were kept, and the rest have their defaults. " +
        "Check the providers, the budget and the apps that are off limits.",
)

private fun keptIn(folder: Path) = words(
    "repair_kept",
    "The damaged files are kept in {folder}, until you delete a conversation that they may hold.",
    "folder" to folder,
)
