package dev.handset.tools.files

import dev.handset.device.FileType
import okio.Buffer

internal const val EMPTY_FOLDER = "empty folder"
private const val MAX_HASHED_BYTES = MB
private const val MAX_COMPARED_ITEMS = 20_000

/**
 * Tells whether what is at [path] has changed, and stays the same when it is moved. A small file goes by its content,
 * and anything else by names, sizes and times. Null if nothing is there.
 */
internal fun Disk.fingerprintOf(path: String): String? {
    val top = Found(path, stat(path) ?: return null)
    if (top.info.type == FileType.File && top.info.size <= MAX_HASHED_BYTES) {
        return read(path) { it.readByteString() }.sha256().hex()
    }
    if (top.info.type == FileType.Folder && list(path).isEmpty()) return EMPTY_FOLDER
    val outline = Buffer()
    for ((inner, info) in walkOpen(top, closed = mutableListOf()).take(MAX_COMPARED_ITEMS)) {
        val facts = when (info.type) {
            FileType.File -> "${info.size} ${info.modified.toEpochMilliseconds()}"
            else -> info.linkTarget
        }
        outline.writeUtf8("${inner.removePrefix(path)}\u0000$facts\u0000")
    }
    return outline.sha256().hex()
}
