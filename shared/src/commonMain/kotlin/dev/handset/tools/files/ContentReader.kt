package dev.handset.tools.files

import dev.handset.schema.decodeText
import dev.handset.tools.files.document.ScannedPdf
import dev.handset.tools.files.document.readOffice
import dev.handset.tools.files.document.readPdf
import dev.handset.tools.pictures.NOT_A_PICTURE
import dev.handset.tools.pictures.pictureFormatOf
import okio.ByteString
import okio.ByteString.Companion.decodeHex
import okio.ByteString.Companion.encodeUtf8
import okio.HashingSink
import okio.blackholeSink
import okio.use
import kotlin.concurrent.Volatile

internal sealed interface Readable {
    /**
     * [format] is a few words, such as `PDF, 3 pages`. A [caveat] is a sentence about what is missing.
     * If it [goesOn], [text] is only as much as has been read so far.
     */
    class Text(
        val format: String,
        val text: String,
        val caveat: String? = null,
        val scanned: ScannedPdf? = null,
        val goesOn: Boolean = false,
    ) : Readable

    /** It is decoded only for whoever wants to see it. */
    data object Picture : Readable
}

/** Why a file's content cannot be used. [reason] completes "… because", and has no full stop. */
internal open class Unreadable(val reason: String) : Exception(reason)

internal fun unreadable(reason: String): Nothing = throw Unreadable(reason)

/** Reads a file by what its first bytes say it is, since names mislead. */
internal class ContentReader {
    /** The last document, by the hash of its file, so that paging through it parses it once. */
    @Volatile
    private var last: Pair<ByteString, Readable.Text>? = null

    /** [encoding] is for plain text. A document states its own. */
    fun read(disk: Disk, file: Found, encoding: String? = null): Readable {
        val head = disk.head(file.path)
        fun limit(what: String, bytes: Long) {
            val size = file.info.size
            if (size > bytes) unreadable("it has ${showSize(size)}, and the limit for $what is ${showSize(bytes)}")
        }
        fun bytes() = disk.read(file.path) { it.readByteString() }
        return when {
            pictureFormatOf(head, file.path) != null -> Readable.Picture
            head.startsWith(PDF) || (file.path.extension == "pdf" && head.indexOf(PDF) >= 0) -> {
                limit("a PDF", MAX_PDF_BYTES)
                remembered(disk, file) { disk.read(file.path) { readPdf(it, disk::checkActive) } }
            }
            head.isZip -> {
                limit("an Office file", MAX_OFFICE_BYTES)
                remembered(disk, file) { disk.open(file.path).use { readOffice(it, disk::checkActive) } }
            }
            head.startsWith(COMPOUND_FILE) && file.path.extension in OLD_OFFICE ->
                unreadable("it is in an old Office format. It must be saved as ${file.path.extension}x or PDF")
            head.startsWith(COMPOUND_FILE) ->
                unreadable("it is encrypted with a password, or in an old Office format (doc, xls or ppt)")
            else -> {
                if (encoding == null && head.decodeText().isBinary()) unreadable(whyNotText(file))
                limit("a text file", MAX_TEXT_BYTES)
                plainText(bytes(), file, encoding)
            }
        }
    }

    private fun remembered(disk: Disk, file: Found, parse: () -> Readable.Text): Readable.Text {
        val hash = disk.hashOf(file.path)
        return last?.takeIf { it.first == hash }?.second ?: parse().also { last = hash to it }
    }

    /** With no [encoding], it is UTF-8 or what a byte-order mark says, and a few bytes that are neither are marked. */
    private fun plainText(bytes: ByteString, file: Found, encoding: String?): Readable.Text {
        val text = if (encoding == null) bytes.decodeText() else bytes.decodeAs(encoding).removePrefix("\uFEFF")
        if (text.isBinary()) unreadable(encoding?.let { "it is binary when read as $it" } ?: whyNotText(file))
        val isNamedAsDocument = file.path.extension in OFFICE_AND_PDF
        if (isNamedAsDocument && text.isBlank()) unreadable("it is empty, not a document")
        // A file may really hold the replacement character.
        val isWhole = encoding != null || '\uFFFD' !in text || bytes.endsWith(text.encodeUtf8())
        val lost = if (isWhole) 0 else text.count { it == '\uFFFD' }
        if (lost > text.length / 10) unreadable("it is $NOT_UNICODE. $PASS_ENCODING")
        val caveat = when {
            lost > 0 ->
                "It is $NOT_UNICODE, and \uFFFD stands for ${counted(lost, "unreadable character")}. $PASS_ENCODING."
            isNamedAsDocument -> "Despite its name, it is plain text and not a document."
            else -> null
        }
        val format = if (encoding == null) "text" else "text in $encoding"
        return Readable.Text(format, text.replace("\r\n", "\n").replace('\r', '\n'), caveat)
    }

    private fun String.isBinary() =
        '\u0000' in this || count { it < ' ' && it !in "\t\n\r\u000C\u001B" } > length / 10 + 1

    private fun whyNotText(file: Found) = when (file.kind) {
        FileKind.Image -> "$NOT_A_PICTURE"
        FileKind.Archive -> "it is an archive. archive_extract unpacks zip, tar and tar.gz"
        FileKind.Document -> "it is damaged, or not a PDF, docx, xlsx, pptx, odt, ods or odp file"
        FileKind.Text -> "it is binary, or UTF-16 without a byte-order mark. For that, pass the encoding utf-16le"
        else -> "it is binary, not text"
    }

    private companion object {
        const val MAX_PDF_BYTES = 50 * MB
        const val MAX_OFFICE_BYTES = 200 * MB
        const val NOT_UNICODE = "not Unicode text"
        const val PASS_ENCODING = "Pass its encoding, such as $ENCODING_EXAMPLES"
        val OFFICE_AND_PDF = setOf("pdf", "docx", "xlsx", "pptx", "odt", "ods", "odp")
        val OLD_OFFICE = setOf("doc", "xls", "ppt")
        val PDF = "%PDF-".encodeUtf8()
        val COMPOUND_FILE = "d0cf11e0a1b11ae1".decodeHex()
    }
}

internal const val MAX_TEXT_BYTES = 20 * MB

internal fun Disk.hashOf(path: String): ByteString =
    HashingSink.sha256(blackholeSink()).also { sink -> read(path) { it.readAll(sink) } }.hash

/** Enough of a file to tell its format. */
internal fun Disk.head(path: String): ByteString =
    read(path) { if (it.request(HEAD_BYTES)) it.readByteString(HEAD_BYTES) else it.readByteString() }

private const val HEAD_BYTES = 1024L

/** A zip starts with an entry, or with its end if it has none. */
internal val ByteString.isZip get() = startsWith("504b0304".decodeHex()) || startsWith("504b0506".decodeHex())
