package dev.handset.tools.files

import dev.handset.capability.ErrorCode
import dev.handset.capability.ToolFailure
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.refuse
import dev.handset.device.FileInfo
import dev.handset.device.FileType
import dev.handset.device.PermissionMissing
import dev.handset.device.SHARED_STORAGE
import dev.handset.device.StoragePort
import dev.handset.schema.nearest
import dev.handset.tools.quoted
import dev.handset.words.words
import okio.IOException

/** Something that exists, by its one true [path]. */
data class Found(val path: String, val info: FileInfo)

/** A granted folder. Each has a [trash] of its own, since a rename cannot cross volumes. */
internal data class Root(val path: String, val trash: String, val idPrefix: String)

/** Turns the paths that a model gives into true paths inside the granted roots, or throws [ToolFailure]. */
class GrantedPaths(private val storage: StoragePort) {
    internal val roots = listOf(
        Root(SHARED_STORAGE, SHARED_TRASH, idPrefix = "s"),
        Root(storage.workspace, storage.workspaceTrash, idPrefix = "w"),
    )

    fun existingFile(given: String): Found = existing(given).also { (path, info) ->
        if (info.type == FileType.Folder) failed("${quoted(path)} is a folder, not a file.")
        if (info.type != FileType.File) failed("${quoted(path)} is not an ordinary file.")
    }

    internal fun existingFolder(given: String): Found = existing(given).also { (path, info) ->
        if (info.type != FileType.Folder) failed("${quoted(path)} is a file, not a folder.")
    }

    internal fun existing(given: String, followLast: Boolean = true): Found {
        val path = resolve(given, followLast)
        val info = storage.stat(path)
            ?: failed(words("failed_no_file", "{path} does not exist.", "path" to quoted(path)), nearMiss(path))
        return Found(path, info)
    }

    /** Something to move or delete. A link stands for itself, not for what it leads to. */
    internal fun removable(given: String): Found = existing(given, followLast = false).also { (path, info) ->
        val isStandard = info.type == FileType.Folder && path.lowercase() in STANDARD_FOLDERS
        if (isStandard || roots.any { it.path == path }) {
            refuse("${quoted(path)} is a standard folder, which cannot be deleted or moved. What is in it can.")
        }
    }

    /**
     * Goes name by name, as the kernel does, so `..` leaves the folder that a link leads to. The path need not exist.
     * Nothing outside the roots is looked at, and no error says where outside a link leads.
     */
    internal fun resolve(given: String, followLast: Boolean = true): String {
        val names = ArrayDeque(absolute(given).pathNames())
        var path = ""
        var links = 0
        while (true) {
            val name = names.removeFirstOrNull() ?: break
            if (!name.isLegalName) invalidArguments("A name has at most $MAX_NAME_BYTES bytes, and no NUL character.")
            path = if (name == "..") path.parentPath else ALIASES["$path/$name"] ?: "$path/$name"
            if (!isGranted(path) || (names.isEmpty() && !followLast)) continue
            val target = storage.stat(path)?.linkTarget ?: continue
            if (++links > MAX_LINKS) failed("${quoted(given)} leads into a loop of links.")
            path = if (target.startsWith('/')) "" else path.parentPath
            names.addAll(0, target.pathNames())
        }
        if (isTrash(path)) {
            val message = "${quoted(given)} is in the trash, which only file_list and file_restore reach."
            val reason = words("failed_in_trash", "{path} is in the trash.", "path" to quoted(given))
            throw ToolFailure(ErrorCode.NotAuthorized, message, reason)
        }
        if (!isGranted(path)) {
            val how = if (links > 0) "leads through a link out of" else "is outside"
            refuse("${quoted(given)} $how the folders that file tools may use: $SHARED_STORAGE and the workspace, ~.")
        }
        return path
    }

    internal fun rootOf(path: String) = roots.first { path.isWithin(it.path) }

    // Android's shared storage ignores case.
    internal fun isTrash(path: String) = path.isWithin(SHARED_TRASH, ignoreCase = true)

    internal fun isInAnyTrash(path: String) = roots.any { path.isWithin(it.trash) }

    private fun isGranted(path: String) = !isTrash(path) && roots.any { path.isWithin(it.path) }

    private fun absolute(given: String) = when {
        given.isBlank() -> invalidArguments("A path cannot be empty.")
        given.length > MAX_PATH -> invalidArguments("A path has at most $MAX_PATH characters.")
        "://" in given -> invalidArguments("${quoted(given)} is a URL. Give a path, such as /sdcard/Download/a.txt.")
        given.startsWith('/') -> given
        given.isWithin("~") -> storage.workspace + given.drop(1)
        else -> "${storage.workspace}/$given"
    }

    /** Mends each missing name in turn, so that a slip in a folder's name is found too. */
    private fun nearMiss(path: String): String {
        val root = rootOf(path).path
        val names = path.removePrefix(root).pathNames()
        val guess = listOf(root, SHARED_STORAGE).distinct().firstNotNullOfOrNull { start ->
            names.fold<String, String?>(start) { folder, name -> folder?.let { nearestIn(it, name) } }
        }
        return if (guess == null) "file_search finds files by name." else "Did you mean ${quoted(guess)}?"
    }

    private fun nearestIn(folder: String, name: String): String? = try {
        val names = if (storage.stat(folder)?.type == FileType.Folder) storage.list(folder).sorted() else emptyList()
        val match = name.takeIf { it in names } ?: nearest(name, names.filterNot { isTrash("$folder/$it") })
        match?.let { "$folder/$it" }
    } catch (_: IOException) {
        null
    } catch (_: PermissionMissing) {
        // A hint is not worth asking for a permission.
        null
    }

    companion object {
        const val SHARED_TRASH = "$SHARED_STORAGE/.handset-trash"
        internal const val MAX_PATH = 4096
        private const val MAX_LINKS = 40

        private val ALIASES = mapOf(
            "/storage/emulated/0" to SHARED_STORAGE,
            "/storage/self/primary" to SHARED_STORAGE,
            "/mnt/sdcard" to SHARED_STORAGE,
            "/data/user/0" to "/data/data",
        )
        private val STANDARD_FOLDERS = listOf(
            "alarms", "android", "android/data", "android/media", "android/obb", "audiobooks", "dcim", "documents",
            "download", "movies", "music", "notifications", "pictures", "podcasts", "recordings", "ringtones",
        ).map { "$SHARED_STORAGE/$it" }
    }
}
