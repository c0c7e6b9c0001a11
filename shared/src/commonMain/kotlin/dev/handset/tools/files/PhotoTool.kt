package dev.handset.tools.files

import dev.handset.capability.Group
import dev.handset.capability.ToolResult
import dev.handset.capability.invalidArguments
import dev.handset.capability.tool
import dev.handset.device.FileType
import dev.handset.device.PhoneClock
import dev.handset.device.SHARED_STORAGE
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Within
import dev.handset.schema.isDateAlone
import dev.handset.tools.DATA_NOTICE
import dev.handset.tools.SINCE_DOC
import dev.handset.tools.parseArgument
import dev.handset.tools.show
import dev.handset.tools.since
import dev.handset.words.words
import kotlinx.datetime.DateTimeUnit
import kotlinx.datetime.plus
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Instant

@Serializable
internal enum class PhotoKind {
    @SerialName("camera")
    Camera,

    @SerialName("screenshot")
    Screenshot,
}

@Serializable
internal data class ListPhotos(
    @Doc(SINCE_DOC) val since: String? = null,
    @Doc("Inclusive.") val until: String? = null,
    val kind: PhotoKind? = null,
    @Doc("Default: 30.") @Within(1, 200) val count: Int = 30,
    @Within(0, 1_000_000) val offset: Int = 0,
)

private const val CAMERA_FOLDER = "$SHARED_STORAGE/DCIM"
private val PHOTO_FOLDERS = listOf(CAMERA_FOLDER, "$SHARED_STORAGE/Pictures", "$SHARED_STORAGE/Screenshots")

internal fun Files.photoList() = tool<ListPhotos>(
    name = "photo_list",
    group = Group.Files,
    risk = Risk.Read,
    description = "List photos and screenshots, newest first.",
    summary = { words("photo_list", "List your photos") },
) { request ->
    val from = clock.since(request.since)
    val end = request.until?.let(clock::endOf) ?: Instant.DISTANT_FUTURE
    if (end <= from) invalidArguments("until cannot be earlier than since.")
    val closed = mutableListOf<String>()
    val all = disk().photos(closed).filter { request.kind == null || it.photoKind == request.kind }
    val photos = all.filter { it.info.modified >= from && it.info.modified < end }
    if (photos.isNotEmpty() && request.offset >= photos.size) {
        invalidArguments("offset must be less than ${photos.size}, the number of pictures.")
    }
    val shown = photos.drop(request.offset).take(request.count)
    val last = request.offset + shown.size
    val listed = shown.map { it.line(it.path, clock) }
    val lines = when {
        all.isEmpty() -> listOf("No such pictures are in DCIM or Pictures. file_search looks everywhere.")
        photos.isEmpty() -> listOf("No pictures of that time. The newest is of ${clock.show(all[0].info.modified)}.")
        else -> listOf("${request.offset + 1} to $last of ${counted(photos.size, "picture")}. $DATA_NOTICE") +
            listed +
            listOfNotNull("For more, call again with offset $last.".takeIf { last < photos.size })
    }
    ToolResult(lines.joinToString("\n") + closedFolders(closed)).copy(plain = listed.joinToString("\n"))
}

/** The first moment after the day or the minute that [until] names. */
private fun PhoneClock.endOf(until: String): Instant {
    val start = parseArgument("until", until)
    return if (isDateAlone(until)) start.plus(1, DateTimeUnit.DAY, zone) else start + 1.minutes
}

/** Android keeps thumbnails, unfinished pictures and the gallery's bin under names that start with a dot. */
private fun Disk.photos(closed: MutableList<String>): List<Found> = PHOTO_FOLDERS
    .mapNotNull { path -> stat(path)?.takeIf { it.type == FileType.Folder }?.let { Found(path, it) } }
    .flatMap { top -> walkOpen(top, closed) }
    .filter { it.info.type == FileType.File && it.kind == FileKind.Image && "/." !in it.path }
    .sortedWith(Order.Newest.comparator)

/** Some makers keep screenshots in DCIM. Null for a picture that an app has saved, or that was moved to an album. */
private val Found.photoKind: PhotoKind?
    get() = when {
        path.contains("/screenshot", ignoreCase = true) -> PhotoKind.Screenshot
        path.isWithin(CAMERA_FOLDER) -> PhotoKind.Camera
        else -> null
    }
