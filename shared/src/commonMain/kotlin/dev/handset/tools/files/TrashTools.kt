package dev.handset.tools.files

import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Plan
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.failed
import dev.handset.capability.plannedTool
import dev.handset.capability.wrongArguments
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Mistakes
import dev.handset.tools.DATA_NOTICE
import dev.handset.tools.characterStart
import dev.handset.tools.quoted
import dev.handset.words.inLines
import dev.handset.words.listed
import dev.handset.words.words
import kotlinx.serialization.Serializable

@Serializable
internal data class DeleteFiles(
    @Means(Meaning.Path) val path: String? = null,
    @Doc("Several at once, under one approval.")
    @Length(1, 100)
    @Means(Meaning.Path)
    val paths: List<String> = emptyList(),
) {
    val all
        get() = (listOfNotNull(path) + paths).ifEmpty { wrongArguments("Give path or paths.", Mistakes.blank, "path") }
}

internal fun Files.fileDelete() = plannedTool<DeleteFiles>(
    name = "file_delete",
    group = Group.Files,
    risk = Risk.Dangerous,
    description = "Move files or whole folders to the trash, which keeps them for $RETENTION_DAYS days. No wildcards.",
    facts = ToolFacts(
        restores = moves,
        danger = words(
            "why_trash",
            "It can be restored from the trash for {days} days. Each deletion is asked.",
            "days" to RETENTION_DAYS,
        ),
    ),
    summary = {
        words("file_delete", "Move to the trash: {paths}", "paths" to it.all.joinToString(transform = ::quoted))
    },
) { request ->
    val disk = disk()
    val named = request.all.map(disk.paths::removable).distinctBy { it.path }
    val targets = named.filter { inner -> named.none { inner.path.startsWith("${it.path}/") } }
    val total = Tally(targets.asSequence().flatMap { disk.walk(it) })
    val described = targets.associateWith(disk::describe)
    val summary = words(
        "file_delete_found",
        "Move to the trash ({total} in all): {files}",
        "total" to total.wording,
        "files" to described.values.toList().listed(),
    )
    Plan(summary) {
        change {
            val lines = described.map { (target, description) -> "${discard(target.path)}: $description" }
            targets.find { disk.stat(it.path) != null }?.let { failed("The phone kept ${quoted(it.path)}.") }
            val heading = "Moved to the trash. For $RETENTION_DAYS days, file_restore brings each back by its id."
            ToolResult("$heading $DATA_NOTICE\n${lines.joinToString("\n")}")
        }
    }
}

@Serializable
internal data class RestoreFile(
    @Doc("From file_delete, or from file_list with trash: true.") @Means(Meaning.Id) val id: String? = null,
    @Doc("Instead of id: where it was. The last one deleted there is restored.")
    @Means(Meaning.Path)
    val path: String? = null,
    @Length(1, 100) @Means(Meaning.Id) val ids: List<String> = emptyList(),
    @Length(1, 100) @Means(Meaning.Path) val paths: List<String> = emptyList(),
    @Doc("Another place for it. Default: where it was, under a new name if that is taken.")
    @Means(Meaning.Path)
    val to: String? = null,
) {
    val allIds get() = listOfNotNull(id) + ids
    val allPaths get() = listOfNotNull(path) + paths

    val wanted: List<String>
        get() = (allIds + allPaths).takeIf { allIds.isEmpty() != allPaths.isEmpty() }
            ?: wrongArguments("Give either id or path, or for several ids or paths.", Mistakes.oneWay)
}

