package dev.handset.tools.pictures

import dev.handset.device.OcrLine

internal const val OCR_NOT_INSTALLED =
    "OCR is not installed: the user can add it in Settings, or with `handset ocr install`."

internal const val OCR_MAY_ERR = "may have mistakes, above all where [?] follows"

/** A row on each line, with a bar between what stands side by side. */
internal fun List<OcrLine>.asText(): String = groupBy { it.row }.values.joinToString("\n") { row ->
    row.joinToString(" | ") { if (it.isSure) it.text else "${it.text} [?]" }
}
