package dev.handset.tools.screen

import dev.handset.device.Capture
import dev.handset.device.Device

/** What the user is shown of the background display. */
sealed interface PreviewFrame {
    class Shown(val picture: Capture.Picture) : PreviewFrame

    /** A protected page looks so. */
    data object Black : PreviewFrame

    /** The phone is locked, an app there is off limits, or Android gave no picture. */
    data object Withheld : PreviewFrame
}

/** Frames for one viewer, who asks for each. None is kept, and no tool has this. */
class BackgroundPreview(private val device: Device) {
    private var wasWithheld = false

    /** At most [width] pixels wide. */
    suspend fun next(width: Int): PreviewFrame {
        val capture = if (device.access.isLocked()) null else unlessShizukuFails { device.background.frame(width) }
        val picture = capture as? Capture.Picture
        // An app that has just been left is still sliding out of the picture.
        val isTooSoon = wasWithheld
        wasWithheld = picture == null
        return when {
            picture == null || isTooSoon -> PreviewFrame.Withheld
            device.pictures.isBlack(picture) -> PreviewFrame.Black
            else -> PreviewFrame.Shown(picture)
        }
    }
}
