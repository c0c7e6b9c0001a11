package dev.handset.tools.files.document

import dev.handset.device.GreyPicture
import dev.handset.device.toGrey
import okio.BufferedSource

internal actual fun renderPdf(source: BufferedSource, number: Int): GreyPicture =
    loadPdf(source.inputStream()).use { document ->
        val scale = document.getPage(number - 1).cropBox.run { renderingScale(width, height) }
        // A scan at 600 dots an inch would not fit a phone's heap.
        val renderer = rendererOf(document).apply { isSubsamplingAllowed = true }
        renderer.renderImage(number - 1, scale).toGrey()
    }
