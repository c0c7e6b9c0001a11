package dev.handset.tools.files

import dev.handset.device.PhoneClock
import dev.handset.device.StoragePort

/** The trash, for the engine's `write` and `edit`, which change a file themselves. */
internal class TrashKeeper(storage: StoragePort, clock: PhoneClock) {
    private val files = Files(storage, clock)

    /** Returns the copy's id in the trash, or throws a ToolFailure. The file stays as it is. */
    suspend fun keepCopyOf(path: String): String = files.changeUnrecorded {
        val file = disk.paths.existingFile(path)
        val copy = scratchFor(file.path)
        disk.copyTree(file, copy)
        discard(copy, origin = file.path)
    }
}
