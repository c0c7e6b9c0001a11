package dev.handset.sim.files

import dev.handset.capability.Content
import dev.handset.contracts.SCANNED_PAGE
import dev.handset.contracts.ScriptedOcr
import dev.handset.contracts.drawn
import dev.handset.contracts.ocrLines
import dev.handset.contracts.pdfOf
import dev.handset.contracts.shadeAt
import dev.handset.device.OcrFailure
import dev.handset.sim.SimPhone
import dev.handset.tools.files.fileTools
import dev.handset.words.verbatim
import java.awt.image.BufferedImage
import java.io.ByteArrayOutputStream
import javax.imageio.ImageIO
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

class FileOcrTest : FilesTest() {
    private val ocr = ScriptedOcr { ocrLines("Shade ${it.shadeAt(10, 10)}") }

    override fun toolsOf(phone: SimPhone) = fileTools(phone.storage, phone.clock, phone.pictures, phone.downloads, ocr)

    /** Transparent, but for one black pixel. */
    private val png = ByteArrayOutputStream().also { file ->
        ImageIO.write(
            BufferedImage(20, 20, BufferedImage.TYPE_INT_ARGB).apply {
                setRGB(0, 0, 255 shl 24)
            },
            "png",
            file,
        )
    }.toByteArray()

    private fun read(offset: Int) = text("file_read", """{"path": "/sdcard/a.pdf", "offset": $offset}""")

    @Test
    fun aPictureComesWithItsTextInRows() {
        assertEquals("Shade 255", contentOf("a.png", png))
        ocr.answer = { ocrLines("Total", "128.00~").map { it.copy(row = 0) } }
        val result = call("file_read", at("/sdcard/a.png"))
        assertEquals("Total | 128.00 [?]", result.plain)
        assertEquals(1, result.content.count { it is Content.Image })
    }

    @Test
    fun scannedPagesAreReadAmongTheOthersAlsoUnderAStamp() {
        val pdf = pdfOf(drawn(72, 700, "Typed"), SCANNED_PAGE, SCANNED_PAGE + drawn(72, 20, "Scanned with Lens"), "")
        val pages = contentOf("a.pdf", pdf).split("## Page ").drop(1).map { it.trim() }
        assertEquals(listOf("1\n\nTyped", "2\n\n[Read by OCR]\nShade 0"), pages.take(2))
        assertContains(pages[2], Regex("""Scanned with Lens[\s\S]*\[Read by OCR]\nShade 0"""))
        assertContains(pages[3], "[No text")
        assertEquals(2, ocr.pictures.size)
    }

    @Test
    fun aLongScanIsReadAFewPagesACallAndEachPageOnce() {
        put("/sdcard/a.pdf", pdfOf(*Array(4) { SCANNED_PAGE }))
        val first = read(offset = 0)
        assertFalse("## Page 4" in first)
        val offset = Regex("call again with offset ([0-9]+)").find(first)!!.groupValues[1].toInt()
        val second = read(offset)
        assertEquals("## Page 4\n\n[Read by OCR]\nShade 0", second.substringAfter('\n'))
        assertFalse("call again" in second)
        assertEquals(4, ocr.pictures.size)
    }

    @Test
    fun missingOrFailingModelsAreNamedAndTheRestStillComes() {
        put("/sdcard/a.png", png)
        put("/sdcard/a.pdf", pdfOf(drawn(72, 700, "Typed"), SCANNED_PAGE))
        ocr.answer = { throw OcrFailure(verbatim("The OCR models are damaged.")) }
        for ((isInstalled, why) in listOf(true to "OCR failed: The OCR models", false to "OCR is not installed")) {
            ocr.isInstalled = isInstalled
            assertContains(text("file_read", at("/sdcard/a.png")), why)
            assertContains(read(offset = 0), Regex("""$why[\s\S]*Typed"""))
        }
        unreadable("probably scanned. OCR is not installed", "scan.pdf", pdfOf(SCANNED_PAGE))
    }
}
