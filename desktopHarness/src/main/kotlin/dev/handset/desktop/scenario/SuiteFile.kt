package dev.handset.desktop.scenario

import dev.handset.schema.BadInput
import dev.handset.schema.YamlFile
import kotlinx.serialization.json.JsonObject
import okio.FileSystem
import okio.ForwardingFileSystem
import okio.Path
import okio.Path.Companion.toOkioPath
import java.io.File

/** One file as it was read: its [cases], or the [mistake] in it. */
class SuiteFile internal constructor(val path: Path, isNamed: Boolean) {
    private val read = mutableMapOf(path to stampOf(path))

    private val noting = object : ForwardingFileSystem(FileSystem.SYSTEM) {
        override fun onPathParameter(path: Path, functionName: String, parameterName: String) =
            path.also { read.getOrPut(it) { stampOf(it) } }
    }

    var mistake: String? = null
        private set

    val cases: List<Case> = try {
        val file = YamlFile(noting, path)
        // Phones, modes and rules may lie among the scenarios that use them.
        val isScenario = isNamed || (file.content as? JsonObject)?.keys?.let(::looksLikeScenario) == true
        if (isScenario) readCases(noting, file) else emptyList()
    } catch (bad: BadInput) {
        mistake = bad.message
        emptyList()
    }

    /** Whether it, or a file that it names, has changed since. */
    val isStale get() = read.any { (path, stamp) -> stampOf(path) != stamp }

    private fun stampOf(path: Path) = path.toFile().run { lastModified() to length() }
}

/** The scenario files among [paths], in order. Those of [known] that are still current are not read again. */
fun readSuite(paths: List<String>, known: List<SuiteFile> = emptyList()): List<SuiteFile> {
    val current = known.filterNot { it.isStale }.associateBy { it.path }
    return paths.map(::File).flatMap { named ->
        if (!named.isDirectory) return@flatMap listOf(named to true)
        named.walk().maxDepth(MAX_LEVELS).onEnter { it == named || !isLeftOut(it) }
            .filter { it.isFile && it.extension.lowercase() in setOf("yaml", "yml", "json") && !isLeftOut(it) }
            .sortedBy { it.path }.map { it to false }.toList()
    }.distinctBy { it.first.absoluteFile.normalize() }.map { (file, isNamed) ->
        file.toOkioPath(normalize = true).let { current[it] ?: SuiteFile(it, isNamed) }
    }
}

private const val MAX_LEVELS = 16

private fun isLeftOut(file: File) = file.name.run {
    startsWith(".") || this == "node_modules" || this == "package.json" ||
        endsWith(RECORDING_SUFFIX)
}
