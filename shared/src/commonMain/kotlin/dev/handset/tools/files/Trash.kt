package dev.handset.tools.files

import dev.handset.capability.failed
import dev.handset.device.FileType
import dev.handset.tools.quoted
import okio.IOException
import kotlin.time.Duration.Companion.days
import kotlin.time.Instant

internal const val RETENTION_DAYS = 30

/** [origin] is only a claim, since other apps can write to shared storage. It is confined like any given path. */
internal class TrashItem(val id: String, val folder: String, val origin: String, val at: Instant, val content: Found)

/**
 * One root's trash. Each item has a folder, named by its id, with the item and a note of where it was.
 * An id holds the time of the deletion. Work in progress is kept here too, where no search sees it.
 */
internal class Trash(private val disk: Disk, private val root: Root, private val now: Instant) {
    fun items(): List<TrashItem> = names().mapNotNull(::itemOrNull)

    /** Makes an empty folder for an item. */
    fun newItemFolder(stamp: Long) = newFolder(root.idPrefix, stamp)

    /** The same under an [id] that it once had. Null if that is another trash's, or its time is over. */
    fun formerItemFolder(id: String): String? = timeOf(id)
        ?.takeIf { id.startsWith("${root.idPrefix}-") && !hasExpired(id) }
        ?.let { newItemFolder(it.toEpochMilliseconds()) }

    fun newWorkFolder(stamp: Long) = newFolder(WORK_PREFIX, stamp)

    /** Erases items past their time, and work that a crash left behind. */
    fun purge() {
        for (name in names().filter(::hasExpired)) {
            try {
                disk.erase("${root.trash}/$name")
            } catch (_: IOException) {
                // It is tried again with the next change.
            }
        }
    }

    private fun names() = if (disk.stat(root.trash)?.type == FileType.Folder) disk.list(root.trash) else emptyList()

    private fun newFolder(prefix: String, stamp: Long): String {
        when (disk.stat(root.trash)?.type) {
            null -> disk.makeFolder(root.trash)
            FileType.Folder -> Unit
            else -> failed("Nothing was changed, because the trash, ${quoted(root.trash)}, is not a folder.")
        }
        return generateSequence(stamp) { it + 1 }
            .map { "${root.trash}/$prefix-${it.toString(RADIX)}" }
            .first { disk.stat(it) == null }
            .also(disk::makeFolder)
    }

    private fun timeOf(name: String) = name.substringAfter('-', "").toLongOrNull(RADIX)
        ?.let(Instant::fromEpochMilliseconds)

    private fun hasExpired(name: String): Boolean {
        val kept = if (name.startsWith(WORK_PREFIX)) 1.days else RETENTION_DAYS.days
        return timeOf(name)?.let { now - it > kept } == true
    }

    private fun itemOrNull(id: String): TrashItem? {
        val folder = "${root.trash}/$id"
        val at = timeOf(id)
        if (at == null || !id.startsWith("${root.idPrefix}-") || hasExpired(id)) return null
        if (disk.stat(folder)?.type != FileType.Folder) return null
        val content = disk.stat("$folder/$CONTENT") ?: return null
        val note = disk.stat("$folder/$ORIGIN")
        if (note?.type != FileType.File || note.size > 4 * GrantedPaths.MAX_PATH) return null
        val origin = disk.read("$folder/$ORIGIN") { it.readUtf8() }
        return TrashItem(id, folder, origin, at, Found("$folder/$CONTENT", content))
    }

    companion object {
        const val CONTENT = "item"
        const val ORIGIN = "origin"
        private const val WORK_PREFIX = "work"
        private const val RADIX = 36
    }
}
