package dev.handset.tools.files

import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Plan
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.changing
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.plannedTool
import dev.handset.capability.wrongArguments
import dev.handset.device.FileType
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Mistakes
import dev.handset.tools.quoted
import dev.handset.tools.sentenceOf
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.Serializable
import okio.Buffer
import okio.ByteString
import okio.ByteString.Companion.encodeUtf8

internal const val OVERWRITE_DOC = "Replace an existing file, which goes to the trash."

@Serializable
internal data class WriteFile(
    @Means(Meaning.Path) val path: String,
    @Length(0, 1_000_000) val content: String,
    @Doc(OVERWRITE_DOC) @Means(Meaning.Widening) val overwrite: Boolean = false,
    @Doc("Add to the end of the file.") @Means(Meaning.Widening) val append: Boolean = false,
) {
    fun summary(target: String, replaces: Boolean = false): Words {
        val size = showSize(content.encodeUtf8().size.toLong())
        val path = quoted(target)
        val action = when {
            append -> words("file_append", "Add {size} to {path}", "size" to size, "path" to path)
            else -> words("file_write", "Write {size} to {path}", "size" to size, "path" to path)
        }
        return sentenceOf(action, replacing(replaces), words("file_content", ": {shown}", "shown" to quoted(content)))
    }
}

internal fun Files.fileWrite() = plannedTool<WriteFile>(
    name = "file_write",
    group = Group.Files,
    risk = Risk.Write,
    description = "Write a UTF-8 text file, and make its folders.",
    reads = null,
    facts = ToolFacts(restores = additions),
    summary = { it.summary(it.path) },
) { request ->
    if (request.append && request.overwrite) {
        wrongArguments("Pass append or overwrite, not both.", Mistakes.oneWay, "overwrite")
    }
    if (request.path.endsWith('/')) invalidArguments("path must end in the name of a file, not in a slash.")
    val disk = disk()
    val target = disk.paths.resolve(request.path)
    val exists = disk.wouldReplace(target, overwrite = request.overwrite || request.append)
    Plan(request.summary(target, replaces = exists && !request.append), disk.scopesOf(target.parentPath)) {
        val end = disk.stat(target)?.takeIf { request.append }?.let { FileEnd(target, it.size) }
        if (end == null) return@Plan change { write(target, request) }
        disk.appendable(target)
        changing(additions, end.key) { change { write(target, request) } }
    }
}

private fun Change.write(target: String, request: WriteFile): ToolResult {
    val added = request.content.encodeUtf8()
    val old = if (request.append && disk.stat(target) != null) disk.appendable(target) else null
    val whole = Buffer().write(old ?: ByteString.EMPTY).write(added).readByteString()
    val draft = scratchFor(target).also { disk.save(it, Buffer().write(whole)) }
    val trashId = if (old == null) place(draft, target, request.overwrite) else null.also { supersede(draft, target) }
    if (disk.read(target) { it.readByteString() } != whole) failed("The phone did not keep what was written.")
    val done = if (old == null) "Wrote" else "Added ${showSize(added.size.toLong())} to"
    return ToolResult("$done ${disk.describe(readBack(target))}.${replaced(trashId)}")
}

private fun Disk.appendable(path: String): ByteString {
    if (paths.existingFile(path).info.size > MAX_TEXT_BYTES) {
        failed("${quoted(path)} is over ${showSize(MAX_TEXT_BYTES)}, the limit for a text file.")
    }
    val bytes = read(path) { it.readByteString() }
    val text = bytes.utf8()
    if ('\u0000' in text || text.encodeUtf8() != bytes) {
        failed("${quoted(path)} is not UTF-8 text, so adding to it would garble it.")
    }
    return bytes
}

internal fun Files.fileMkdir() = plannedTool<OnePath>(
    name = "file_mkdir",
    group = Group.Files,
    risk = Risk.Write,
    description = "Make a folder, and those above it.",
    reads = null,
    summary = { makingFolder(it.path) },
) { (path) ->
    val found = disk()
    val folder = found.paths.resolve(path).also(found::checkFolders)
    Plan(makingFolder(folder), found.scopesOf(folder)) {
        change {
            if (disk.stat(folder)?.type == FileType.Folder) {
                ToolResult("The folder ${quoted(folder)} exists already.", unchanged = true)
            } else {
                makeFolders(folder)
                ToolResult("Made the folder ${quoted(readBack(folder).path)}.")
            }
        }
    }
}

private fun makingFolder(path: String) = words("file_mkdir", "Make the folder {path}", "path" to quoted(path))
