package dev.handset.memory

import dev.handset.device.AppsPort
import dev.handset.device.InstalledApp
import dev.handset.schema.BadInput
import dev.handset.schema.JsonFile
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.serialization.Serializable
import okio.FileSystem
import okio.Path
import kotlin.time.Clock

/** The notes on all apps, in one file in the engine's private [folder]. Every method throws [BadInput]. */
class NoteBook(fileSystem: FileSystem, folder: Path, private val clock: Clock) {
    /** An id is never given out again, since a conversation may still know the old note by it. */
    @Serializable
    private data class Stored(val nextId: Int = 1, val notes: List<Note> = emptyList())

    private val file = JsonFile(fileSystem, folder / "app-notes.json", Stored.serializer(), Stored())
    private val changing = Mutex()

    internal val storedFile: JsonFile<*> get() = file

    fun all(): List<Note> = file.read().notes

    /** The installed apps that have notes. */
    fun appsAmong(apps: AppsPort): List<InstalledApp> = all().map { it.packageName }.distinct().mapNotNull(apps::find)

    /** The best first. */
    fun about(app: InstalledApp) =
        all().filter { it.packageName == app.packageName }.sortedByDescending { it.rank(app) }

    /** A note that says the same as an old one confirms it, and its wording is kept. [installed] ranks the others. */
    suspend fun add(
        app: InstalledApp,
        kind: Note.Kind,
        words: String,
        installed: List<InstalledApp>,
        origin: Note.Origin = Note.Origin.UNKNOWN,
    ): Note {
        val text = tidied(words)
        if (text.none { it.isLetterOrDigit() }) throw BadInput("The note is empty.")
        if (text.length > MAX_NOTE) throw BadInput("A note can have $MAX_NOTE characters.")
        personalDataIn(text)?.let {
            throw BadInput("The note has $it. Describe the app, and not the user's data. That is for memory_save.")
        }
        return change { stored ->
            val twin = stored.notes.find { it.packageName == app.packageName && it.repeats(kind, text) }
            val id = twin?.id ?: stored.nextId
            val note = Note(id, app.packageName, app.label, app.version, kind, text, clock.now(), twin?.uses ?: 0).copy(
                isPrivate = origin.isPrivate || twin?.isPrivate == true,
                conversations = writersOf(twin?.takeIf { it.text == text }, origin.conversation),
            )
            val others = withRoomFor(note, stored.notes.filter { it.id != id }, installed)
            Stored(maxOf(stored.nextId, id + 1), others + note)
        }.notes.last()
    }

    /** A note that was there before any known conversation wrote it outlasts them all. */
    private fun writersOf(same: Note?, conversation: String?): Set<String> = when {
        same == null -> setOfNotNull(conversation)
        same.conversations.isEmpty() -> emptySet()
        else -> same.conversations + setOfNotNull(conversation)
    }

    /** Adds those that say something new, while there is room, and returns how many found none. */
    internal fun restore(notes: List<Note>): Int {
        var stored = file.read()
        val fitting = notes.take(MAX_NOTES).sortedBy { it.id }.map { it.copy(text = tidied(it.text).take(MAX_NOTE)) }
        var lost = notes.size - fitting.size
        for (note in fitting) {
            val ofApp = stored.notes.filter { it.packageName == note.packageName }
            when {
                ofApp.any { it.kind == note.kind && it.text == note.text } -> Unit
                ofApp.size >= MAX_PER_APP || stored.notes.size >= MAX_NOTES -> lost++
                else -> {
                    // A restored conversation may know it by its id.
                    val id = note.id.takeIf { it in stored.nextId..<Int.MAX_VALUE / 2 } ?: stored.nextId
                    stored = Stored(id + 1, stored.notes + note.copy(id = id))
                }
            }
        }
        if (stored != file.read()) file.write(stored)
        return lost
    }

    /** Deletes the notes that only this conversation wrote. */
    suspend fun forget(conversation: String) {
        val written = all().filter { conversation in it.conversations }.map { it.id }.toSet()
        if (written.isEmpty()) return
        edit(written) { note ->
            note.copy(conversations = note.conversations - conversation).takeIf { it.conversations.isNotEmpty() }
        }
    }

    suspend fun confirm(app: InstalledApp, id: Int) =
        edit(setOf(id)) { it.copy(version = app.version, confirmedAt = clock.now()) }

    suspend fun countUse(notes: List<Note>) {
        val counted = notes.filter { it.uses < MAX_USES }.map { it.id }.toSet()
        if (counted.isNotEmpty()) edit(counted) { it.copy(uses = it.uses + 1) }
    }

    suspend fun delete(ids: Set<Int>) = edit(ids) { null }

    private suspend fun edit(ids: Set<Int>, edited: (Note) -> Note?) {
        change { stored -> stored.copy(notes = stored.notes.mapNotNull { if (it.id in ids) edited(it) else it }) }
    }

    private suspend fun change(next: (Stored) -> Stored) = changing.withLock { next(file.read()).also(file::write) }

    /** Two routes that share all but their last tap lead to different places. */
    private fun Note.repeats(newKind: Note.Kind, newText: String) =
        if (Note.Kind.Route in listOf(kind, newKind)) text == newText else saysTheSame(text, newText)

    private fun withRoomFor(note: Note, others: List<Note>, installed: List<InstalledApp>): List<Note> {
        val apps = installed.associateBy { it.packageName }
        val ranked = others
            .sortedWith(compareByDescending<Note> { it.rank(apps[it.packageName]) }.thenByDescending { it.id })
        val surplus = ranked.filter { it.packageName == note.packageName }.drop(MAX_PER_APP - 1).toSet()
        return (ranked - surplus).take(MAX_NOTES - 1).sortedBy { it.id }
    }

    private companion object {
        const val MAX_PER_APP = 30
        const val MAX_NOTES = 2000
    }
}
