package dev.handset.tools.files.document

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Rect
import com.tom_roush.pdfbox.pdmodel.PDDocument
import com.tom_roush.pdfbox.pdmodel.graphics.image.PDImage
import com.tom_roush.pdfbox.pdmodel.graphics.image.PDImageXObject
import com.tom_roush.pdfbox.rendering.PDFRenderer
import com.tom_roush.pdfbox.rendering.PageDrawer
import com.tom_roush.pdfbox.rendering.PageDrawerParameters

/** This port draws no stencil, and takes a grey picture's shades for its opacity too. Scanners write both. */
internal fun rendererOf(document: PDDocument): PDFRenderer = object : PDFRenderer(document) {
    override fun createPageDrawer(parameters: PageDrawerParameters): PageDrawer = object : PageDrawer(parameters) {
        override fun drawImage(image: PDImage) = super.drawImage(if (image.isPlainGrey) OpaqueGrey(image) else image)
    }
}

private val PDImage.isPlainGrey: Boolean
    get() {
        val hasMask = this is PDImageXObject && listOf("Mask", "SMask").any { cosObject.containsKey(it) }
        return isStencil || (!hasMask && suffix != "jpg" && colorSpace.numberOfComponents == 1)
    }

private class OpaqueGrey(private val grey: PDImage) : PDImage by grey {
    override fun isStencil() = false

    override fun getImage(): Bitmap = grey.image.overBlack()

    override fun getImage(region: Rect?, subsampling: Int): Bitmap = grey.getImage(region, subsampling).overBlack()

    private fun Bitmap.overBlack() = Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888).also { opaque ->
        // Otherwise the canvas scales by the two densities.
        opaque.density = density
        opaque.eraseColor(Color.BLACK)
        Canvas(opaque).drawBitmap(this, 0f, 0f, null)
    }
}
