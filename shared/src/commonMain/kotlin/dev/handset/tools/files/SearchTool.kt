package dev.handset.tools.files

import dev.handset.capability.Content
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.invalidArguments
import dev.handset.capability.tool
import dev.handset.device.FileType
import dev.handset.device.PhoneClock
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Within
import dev.handset.schema.forSearch
import dev.handset.schema.indexBeforeFolding
import dev.handset.tools.characterStart
import dev.handset.tools.page
import dev.handset.tools.parseArgument
import dev.handset.tools.quoted
import dev.handset.words.words
import kotlinx.serialization.Serializable
import okio.IOException

@Serializable
internal data class Search(
    @Doc("Words in the name, or a pattern such as IMG_*.jpg.") @Length(1, 255) val name: String? = null,
    @Doc("A folder. Default: /sdcard and the workspace.") @Means(Meaning.Path) val path: String? = null,
    val kind: FileKind? = null,
    @Doc("Changed since this local date or time.") val after: String? = null,
    @Doc("Changed before it.") val before: String? = null,
    val minBytes: Long? = null,
    val maxBytes: Long? = null,
    @Doc("A phrase inside text files, PDFs and Office files. Slow.") @Length(1, 200) val text: String? = null,
    @Doc("Default: newest.") val sort: Order = Order.Newest,
    @Within(0, 1_000_000) val offset: Int = 0,
)

internal fun Files.fileSearch() = tool<Search>(
    name = "file_search",
    group = Group.Files,
    risk = Risk.Read,
    description = "Find files by name, kind, date, size or content.",
    summary = { words("file_search", "Search your files") },
) { search ->
    val isWanted = search.filter(clock)
    val disk = disk()
    val closed = mutableListOf<String>()
    val candidates = (search.path?.let(::listOf) ?: disk.paths.roots.map { it.path })
        .flatMap { top -> disk.walkOpen(disk.paths.existingFolder(top), closed).drop(1).filter(isWanted) }
        .sortedWith(search.sort.comparator)
    val inside = search.text?.let { TextSearch(disk, reader, it) }
    val hits = candidates.mapNotNull { found ->
        if (inside == null) found to "" else inside.excerptOf(found)?.let { found to ": ${quoted(it)}" }
    }
    val result = hits.page("matches", search.offset) { (found, excerpt) -> found.line(found.path, clock) + excerpt }
    val gaps = (closedFolders(closed) + inside?.gaps.orEmpty()).trim()
    if (gaps.isEmpty()) result else result.copy(content = result.content + Content.Text(gaps))
}

private fun Search.filter(clock: PhoneClock): (Found) -> Boolean {
    val pattern = name?.let(::NamePattern)
    val from = after?.let { clock.parseArgument("after", it) }
    val until = before?.let { clock.parseArgument("before", it) }
    val sizes = (minBytes ?: 0)..(maxBytes ?: Long.MAX_VALUE)
    if (name != null && '/' in name) invalidArguments("name cannot hold a slash. Give the folder as path.")
    if (text?.isBlank() == true) invalidArguments("text cannot be blank.")
    if (from != null && until != null && until <= from) invalidArguments("before must be later than after.")
    if (sizes.first < 0 || sizes.isEmpty()) invalidArguments("minBytes must be from 0 to maxBytes.")
    return { found ->
        val (path, info) = found
        pattern?.matches(path.fileName) != false &&
            (kind == null || found.kind == kind) &&
            (from == null || info.modified >= from) &&
            (until == null || info.modified < until) &&
            ((minBytes ?: maxBytes) == null || (info.type == FileType.File && info.size in sizes))
    }
}

/** Looks inside files until its budget is spent, and keeps count of those that it did not see. */
private class TextSearch(private val disk: Disk, private val reader: ContentReader, phrase: String) {
    // A document breaks its lines anywhere.
    private val pattern = phrase.forSearch().trim().split(SPACE)
        .joinToString(SPACE.pattern) { Regex.escape(it) }
        .toRegex()
    private var files = 0
    private var bytes = 0L
    private val unreadable = mutableListOf<String>()
    private val partlyRead = mutableListOf<String>()
    private var skipped = 0

    val gaps: String
        get() = listOfNotNull(
            gap(unreadable, "could not be read as text"),
            gap(partlyRead, "could be read only in part"),
            " ${counted(skipped, "file")} went unread: a search reads $LIMITS. Narrow it.".takeIf { skipped > 0 },
        ).joinToString("")

    fun excerptOf(found: Found): String? {
        if (found.info.type != FileType.File || found.kind !in KINDS_WITH_TEXT) return null
        if (files >= MAX_FILES || bytes + found.info.size > MAX_BYTES) return null.also { skipped++ }
        files++
        bytes += found.info.size
        val content = contentOf(found) ?: return null.also { unreadable += found.path }
        val text = content.text
        val match = pattern.find(text.forSearch())?.range
            ?: return null.also { if (content.caveat != null) partlyRead += found.path }
        val start = text.characterStart(maxOf(0, text.indexBeforeFolding(match.first) - CONTEXT))
        val end = text.characterStart(minOf(text.length, text.indexBeforeFolding(match.last + 1) + CONTEXT))
        return text.substring(start, end).replace(SPACE, " ").trim()
    }

    private fun gap(paths: List<String>, what: String): String? {
        if (paths.isEmpty()) return null
        val named = paths.joinToString(limit = MAX_NAMED, truncated = "and others", transform = ::quoted)
        return " ${counted(paths.size, "file")} $what. file_read says why, and takes an encoding: $named."
    }

    private fun contentOf(found: Found) = try {
        reader.read(disk, found) as? Readable.Text
    } catch (_: Unreadable) {
        null
    } catch (_: IOException) {
        null
    }

    private companion object {
        const val MAX_FILES = 2000
        const val MAX_BYTES = 200 * MB
        const val MAX_NAMED = 10
        const val CONTEXT = 60
        val LIMITS = "at most $MAX_FILES files and ${showSize(MAX_BYTES)}"
        val KINDS_WITH_TEXT = setOf(FileKind.Text, FileKind.Document, FileKind.Other)
        val SPACE = Regex("""[\s\p{Z}]+""")
    }
}
