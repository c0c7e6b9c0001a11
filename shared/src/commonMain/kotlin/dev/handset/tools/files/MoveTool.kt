package dev.handset.tools.files

import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Plan
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.invalidArguments
import dev.handset.capability.plannedTool
import dev.handset.capability.wrongArguments
import dev.handset.device.FileType
import dev.handset.device.SHARED_STORAGE
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Mistakes
import dev.handset.tools.quoted
import dev.handset.tools.sentenceOf
import dev.handset.words.Words
import dev.handset.words.inLines
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.Serializable

@Serializable
internal data class MoveFile(
    @Means(Meaning.Path) val from: String? = null,
    @Doc("Instead of from: several, into the folder.")
    @Length(1, 100)
    @Means(Meaning.Path)
    val paths: List<String> = emptyList(),
    @Doc("The new path, or a folder to put it in: one that exists, or ends in a slash.")
    @Means(Meaning.Path)
    val to: String,
    @Doc("Keep the original.") val copy: Boolean = false,
    @Doc(OVERWRITE_DOC) @Means(Meaning.Widening) val overwrite: Boolean = false,
) {
    val sources
        get() = (listOfNotNull(from) + paths).ifEmpty { wrongArguments("Give from or paths.", Mistakes.blank, "from") }

    /** A list of one may still be meant to get a new name. */
    val namesFolder: Boolean
        get() = paths.isNotEmpty() && (to.extension.isEmpty() || to.extension != sources.singleOrNull()?.extension)

    fun summary(source: Words, target: String) = when {
        copy -> words("file_copy", "Copy {source} to {target}", "source" to source, "target" to quoted(target))
        else -> words("file_move", "Move {source} to {target}", "source" to source, "target" to quoted(target))
    }
}

internal fun Files.fileMove() = plannedTool<MoveFile>(
    name = "file_move",
    group = Group.Files,
    risk = Risk.Write,
    description = "Move, rename or copy files or folders, and make the folders that they go to.",
    reads = null,
    facts = ToolFacts(needsOneOf = listOf("from", "paths")),
    summary = { it.summary(verbatim(it.sources.joinToString(transform = ::quoted)), it.to) },
) { request ->
    val disk = disk()
    val to = if (request.namesFolder) "${request.to}/" else request.to
    val moves = request.sources.map { disk.moveOf(it, to, request) }.distinctBy { it.source.path }
    checkApart(moves)
    Plan(
        moves.map {
            sentenceOf(request.summary(disk.describe(it.source), it.target), replacing(it.replaces))
        }.inLines(),
        scopes = moves.flatMapTo(mutableSetOf()) { move ->
            val left = if (request.copy) emptySet() else disk.scopesOf(move.source.path.parentPath)
            disk.scopesOf(move.target.parentPath) + left
        },
        danger = moves.firstNotNullOfOrNull { dangerOfMoving(it.source.path, it.target) }.takeUnless { request.copy },
    ) {
        change { ToolResult(moves.joinToString("\n") { carryOut(it, request) }) }
    }
}

private class OneMove(val source: Found, val target: String, val changesCase: Boolean, val replaces: Boolean)

private fun Disk.moveOf(from: String, to: String, request: MoveFile): OneMove {
    val source = if (request.copy) paths.existing(from) else paths.removable(from)
    val named = paths.resolve(to)
    val changesCase = !request.copy && request.paths.isEmpty() && isRespelling(source.path, named)
    if (changesCase) return OneMove(source, named, changesCase = true, replaces = false)
    val target = destination(to, source.path.fileName).also { checkDistinct(source, it) }
    val replaces = wouldReplace(target, request.overwrite, withFolder = source.info.type == FileType.Folder)
    return OneMove(source, target, changesCase = false, replaces)
}

private fun checkApart(moves: List<OneMove>) {
    moves.groupBy { it.target.lowercase() }.values.find { it.size > 1 }?.let { (one, other) ->
        invalidArguments("${quoted(one.source.path)} and ${quoted(other.source.path)} would get the same name.")
    }
    val paths = moves.map { it.source.path }
    paths.find { inner -> paths.any { inner.startsWith("$it/") } }?.let {
        invalidArguments("${quoted(it)} is in a folder that is named too. Name only one of them.")
    }
}

private fun Change.carryOut(move: OneMove, request: MoveFile): String {
    val (source, target) = move.source to move.target
    if (request.copy) return copy(source, target, request.overwrite)
    val trashId = when {
        move.changesCase -> null.also { respell(source.path, target) }
        else -> move(source, target, request.overwrite, disk.paths.rootOf(source.path))
    }
    return "Moved ${quoted(source.path)} to ${disk.describe(readBack(target))}.${replaced(trashId)}"
}

/** Why it is dangerous to take the only copy of a file from [origin] to [target], if it is. */
internal fun dangerOfMoving(origin: String, target: String): Words? =
    words("why_moves_away", "There it can be erased unasked, and would not go to the trash.")
        .takeIf { isKeptAt(origin) && !isKeptAt(target) }

/** The shell erases in the workspace unasked, and Android empties hidden folders and apps' folders by itself. */
private fun isKeptAt(path: String) =
    path.isWithin(SHARED_STORAGE) && "/." !in path && !path.isWithin("$SHARED_STORAGE/Android", ignoreCase = true)

private fun Change.copy(source: Found, target: String, overwrite: Boolean): String {
    val draft = scratchFor(target)
    val leftOut = disk.copyTree(source, draft)
    val trashId = place(draft, target, overwrite)
    val done = "Copied ${quoted(source.path)} to ${disk.describe(readBack(target))}."
    return done + leftOut.sentences + replaced(trashId)
}

/** Where [to] puts something called [name]. */
internal fun Disk.destination(to: String, name: String): String {
    val named = paths.resolve(to)
    val isFolder = to.endsWith('/') || stat(named)?.type == FileType.Folder
    return if (isFolder) paths.resolve("$named/$name", followLast = false) else named
}

/** Whether [to] differs only in case and is no other file. Where case is ignored, it seems to exist already. */
private fun Disk.isRespelling(from: String, to: String) =
    from != to && from.parentPath == to.parentPath && from.equals(to, ignoreCase = true) &&
        list(from.parentPath).count { it == from.fileName || it == to.fileName } < 2

private fun Disk.checkDistinct(source: Found, target: String) {
    val isSame = target == source.path || (target.equals(source.path, ignoreCase = true) && stat(target) == source.info)
    if (isSame) invalidArguments("${quoted(source.path)} is there already.")
    if (source.info.type == FileType.Folder && target.parentPath.isWithin(source.path, ignoreCase = true)) {
        invalidArguments("${quoted(source.path)} cannot go into itself.")
    }
}
