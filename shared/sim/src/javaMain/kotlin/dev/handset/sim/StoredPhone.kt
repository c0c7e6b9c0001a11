package dev.handset.sim

import dev.handset.log.StorageFailure
import dev.handset.schema.longAt
import dev.handset.schema.parseJsonOrNull
import dev.handset.sim.apps.UiState
import kotlinx.serialization.Serializable
import kotlinx.serialization.SerializationException
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonUnquotedLiteral
import kotlinx.serialization.json.encodeToJsonElement
import kotlinx.serialization.json.jsonObject
import kotlinx.serialization.serializer
import okio.FileSystem
import okio.IOException
import okio.Path
import okio.buffer

/**
 * The phone of one conversation, kept in [folder] so that a later run finds it as the last one left it.
 * It starts from [source], and starts again only when it is given a different one.
 */
class StoredPhone(private val fileSystem: FileSystem, private val folder: Path, source: PhoneSource?) : AutoCloseable {
    @Serializable
    private data class Saved(val format: Int, val source: String, val state: PhoneState, val ui: UiState = UiState())

    private val stateFile = folder / "state.json"
    private val journal = folder / "effects.jsonl"
    private val fingerprint: String

    // Each tap saves the phone, and few change these, which can be most of it.
    private val contacts = Remembered<JsonElement>()
    private val messages = Remembered<JsonElement>()
    private val calls = Remembered<JsonElement>()

    private val unsaved = mutableListOf<Effect>()
    val files = PhoneFiles(fileSystem, rootIn(folder))
    val phone: SimPhone

    init {
        val saved = load(fileSystem, stateFile)?.takeIf { source == null || source.fingerprint.value == it.source }
        val start = source ?: PhoneSource.SAMPLE
        if (saved == null) files.install(start.files)
        fingerprint = saved?.source ?: start.fingerprint.value
        phone = SimPhone(saved?.state ?: start.state, files, initialUi = saved?.ui ?: start.ui) { effect ->
            unsaved += listOfNotNull(effect)
            try {
                save()
            } catch (_: IOException) {
                // It has happened, so the tool must not fail. The next change saves it, or else closing fails.
            }
        }
        save()
    }

    /** Saves where the clock has got to. */
    override fun close() = save()

    private fun save() {
        val staged = folder / "state.json.new"
        val state = phone.snapshot
        val rest = state.copy(contacts = emptyList(), sms = emptyList(), calls = emptyList())
        val saved = json.encodeToJsonElement(Saved(FORMAT, fingerprint, rest, phone.ui)).jsonObject
        val lists = mapOf(
            "contacts" to contacts.from(state.contacts) { encoded(state.contacts) },
            "sms" to messages.from(state.sms) { encoded(state.sms) },
            "calls" to calls.from(state.calls) { encoded(state.calls) },
        )
        val whole = JsonObject(saved + ("state" to JsonObject(saved.getValue("state").jsonObject + lists)))
        fileSystem.write(staged) { write(json.encodeToString(whole).encodeToByteArray()) }
        fileSystem.atomicMove(staged, stateFile)
        if (unsaved.isEmpty()) return
        fileSystem.appendingSink(journal).buffer().use { sink -> unsaved.forEach { sink.writeUtf8("$it\n") } }
        unsaved.clear()
    }

    private inline fun <reified T> encoded(list: List<T>) = JsonUnquotedLiteral(json.encodeToString(list))

    companion object {
        /** The folder that stands for the `/` of the phone in [folder]. */
        fun rootIn(folder: Path) = folder / "files"

        /** The state that the phone in [folder] was left in, if there is one. It changes nothing. */
        fun stateIn(fileSystem: FileSystem, folder: Path) = load(fileSystem, folder / "state.json")?.state

        /** The same as a phone, to look at. Nothing of it is saved. */
        fun glanceAt(fileSystem: FileSystem, folder: Path) =
            stateIn(fileSystem, folder)?.let { SimPhone(it, PhoneFiles(fileSystem, rootIn(folder))) }

        /** Where what the phone calls [path] lies on this computer. */
        fun pathIn(folder: Path, path: String) = rootIn(folder) / path.removePrefix("/")

        fun workspaceIn(folder: Path) = pathIn(folder, PhoneFiles.AGENT_HOME)

        private fun load(fileSystem: FileSystem, stateFile: Path): Saved? {
            if (!fileSystem.exists(stateFile)) return null
            val stored = parseJsonOrNull(fileSystem.read(stateFile) { readUtf8() })
            if ((stored.longAt("format") ?: 0) > FORMAT) {
                throw StorageFailure("$stateFile is from a newer Handset. Update Handset to open it.")
            }
            return try {
                json.decodeFromJsonElement(Saved.serializer(), stored ?: JsonNull)
            } catch (_: SerializationException) {
                throw StorageFailure("$stateFile is damaged. Delete it to start this conversation's phone afresh.")
            }
        }

        private const val FORMAT = 1
        private val json = Json { encodeDefaults = true }
    }
}
