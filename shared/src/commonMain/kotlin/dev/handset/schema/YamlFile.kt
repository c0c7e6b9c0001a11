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

    constructor(fileSystem: FileSystem, path: Path, limitMiB: Int = LIMIT_MIB) :
        this(path, fileSystem.readWhole(path, limitMiB))

    /** Null until the parser of YAML has run, which for large JSON it does only to find a fault. */
    private var lines: Lines? = null

    private var document: JsonElement? = null

    /** What it holds, with every scalar as text. */
    val content: JsonElement
        get() = root.steps.fold(document ?: (largeJson() ?: parse()).also { document = it }) { value, step ->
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
        val first = invalid.problems.minBy { lineOf(it.place) }
        reject(first.place, first.sentence)
    }

    /** For what only the caller can check, after [decode]. */
    fun reject(place: Place, sentence: String): Nothing = rejectLine(lineOf(place), sentence)

    /** What is missing is reported where it should have been. */
    fun lineOf(place: Place): Int {
        if (lines == null) parse()
        return checkNotNull(lines).nearest(root.steps + place.steps)
    }

    private fun rejectLine(line: Int, sentence: String): Nothing = throw BadLine(path, line, sentence)

    private fun largeJson() = if (bytes.size > LARGE_BYTES) plainJsonOrNull(bytes.decodeText()) else null

    private fun parse(): JsonElement = try {
        val settings = LoadSettings(codePointLimit = Int.MAX_VALUE)
        val tree = YamlTree(Parse(settings).parse(bytes.decodeText()).iterator(), ::rejectLine)
        lines = tree.lines
        tree.read() ?: JsonObject(emptyMap())
    } catch (malformed: MarkedYamlEngineException) {
        val line = (malformed.problemMark?.line ?: 0) + 1
        val pasted = bytes.decodeText().lines().take(line + 1).indexOfFirst(FALSE_SPACE::containsMatchIn)
        if (pasted >= 0) rejectLine(pasted + 1, "This has a no-break or wide space, where YAML needs a plain one.")
        val hasEscape =
            "double-quoted" in malformed.problem && '\\' in bytes.decodeText().lines().getOrElse(line - 1) { "" }
        val advice = if (hasEscape) " Put a text that has a backslash in 'single quotes'." else ""
        rejectLine(line, "This is not valid YAML: ${malformed.problem.trimEnd('.')}.$advice")
    } catch (_: YamlEngineException) {
        throw BadInput("$path is not YAML text. Save it as UTF-8.")
    }

    companion object {
        const val LIMIT_MIB = 2
        private const val LARGE_BYTES = 100_000
    }
}

/** In an indent, or after a key or a dash. It comes with text that is pasted from a page, and cannot be seen. */
private val FALSE_SPACE = Regex("^ *(-|[^ #:]+:)?[\u00A0\u3000]")
