package dev.handset.engine.ocr

import dev.handset.device.Bounds
import dev.handset.device.OcrLine
import dev.handset.wire.notification
import dev.handset.wire.request
import kotlinx.serialization.Serializable

/** What `models.json` holds. [isPinned] says that the files are the maker's, as Handset would download them. */
@Serializable
data class OcrModels(
    val source: String,
    val isPinned: Boolean,
    val detector: OcrFile,
    val recogniser: OcrFile,
    val dictionary: OcrFile,
) {
    val files get() = listOf(detector, recogniser, dictionary)
}

@Serializable
data class OcrFile(val name: String, val bytes: Long, val sha256: String)

@Serializable
data class OcrProgress(val bytes: Long, val total: Long)

/** The reader's side is engine-js/src/ocr/methods.ts. */
internal object OcrWire {
    val read = request<Read, Lines>("ocr/read")
    val download = request<Download, OcrModels>("ocr/download")
    val copy = request<Copy, OcrModels>("ocr/copy")
    val progress = notification<OcrProgress>("ocr/progress")

    @Serializable
    class Read(val folder: String, val kind: String, val width: Int, val height: Int, val grey: String)

    @Serializable
    class Lines(val lines: List<Line>)

    @Serializable
    class Line(
        val text: String,
        val confidence: Double,
        val row: Int,
        val left: Int,
        val top: Int,
        val right: Int,
        val bottom: Int,
    ) {
        fun toOcrLine() = OcrLine(text, confidence, row, Bounds(left, top, right, bottom))
    }

    @Serializable
    class Download(val folder: String, val hub: String)

    @Serializable
    class Copy(val folder: String, val from: String)
}
