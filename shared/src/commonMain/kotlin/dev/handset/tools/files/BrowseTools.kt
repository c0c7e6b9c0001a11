package dev.handset.tools.files

import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolResult
import dev.handset.capability.tool
import dev.handset.device.FileType
import dev.handset.device.SHARED_STORAGE
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Within
import dev.handset.tools.DATA_NOTICE
import dev.handset.tools.page
import dev.handset.tools.quoted
import dev.handset.tools.show
import dev.handset.tools.word
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
internal enum class Order(val comparator: Comparator<Found>) {
    @SerialName("name")
    Name(compareBy({ it.info.type != FileType.Folder }, { it.path.lowercase() })),

    @SerialName("newest")
    Newest(compareByDescending { it.info.modified }),

    @SerialName("largest")
    Largest(compareByDescending { if (it.info.type == FileType.File) it.info.size else -1L }),
}

@Serializable
internal data class ListFolder(
    @Doc("Default: /sdcard. A relative path, or ~, is in your workspace.")
    @Means(Meaning.Path)
    val path: String? = null,
    @Doc("List what was deleted from it instead. With no path: the whole trash.") @Means(Meaning.Widening) val trash:
    Boolean = false,
    @Doc("Default: name.") val sort: Order = Order.Name,
    @Within(0, 1_000_000) val offset: Int = 0,
)

internal fun Files.fileList() = tool<ListFolder>(
    name = "file_list",
    group = Group.Files,
    risk = Risk.Read,
    description = "List a folder of shared storage or the workspace, or the trash.",
    summary = {
        when {
            it.trash -> words("file_list_trash", "List the trash")
            else -> words("file_list", "List {path}", "path" to quoted(it.path ?: SHARED_STORAGE))
        }
    },
) { (path, trash, sort, offset) ->
    val disk = disk()
    if (trash) {
        trashItems(disk, within = path?.let { disk.paths.resolve(it) }).page("items in the trash", offset) {
            "${it.id}: ${quoted(it.origin)} (${disk.extent(it.content)}), deleted ${clock.show(it.at)}"
        }
    } else {
        val folder = disk.paths.existingFolder(path ?: SHARED_STORAGE).path
        disk.children(folder).sortedWith(sort.comparator)
            .page("items in ${quoted(folder)}", offset) { it.line(it.path.fileName, clock) }
    }
}

@Serializable
internal data class OnePath(@Means(Meaning.Path) val path: String)

internal fun Files.fileStat() = tool<OnePath>(
    name = "file_stat",
    group = Group.Files,
    risk = Risk.Read,
    description = "Show the kind, size and date of a file, or the totals of a folder.",
    summary = { words("file_stat", "Look at {path}", "path" to quoted(it.path)) },
) { (path) ->
    val disk = disk()
    val found = disk.paths.existing(path, followLast = false)
    val facts = if (found.info.type == FileType.Link) disk.destinationOf(found) else disk.factsOf(found)
    val changed = clock.show(found.info.modified)
    val line = "${quoted(found.path)}, changed $changed: $facts"
    ToolResult("$DATA_NOTICE\n$line").copy(plain = line)
}

private fun Disk.factsOf(found: Found): String = when (found.info.type) {
    FileType.File -> {
        val exact = if (found.info.size < 1000) "" else " (${found.info.size} bytes)"
        "${found.kind.takeIf { it != FileKind.Other }?.let { "${it.word} " }.orEmpty()}file, ${extent(found)}$exact."
    }
    FileType.Folder -> {
        val closed = mutableListOf<String>()
        "folder with ${Tally(walkOpen(found, closed).drop(1))}.${closedFolders(closed)}"
    }
    else -> "${extent(found)}."
}

private fun Disk.destinationOf(link: Found) = try {
    paths.existing(link.path).let { "link to ${quoted(it.path)}: ${factsOf(it)}" }
} catch (failure: ToolFailure) {
    "link that cannot be followed. ${failure.message}"
}
