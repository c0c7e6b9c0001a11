package dev.handset.schema

import it.krzeminski.snakeyaml.engine.kmp.api.LoadSettings
import it.krzeminski.snakeyaml.engine.kmp.api.lowlevel.Parse
import it.krzeminski.snakeyaml.engine.kmp.exceptions.MarkedYamlEngineException
import it.krzeminski.snakeyaml.engine.kmp.exceptions.YamlEngineException
import kotlinx.serialization.KSerializer
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import okio.ByteString
import okio.FileSystem
import okio.Path

/** A YAML or JSON file that a person wrote. Every complaint about it names the file and the line. */
class YamlFile private constructor(val path: Path, val bytes: ByteString, private val root: Place) {
    constructor(path: Path, bytes: ByteString) : this(path, bytes, Place())

    constructor(fileSystem: FileSystem, path: Path) : this(path, fileSystem.readWhole(path, limitMiB = 2))

    private var lines = emptyMap<Place, Int>()

    private var document: JsonElement? = null

    /** What it holds, with every scalar as text. */
    val content: JsonElement
        get() = root.steps.fold(document ?: parse().also { document = it }) { value, step ->
            (if (step is Int) (value as JsonArray)[step] else value.at("$step")) ?: JsonObject(emptyMap())
        }

    /** The part at [place], to be read as if it were a file of its own. Complaints still name its real lines. */
    fun part(place: Place) = YamlFile(path, bytes, Place(root.steps + place.steps)).also {
        it.document = document
        it.lines = lines
    }

    fun <T> decode(serializer: KSerializer<T>): T = try {
        serializer.decodeChecked(content, whole = "$root".ifEmpty { "The file" }, typedByHand = true)
    } catch (invalid: InvalidValue) {
        val first = invalid.problems.minBy { lines[Place(root.steps + it.place.steps)] ?: 1 }
        reject(first.place, first.sentence)
    }

    /** For what only the caller can check, after [decode]. */
    fun reject(place: Place, sentence: String): Nothing = rejectLine(lineOf(place), sentence)

    /** What is missing is reported where it should have been. */
    fun lineOf(place: Place): Int = generateSequence(root.steps + place.steps) { it.ifEmpty { null }?.dropLast(1) }
        .firstNotNullOfOrNull { lines[Place(it)] } ?: 1

    private fun rejectLine(line: Int, sentence: String): Nothing = throw BadInput("$path:$line: $sentence")

    private fun parse(): JsonElement = try {
        val tree = YamlTree(Parse(LoadSettings()).parse(bytes.decodeText()).iterator(), ::rejectLine)
        lines = tree.lines
        tree.read() ?: JsonObject(emptyMap())
    } catch (malformed: MarkedYamlEngineException) {
        val line = (malformed.problemMark?.line ?: 0) + 1
        val pasted = bytes.decodeText().lines().take(line + 1).indexOfFirst(FALSE_SPACE::containsMatchIn)
        if (pasted >= 0) rejectLine(pasted + 1, "This has a no-break or wide space, where YAML needs a plain one.")
        rejectLine(line, "This is not valid YAML: ${malformed.problem.trimEnd('.')}.")
    } catch (_: YamlEngineException) {
        throw BadInput("$path is not YAML text. Save it as UTF-8.")
    }
}

/** In an indent, or after a key or a dash. It comes with text that is pasted from a page, and cannot be seen. */
private val FALSE_SPACE = Regex("^ *(-|[^ #:]+:)?[\u00A0\u3000]")