internal fun Files.fileRestore() = plannedTool<RestoreFile>(
    name = "file_restore",
    group = Group.Files,
    risk = Risk.Write,
    description = "Bring deleted or overwritten files or folders back from the trash. It replaces nothing.",
    summary = { request ->
        val items = request.wanted.joinToString { quoted(it.take(GrantedPaths.MAX_PATH)) }
        words("file_restore", "Restore {item} from the trash", "item" to items)
    },
) { request ->
    val disk = disk()
    val items = (request.allIds.map { itemWithId(disk, it) } + request.allPaths.map { itemFrom(disk, it) })
        .distinctBy { it.id }
    val to = request.to?.let { if (items.size > 1) "$it/" else it }
    val taken = mutableSetOf<String>()
    val returns = items.map { item ->
        val place = to?.let { disk.destination(it, item.origin.fileName) }
            ?: disk.paths.resolve(item.origin, followLast = false)
        Return(item, place, disk.freeName(place, taken).also(taken::add)).also { disk.checkFolders(place.parentPath) }
    }
    Plan(
        returns.map { it.inWords(disk) }.inLines(),
        scopes = returns.flatMapTo(mutableSetOf()) { disk.scopesOf(it.target.parentPath) },
        danger = returns.firstNotNullOfOrNull { dangerOfMoving(it.item.origin, it.target) },
    ) {
        // A folder comes before what was deleted from it, which would otherwise take its name.
        change { ToolResult(returns.sortedBy { it.target.length }.joinToString("\n") { restore(it) }) }
    }
}

/** [target] differs from the [place] that it should have if that is taken. */
private class Return(val item: TrashItem, val place: String, val target: String) {
    fun inWords(disk: Disk) = words(
        "file_restore_found",
        "Restore {origin} ({extent}) from the trash to {target}",
        "origin" to quoted(item.origin),
        "extent" to disk.extent(item.content),
        "target" to quoted(target),
    )
}

private fun Change.restore(way: Return): String {
    bringBack(way.item.content, way.target)
    val why = if (way.target == way.place) "" else " It has a new name, because ${quoted(way.place)} is taken."
    return "Restored ${disk.describe(readBack(way.target))}.$why"
}

/** Newest first. Shared storage is looked at only if it may hold what is wanted, since it needs a permission. */
internal fun Files.trashItems(disk: Disk, within: String?): List<TrashItem> =
    (within?.let { listOf(disk.paths.rootOf(it)) } ?: disk.paths.roots)
        .flatMap { trash(disk, it).items() }
        .filter { within == null || it.origin.isWithin(within) }
        .sortedByDescending { it.at }

private fun Files.itemWithId(disk: Disk, id: String): TrashItem =
    disk.paths.roots.filter { id.startsWith(it.idPrefix) }.flatMap { trash(disk, it).items() }.find { it.id == id }
        ?: notInTrash(id)

private fun Files.itemFrom(disk: Disk, given: String): TrashItem {
    val path = disk.paths.resolve(given, followLast = false)
    val items = trashItems(disk, within = disk.paths.rootOf(path).path)
    items.find { it.origin == path }?.let { return it }
    val folder = items.find { path.isWithin(it.origin) } ?: notInTrash(given)
    failed("It went to the trash with its folder. Restore ${quoted(folder.origin)}.")
}

private fun notInTrash(given: String): Nothing = failed(
    words(
        "failed_not_in_trash",
        "{path} is not in the trash, which keeps things for {days} days.",
        "path" to quoted(given.take(GrantedPaths.MAX_PATH)),
        "days" to RETENTION_DAYS,
    ),
    advice = "file_list with trash: true shows what is.",
)

internal fun Disk.freeName(path: String, taken: Set<String> = emptySet()): String {
    fun isFree(name: String) = stat(name) == null && name !in taken
    if (isFree(path)) return path
    if (paths.roots.any { it.path == path }) failed("Nothing can be restored as ${quoted(path)}. Pass to.")
    val extension = path.fileName.removePrefix(path.stem)
    return generateSequence(1) { it + 1 }.map { number ->
        val ending = (if (number == 1) " (restored)" else " (restored $number)") + extension
        val stem = generateSequence(path.stem) { it.take(it.characterStart(it.length - 1)).takeIf(String::isNotEmpty) }
            .find { (it + ending).isLegalName } ?: failed("${quoted(path)} is taken. Pass to.")
        "${path.parentPath}/$stem$ending"
    }.first(::isFree)
}
