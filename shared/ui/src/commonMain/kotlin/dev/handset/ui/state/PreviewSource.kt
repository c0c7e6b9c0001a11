package dev.handset.ui.state

import androidx.compose.runtime.Stable
import androidx.compose.ui.graphics.ImageBitmap
import dev.handset.core.Core
import dev.handset.tools.screen.BackgroundPreview
import dev.handset.tools.screen.PreviewFrame
import kotlinx.coroutines.withContext
import org.jetbrains.compose.resources.decodeToImageBitmap

/** With no [image], the display is black or must not be shown. */
class PreviewPicture(val image: ImageBitmap? = null, val isBlack: Boolean = false)

/** The background display. A frame is made only when a screen asks for one. */
@Stable
fun interface PreviewSource {
    suspend fun next(width: Int): PreviewPicture
}

internal fun previewOf(core: Core): PreviewSource {
    val preview = BackgroundPreview(core.device)
    return PreviewSource { width ->
        withContext(core.io) {
            when (val frame = preview.next(width)) {
                is PreviewFrame.Shown -> PreviewPicture(frame.picture.bytes.toByteArray().decodeToImageBitmap())
                else -> PreviewPicture(isBlack = frame == PreviewFrame.Black)
            }
        }
    }
}
