package dev.handset.desktop.scenario

import dev.handset.device.MAIN_DISPLAY
import dev.handset.schema.decodeText
import dev.handset.schema.jsonSchemaOf
import dev.handset.schema.parseWallTime
import dev.handset.sim.Effect
import dev.handset.sim.PhoneState
import dev.handset.sim.SimPhone
import dev.handset.sim.apps.BACKGROUND_DISPLAY
import dev.handset.sim.apps.brightnessPercent
import dev.handset.sim.effect
import kotlinx.datetime.TimeZone
import kotlinx.datetime.toLocalDateTime
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonObject
import okio.FileSystem
import okio.HashingSink
import okio.blackholeSink

/** What `expect.phone` can name besides the keys of a phone file. */
@Serializable
private class Extras(
    val files: Map<String, FileView>,
    val folders: List<String>,
    val brightness: Int,
    val front: String?,
    val page: PageView?,
    val appPages: Map<String, String>,
    val appValues: Map<String, Map<String, String>>,
    val appLists: Map<String, Map<String, List<Map<String, String>>>>,
)

@Serializable
private class PageView(val app: String, val name: String, val values: Map<String, String>)

@Serializable
internal data class FileView(val text: String?, val bytes: Long, val sha256: String)

internal val PHONE_VIEW_SCHEMA: JsonObject = run {
    val parts = listOf(PhoneState.serializer(), Extras.serializer()).map { jsonSchemaOf(it.descriptor) }
    val properties = parts.map { it.getValue("properties").jsonObject.toMap() }.reduce { all, more -> all + more }
    JsonObject(mapOf("properties" to JsonObject(properties)))
}

/** The display that the agent works on. */
internal val SimPhone.workingDisplay get() = if (ui.background.isNullOrEmpty()) MAIN_DISPLAY else BACKGROUND_DISPLAY

/** A phone from the start of a run to its end. */
internal class PhoneView(private val phone: SimPhone) {
    private class Disk(val files: Map<String, FileView>, val folders: List<String>)

    private val before = readDisk()

    /** Those that the phone file dated keep their dates. */
    private var stamps = emptyMap<String, Long?>()

    /** Dates what has changed on the disk by the phone's clock, so that a listing reads the same in every run. */
    @Synchronized
    fun dateChanges(except: Set<String> = emptySet()) {
        val changed = phone.files.entries().filter { (path, about) ->
            about.symlinkTarget == null && stamps[path] != about.lastModifiedAtMillis
        }.ifEmpty { return }
        (changed.keys - except).forEach { phone.storage.stamp(real(it), phone.clock.now()) }
        stamps = phone.files.entries().mapValues { it.value.lastModifiedAtMillis }
    }

    /** Its state, and its effects. A file has changed if its bytes have. */
    fun ending(): Pair<JsonObject, List<Effect>> {
        val after = readDisk()
        fun bare(folders: List<String>, disk: Disk) =
            folders.filter { folder -> (disk.files.keys + disk.folders).none { it.startsWith("$folder/") } }
        val onDisk = mapOf(
            "file.written" to after.files.filter { (path, file) -> before.files[path] != file }.keys,
            "file.deleted" to before.files.keys - after.files.keys,
            "folder.created" to bare(after.folders - before.folders.toSet(), after),
            "folder.deleted" to bare(before.folders - after.folders.toSet(), before),
        ).flatMap { (kind, paths) -> paths.map { effect(kind, "path" to it) } }
        return stateWith(after).local() to (phone.effects + onDisk).map { it.local() }
    }

    private fun stateWith(disk: Disk): JsonObject = with(phone) {
        val extras = Extras(
            files = disk.files,
            folders = disk.folders,
            brightness = brightnessPercent,
            front = tasks.front(MAIN_DISPLAY)?.app,
            page = tasks.front(workingDisplay)?.let { PageView(it.app, it.page, it.values) },
            appPages = ui.opensOn + (ui.main + ui.background.orEmpty()).associate { it.app to it.page },
            appValues = tasks.apps.mapValues { it.value.values } + ui.values,
            appLists = tasks.apps.mapValues { it.value.lists } + ui.lists,
        )
        val whole = snapshot.copy(calendar = state.calendar.map { it.copy(end = "${calendar.endOf(it)}") })
        JsonObject(
            WHOLE_JSON.encodeToJsonElement(PhoneState.serializer(), whole).jsonObject +
                WHOLE_JSON.encodeToJsonElement(Extras.serializer(), extras).jsonObject,
        )
    }

    private fun JsonObject.local() = withLocalTimes(phone.clock.zone).jsonObject

    private fun readDisk(): Disk {
        val entries = phone.files.entries()
        val files = entries.filterValues { it.isRegularFile }.mapValues { (path, about) ->
            val size = about.size ?: 0
            val hashing = HashingSink.sha256(blackholeSink())
            FileSystem.SYSTEM.read(real(path)) { readAll(hashing) }
            val bytes = if (size <= MAX_TEXT) FileSystem.SYSTEM.read(real(path)) { readByteString() } else null
            FileView(bytes?.decodeText(), size, hashing.hash.hex())
        }
        return Disk(files, entries.filter { it.value.isDirectory && it.key.startsWith("/sdcard/") }.keys.toList())
    }

    private fun real(path: String) = phone.files.root / path.drop(1)

    private companion object {
        const val MAX_TEXT = 1024 * 1024
    }
}

/** As the author of a scenario writes them. */
private fun JsonElement.withLocalTimes(zone: TimeZone, key: String? = null): JsonElement = when (this) {
    is JsonObject -> JsonObject(mapValues { it.value.withLocalTimes(zone, it.key) })
    is JsonArray -> JsonArray(map { it.withLocalTimes(zone) })
    is JsonPrimitive -> content.takeIf { key in setOf("now", "start", "end", "at") }?.let { parseWallTime(it, zone) }
        ?.let { JsonPrimitive("${it.toLocalDateTime(zone)}".take(16)) } ?: this
}
