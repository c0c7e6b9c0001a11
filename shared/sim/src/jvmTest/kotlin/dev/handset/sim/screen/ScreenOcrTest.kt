package dev.handset.sim.screen

import dev.handset.capability.Content
import dev.handset.capability.ErrorCode
import dev.handset.contracts.ScriptedOcr
import dev.handset.contracts.ocrLines
import dev.handset.contracts.shadeAt
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.OcrFailure
import dev.handset.device.PictureSize
import dev.handset.device.Point
import dev.handset.sim.SimPhone
import dev.handset.sim.touchAsUser
import dev.handset.tools.deviceTools
import dev.handset.words.verbatim
import java.awt.image.BufferedImage
import javax.imageio.ImageIO
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

class ScreenOcrTest : ScreenTest() {
    private val ocr = ScriptedOcr()

    override fun toolsOf(phone: SimPhone) = deviceTools(phone, scope, ocr = ocr)

    /** Small, since each look draws and decodes a screenshot. */
    private fun showSmall(nodes: String, texts: Array<out String>): String {
        ocr.answer = { ocrLines(*texts) }
        val root = """<node package="com.example.dump" bounds="[0,0][320,680]">$nodes</node>"""
        given(base, ui = dumpUi("<hierarchy>$root</hierarchy>"))
        return text("screen_read")
    }

    /** Its only node has no label, and a tap on it changes the pixels. */
    private fun showBlank(vararg texts: String) = showSmall(
        """<node class="android.widget.Switch" clickable="true" checkable="true" bounds="[0,620][140,680]"/>""",
        texts,
    )

    private fun showWebView(vararg texts: String) = showSmall(
        """<node class="android.widget.TextView" text="Tickets" bounds="[0,0][320,100]"/>
        <node class="android.webkit.WebView" clickable="true" bounds="[0,100][320,600]"/>
        <node class="android.widget.EditText" password="true" text="hunter2" bounds="[0,540][320,600]"/>
        <node class="android.widget.Button" clickable="true" text="Close" bounds="[0,600][320,680]"/>""",
        texts,
    )

    private val cards get() = caller.asked.map { it.summary.english }

    @Test
    fun anEmptyTreeIsListedFromItsPictureWhichStillComes() {
        assertContains(showBlank("Chats", "Sam Lee"), "ocr \"Chats\" @200,54\n")
        assertTrue(call("screen_read").content.any { it is Content.Image })
        assertContains(tap("Sam Lee"), "Tapped \"Sam Lee\" at 200,84")
        assertEquals(emptyList(), cards)
    }

    @Test
    fun aRootOfNoSizeIsTheWholeDisplay() {
        ocr.answer = { ocrLines("Chats") }
        val picture = folder.resolve("chats.png")
        ImageIO.write(BufferedImage(2, 4, BufferedImage.TYPE_INT_RGB).apply { setRGB(0, 0, -1) }, "png", picture)
        val hidden = dumpUi("""<hierarchy><node package="com.example.chat" bounds="[0,0][0,0]"/></hierarchy>""")
        given(base, ui = hidden.copy(picture = "$picture"))
        assertContains(tap("Chats"), "Tapped \"Chats\" at 200,54")
        assertEquals(PictureSize(1080, 2400), ocr.pictures.single().size)
        assertEquals(emptyList(), cards)
    }

    @Test
    fun onlyWhatTheTreeLeavesUnexplainedIsRead() {
        val lines = showWebView("Two adults", "Next").lines()
        assertContains(lines.first(), "Lines marked ocr")
        val labels = lines.drop(1).mapNotNull { Regex("\"(.*?)\"").find(it)?.groupValues?.get(1) }
        assertEquals(listOf("Tickets", "Two adults", "Next", "Close"), labels)
        assertContains(lines.joinToString("\n"), "ocr \"Next\" @200,184")
        val picture = ocr.pictures.single()
        assertEquals(PictureSize(320, 500), picture.size)
        assertTrue((0..<320).all { x -> (440..<500).all { picture.shadeAt(x, it) == 255 } }, "The field shows.")
    }

