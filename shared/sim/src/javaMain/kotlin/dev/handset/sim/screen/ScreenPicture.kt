package dev.handset.sim.screen

import dev.handset.device.NotDecoded
import dev.handset.device.PictureFormat
import dev.handset.device.PictureSize
import dev.handset.schema.BadInput
import dev.handset.sim.simPictures
import dev.handset.tools.pictures.pictureFormatOf
import okio.ByteString

internal const val MAX_SCREENSHOT_MIB = 20
private const val LONGEST_SIDE = 4096

/** The dump of an app that hides its tree and shows the [picture]. Throws [BadInput], which completes "… which". */
internal fun emptyDumpFor(picture: ByteString): String {
    val format = pictureFormatOf(picture, name = "")?.takeIf { it == PictureFormat.Png || it == PictureFormat.Jpeg }
        ?: throw BadInput("is not a PNG or JPEG picture")
    lateinit var size: PictureSize
    try {
        simPictures.decode(picture.toByteArray(), format) { found ->
            size = found
            if (maxOf(size.width, size.height) <= LONGEST_SIDE) return@decode PictureSize(1, 1)
            throw BadInput("has $size pixels, and the limit for a screen is $LONGEST_SIDE a side")
        }.close()
    } catch (_: NotDecoded) {
        throw BadInput("is damaged")
    }
    return """<hierarchy><node bounds="[0,0][${size.width},${size.height}]"/></hierarchy>"""
}
