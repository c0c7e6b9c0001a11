package dev.handset.schema

import dev.handset.words.words
import kotlinx.serialization.KSerializer
import kotlinx.serialization.json.Json
import okio.FileSystem
import okio.Path
import kotlin.random.Random

/** A small document of Handset's own. It is read at each use, so that another process's change is seen. */
internal class JsonFile<T>(
    private val fileSystem: FileSystem,
    val path: Path,
    private val serializer: KSerializer<T>,
    private val empty: T,
) {
    /** Throws [BadInput] if it is damaged, so that nothing is written over what might be mended. */
    fun read(): T = try {
        // One that was mended in an editor may have a byte-order mark.
        val text = path.takeIf(fileSystem::exists)?.let { fileSystem.readWhole(it, LIMIT_MIB).decodeText() }
        if (text == null) empty else json.decodeFromString(serializer, text)
    } catch (_: IllegalArgumentException) {
        throw BadInput(
            words(
                "file_damaged",
                "{path} is damaged. Mend it, or have the self-check or handset doctor --repair keep what it can.",
                "path" to path,
            ),
        )
    }

    /** Null if it is damaged. */
    fun readOrNull(): T? = try {
        read()
    } catch (_: BadInput) {
        null
    }

    fun isDamaged() = readOrNull() == null

    /** Writes it anew with what can be read of it. */
    fun salvage() = write(json.salvage(serializer, fileSystem.read(path) { readUtf8() }))

    fun write(value: T) {
        val folder = checkNotNull(path.parent).also(fileSystem::createDirectories)
        val staged = folder / "${path.name}.${Random.nextBytes(4).toHexString()}"
        try {
            fileSystem.write(staged) { writeUtf8(json.encodeToString(serializer, value)) }
            fileSystem.atomicMove(staged, path)
        } finally {
            fileSystem.delete(staged)
        }
    }

    private companion object {
        const val LIMIT_MIB = 16

        val json = Json {
            ignoreUnknownKeys = true
            encodeDefaults = true
        }
    }
}