    @Test
    fun anOrdinaryScreenTakesNoPictureAndTheSamePixelsAreReadOnce() {
        show("{button: One}")
        assertEquals(0, ocr.pictures.size)
        val id = showWebView("Two adults").idOf("Two adults")
        assertContains(text("screen_tap", """{"id": $id}"""), "Nothing changed.")
        assertEquals(1, ocr.pictures.size)
    }

    @Test
    fun aReadPayAsksAsALabelledOneDoes() {
        show("{text: \"Total: €24.00\"}", "{button: Pay}")
        tap("Pay")
        val labelled = caller.asked.single()
        for (args in listOf("""{"text": "Pay"}""", """{"x": 110, "y": 80}""")) {
            showBlank("Total: €24.00", "Pay")
            text("screen_tap", args)
            assertEquals(labelled.why, caller.asked.single().why)
            assertContains(cards.single(), "\"Pay\" in com.example.dump, on a screen that shows")
            assertContains(cards.single(), "Total: €24.00")
        }
        showWebView("合计 ¥128.00", "立即支付")
        tap("立即支付")
        assertContains(cards.single(), "¥128.00")
    }

    @Test
    fun aReadDialogAsksForItsYesAndNotForItsNo() {
        showBlank("Delete this chat?", "Cancel", "OK")
        tap("Cancel")
        assertEquals(emptyList(), cards)
        tap("OK")
        assertContains(cards.single(), "Delete this chat?")
    }

    @Test
    fun whatWasNotSurelyReadStillAsks() {
        val touches = listOf(
            "screen_tap" to """{"text": "Pav"}""",
            "screen_tap" to """{"text": "面"}""",
            "screen_tap" to """{"text": "OK"}""",
            "screen_tap" to """{"x": 30, "y": 54}""",
            "screen_swipe" to """{"x1": 110, "y1": 54, "x2": 290, "y2": 54}""",
        )
        showBlank("Chats", "Pav~", "面", "OK")
        for ((tool, args) in touches) {
            caller.asked.clear()
            text(tool, args)
            assertContains(caller.asked.single().why.english, "cannot read what is there", message = args)
        }
    }

    @Test
    fun aWordBesideTypedTextMaySendIt() {
        val page = """<node class="android.webkit.WebView" clickable="true" bounds="[0,0][320,500]"/>
            <node class="android.widget.EditText" hint="Note" bounds="[0,600][320,680]"/>"""
        showSmall(page, arrayOf("See you", "at six", "Whoosh"))
        tap("Whoosh")
        assertEquals(emptyList(), cards)
        listOf("See you at six", "").forEach { type("Note", it) }
        tap("Whoosh")
        assertContains(caller.asked.single().why.english, "sends what was typed")
    }

    @Test
    fun aScrollMayStartOnAnyWordAndStopsWhereTheTextStays() {
        showBlank(*Array(18) { "Delete" })
        assertContains(text("screen_scroll", """{"until": "Mia"}"""), "It goes no further.")
        assertEquals(emptyList(), cards)
    }

    @Test
    fun aLineThatHasGoneIsNotTapped() {
        val id = showBlank("Chats", "Contacts", "Open").idOf("Open")
        ocr.answer = { ocrLines("Chats", "Contacts", "Pay") }
        phone.touchAsUser(MAIN_DISPLAY, Point(70, 650), Point(70, 650))
        assertContains(failure(ErrorCode.Failed, "screen_tap", """{"id": $id}"""), "is no longer there")
    }

    @Test
    fun missingOrFailingModelsAreNamedAndTheScreenStillComes() {
        ocr.isInstalled = false
        assertContains(showBlank("Chats"), "It exposes no text. OCR is not installed: the user can add it in Settings")
        assertContains(showWebView("Chats"), "screen_capture shows it.")
        assertFalse("OCR" in show("{button: One}"))
        ocr.isInstalled = true
        showBlank()
        ocr.answer = { throw OcrFailure(verbatim("The OCR models are damaged.")) }
        phone.touchAsUser(MAIN_DISPLAY, Point(70, 650), Point(70, 650))
        assertContains(text("screen_read"), "OCR failed: The OCR models are damaged.")
    }
}
