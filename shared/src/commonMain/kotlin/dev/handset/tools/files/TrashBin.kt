package dev.handset.tools.files

import dev.handset.capability.ToolFailure
import dev.handset.device.PermissionMissing
import dev.handset.device.PhoneClock
import dev.handset.device.StoragePort
import dev.handset.schema.BadInput
import dev.handset.words.Words
import dev.handset.words.words
import kotlin.time.Instant

/** Something that was at [path] until it was deleted or written over. */
data class TrashedFile(val id: String, val path: String, val extent: Words, val at: Instant)

/** The trash, for the person. */
class TrashBin(storage: StoragePort, clock: PhoneClock) {
    private val files = Files(storage, clock)

    /** The latest first. Without the permission to use files it has only the workspace's. */
    suspend fun items(): List<TrashedFile> {
        val disk = files.disk()
        return itemsOn(disk).map { TrashedFile(it.id, it.origin, disk.extent(it.content), it.at) }
    }

    /** Returns where it is now, which is under a new name if its own is taken. Throws [BadInput]. */
    suspend fun restore(id: String): String = try {
        val item = itemsOn(files.disk()).find { it.id == id }
            ?: throw BadInput(words("trash_no_item", "The trash has no item {id}.", "id" to id))
        files.changeUnrecorded {
            disk.freeName(disk.paths.resolve(item.origin, followLast = false)).also { bringBack(item.content, it) }
        }
    } catch (failure: ToolFailure) {
        throw BadInput(failure.message)
    }

    private fun itemsOn(disk: Disk) = disk.paths.roots.flatMap { root ->
        try {
            files.trash(disk, root).items()
        } catch (_: PermissionMissing) {
            emptyList()
        }
    }.sortedByDescending { it.at }
}
