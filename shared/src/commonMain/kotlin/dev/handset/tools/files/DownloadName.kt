package dev.handset.tools.files

import dev.handset.device.Served
import io.ktor.http.URLDecodeException
import io.ktor.http.decodeURLPart
import io.ktor.http.parseHeaderValue

/** Leaves room for a number, within [MAX_NAME_BYTES]. */
private const val MAX_STEM_BYTES = 200
private const val MAX_EXTENSION = 12

/** What shared storage refuses in a name, and what would hide or reorder a part of it on the screen. */
private val UNSAFE = Regex("""["*:<>?|\p{Cc}\p{Cf}\p{Zl}\p{Zp}]""")

/** What to call the file that [url] answered with. It is one name, which is not hidden, whatever the server says. */
internal fun Served.nameFor(url: String): String {
    val inAddress = url.substringBefore('#').substringBefore('?').substringAfter("://").substringAfter('/', "")
    val name = listOfNotNull(offeredName, decoded(inAddress.fileName)).firstNotNullOfOrNull(::safeName) ?: "download"
    val ending = name.removePrefix(name.stem).takeIf { it.length in 1..MAX_EXTENSION }
    val stem = name.removeSuffix(ending.orEmpty())
    val fitting = stem.encodeToByteArray().run { decodeToString(endIndex = minOf(size, MAX_STEM_BYTES)) }
    return fitting.trimEnd('\uFFFD') + (ending ?: usualExtension?.let { ".$it" }.orEmpty())
}

private fun safeName(given: String): String? =
    given.replace('\\', '/').fileName.replace(UNSAFE, "_").trim { it == '.' || it.isWhitespace() }.ifEmpty { null }

private val Served.offeredName: String?
    get() {
        val parameters = parseHeaderValue(disposition).flatMap {
            it.params
        }.associate { it.name.lowercase() to it.value }
        val encoded = parameters["filename*"]?.takeIf { it.startsWith("utf-8'", ignoreCase = true) }
        return (encoded?.split('\'', limit = 3)?.last() ?: parameters["filename"])?.let(::decoded)
    }

private fun decoded(text: String) = try {
    text.decodeURLPart()
} catch (_: URLDecodeException) {
    text
}

internal val Served.mediaType get() = type?.substringBefore(';')?.trim()?.lowercase()

private val Served.usualExtension: String?
    get() = when (mediaType) {
        "text/plain" -> "txt"
        "text/calendar" -> "ics"
        "audio/mpeg" -> "mp3"
        else -> mediaType?.substringAfter('/')?.takeIf { own -> FileKind.entries.any { own in it.extensions } }
    }

/** `a.pdf`, or else the first of `a (1).pdf`, `a (2).pdf` and so on that is free. */
internal fun Disk.freePath(folder: String, name: String): String {
    val numbered = generateSequence(1) { it + 1 }.map { "${name.stem} ($it)${name.removePrefix(name.stem)}" }
    return (sequenceOf(name) + numbered).map { "$folder/$it" }.first { stat(it) == null }
}
