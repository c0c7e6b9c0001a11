package dev.handset.android.device

import android.app.Notification
import android.app.PendingIntent
import android.app.RemoteInput
import android.content.ClipboardManager
import android.content.Intent
import android.content.IntentFilter
import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.graphics.PathMeasure
import android.media.AudioManager
import android.net.wifi.WifiManager
import android.os.Build
import android.os.Environment
import android.os.Process
import android.provider.AlarmClock
import android.provider.CalendarContract
import android.provider.Settings
import android.service.notification.StatusBarNotification
import android.telephony.TelephonyManager
import android.view.KeyEvent
import dev.handset.android.app.TestApplication
import dev.handset.android.app.faults
import dev.handset.android.device.bench.AndroidBench
import dev.handset.android.device.bench.AppLibrariesRunner
import dev.handset.android.device.bench.FORM_APP
import dev.handset.android.device.bench.ShadowPage
import dev.handset.android.device.bench.ShadowRadio
import dev.handset.android.device.bench.ToolCaller
import dev.handset.android.device.bench.install
import dev.handset.android.device.bench.request
import dev.handset.capability.Content
import dev.handset.capability.Hub
import dev.handset.contracts.PdfExtras
import dev.handset.contracts.SCANNED_PAGE
import dev.handset.contracts.ScriptedOcr
import dev.handset.contracts.docxOf
import dev.handset.contracts.drawn
import dev.handset.contracts.drawnInChinese
import dev.handset.contracts.ocrLines
import dev.handset.contracts.pdfOf
import dev.handset.contracts.relations
import dev.handset.contracts.shadeAt
import dev.handset.contracts.xlsxOf
import dev.handset.contracts.xml
import dev.handset.contracts.zipOf
import dev.handset.tools.deviceTools
import kotlinx.coroutines.cancel
import kotlinx.coroutines.runBlocking
import kotlinx.serialization.json.JsonPrimitive
import mockwebserver3.MockWebServer
import okio.ByteString.Companion.decodeBase64
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import java.io.File
import java.net.InetAddress
import java.util.logging.Level
import java.util.zip.GZIPInputStream
import java.util.zip.ZipFile
import kotlin.test.AfterTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

/** Calls each tool in the app's own hub, so that the app's start, its assets and Android's libraries all take part. */
@RunWith(AppLibrariesRunner::class)
@Config(application = TestApplication::class, shadows = [ShadowPage::class])
class EveryToolTest {
    @get:Rule
    val bench = AndroidBench()

    private val app = bench.app as TestApplication
    private val handset by lazy { runBlocking { app.handset.await() } }
    private val hub get() = handset.core.hub
    private val tools by lazy { ToolCaller(hub, bench) }
    private val problems = mutableListOf<String>()
    private val sdcard get() = Environment.getExternalStorageDirectory()

    @AfterTest
    fun stopTheApp() {
        runBlocking { handset.core.stop() }
        app.scope.cancel()
    }

    /** One test, since it must know all that was called. A part that fails does not keep the others from running. */
    @Test
    fun eachToolIsCalledAndNoneFaults() {
        val parts = listOf(
            ::documents, ::pdfs, ::scans, ::files, ::archives, ::apps, ::screen, ::system, ::radios, ::notifications,
            ::comms, ::mediaAndClipboard, ::browser, ::rules, ::receipts,
        )
        for (part in parts) runCatching(part).onFailure { problems += it.stackTraceToString().take(2500) }
        assertTrue(problems.isEmpty(), problems.joinToString("\n\n") + app.faults.caught)
        assertEquals(emptySet(), hub.descriptors.map { it.name }.toSet() - tools.called, "These were never called.")
        assertEquals("", app.faults.caught)

        // That the log is empty means something only if a tool's Error would be in it.
        ShadowPage.onLoad = { throw NoClassDefFoundError("Chromium") }
        assertFalse(tools.call("browser_open", """{"url": "https://shop.example/"}""").ok)
        assertContains(app.faults.caught, "java.lang.NoClassDefFoundError: Chromium")
    }

    /** The call succeeds, and its text has each of [expected]. */
    private fun says(tool: String, args: String, vararg expected: String): String {
        val result = tools.call(tool, args)
        val text = result.content.filterIsInstance<Content.Text>().joinToString("\n") { it.text }
        if (!result.ok || expected.any { it !in text }) problems += "$tool should say ${expected.toList()}: $result"
        return text
    }

    private fun failure(tool: String, args: String) = assertNotNull(tools.call(tool, args).error, tool).message

    private fun at(name: String) = """{"path": "/sdcard/$name"}"""

    private fun reads(name: String, bytes: ByteArray, vararg expected: String) {
        sdcard.resolve(name).writeBytes(bytes)
        says("file_read", at(name), *expected)
    }

    private fun sizeOfPicture(tool: String, args: String = "{}"): Pair<Int, Int> {
        val result = tools.call(tool, args)
        val image = assertNotNull(result.content.filterIsInstance<Content.Image>().firstOrNull(), "$tool: $result")
        val bytes = assertNotNull(image.data.decodeBase64()).toByteArray()
        return BitmapFactory.decodeByteArray(bytes, 0, bytes.size).run { width to height }
    }

    private fun documents() {
        reads("a.docx", docxOf("<p><r><t>Green 茶</t></r></p>"), "Green 茶")
        val row = """<row><c t="s"><v>0</v></c><c s="1"><v>46398</v></c></row>"""
        val styles = """<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>"""
        val book = xlsxOf("Bills" to row, strings = "<si><t>Rent</t></si>", styles = styles)
        reads("a.xlsx", book, "## Sheet: Bills", "| 1 | Rent | 2027-01-11 |")
        val slide = "<cSld><spTree><sp><txBody><p><r><t>Results</t></r></p></txBody></sp></spTree></cSld>"
        val slides = zipOf(
            "ppt/presentation.xml" to xml("presentation", """<sldIdLst><sldId r:id="a"/></sldIdLst>"""),
            relations("ppt/presentation.xml", "a slide slides/1.xml"),
            "ppt/slides/1.xml" to xml("sld", slide),
        )
        reads("a.pptx", slides, "## Slide 1\n\nResults")
        sdcard.resolve("a.png").outputStream().use {
            Bitmap.createBitmap(30, 20, Bitmap.Config.ARGB_8888).compress(Bitmap.CompressFormat.PNG, 100, it)
        }
        assertEquals(30 to 20, sizeOfPicture("file_read", at("a.png")))
    }

    /** The app has no models here, so the page goes to a stand-in that tells its shades. */
    private fun scans() {
        val ocr = ScriptedOcr { page -> ocrLines("${page.shadeAt(800, 200)} over ${page.shadeAt(800, 2000)}") }
        val withOcr = with(handset.core.device) { Hub(deviceTools(this, app.scope, ocr = ocr), access, shizuku, clock) }
        fun scan(kind: String, rows: String) = "q 612 0 0 792 0 0 cm BI /W 8 /H 4 $kind /F /AHx ID $rows> EI Q\n"
        val colour = scan("/BPC 8 /CS /RGB", "00".repeat(48) + "ff".repeat(48))
        for (page in listOf(SCANNED_PAGE, colour, scan("/BPC 1 /CS /G", "0000ffff"), scan("/IM true", "0000ffff"))) {
            sdcard.resolve("scanned.pdf").writeBytes(pdfOf(page))
            val read = ToolCaller(withOcr, bench).text("file_read", at("scanned.pdf"))
            if ("0 over 255" !in read) problems += "$page: $read"
        }
        sdcard.resolve("scanned.pdf").delete()
    }

    private fun pdfs() {
        val drawing = "0 0 1 rg 50 50 200 100 re f q 80 0 0 80 300 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"
        val pages = pdfOf(
            drawing + drawn(72, 700, "Invoice 42"),
            drawnInChinese(72, 700, "发票金额"),
            drawn(72, 700, "dcba", font = "F2"),
        )
        reads("a.pdf", pages, "PDF, 3 pages", "Invoice 42", "发票金额", "שלום")
        says("file_search", """{"text": "invoice 42"}""", "a.pdf")
        val field = "<< /Subtype /Widget /Rect [106 696 300 712] /FT /Tx /V (Ada) /AP << /N 7 0 R >> >>"
        val shown = drawn(2, 4, "ADA")
        val appearance = "<< /BBox [0 0 194 16] /Length ${shown.length} >>\nstream\n$shown\nendstream"
        val signs =
            PdfExtras(field, fonts = "/F4 << /Subtype /Type1 /BaseFont /Symbol >>", objects = listOf(appearance))
        val form = pdfOf(drawn(72, 700, "Name:") + drawn(72, 600, "m", font = "F4") + "9 9 m 99 99 l S", extras = signs)
        reads("form.pdf", form, "Name: ADA [stored value: Ada]", "µ", "[left out: drawing]")
        sdcard.resolve("scan.pdf").writeBytes(pdfOf(drawing))
        assertContains(failure("file_read", at("scan.pdf")), "it has no text")
        sdcard.resolve("cut.pdf").writeBytes(pages.copyOf(60))
        assertContains(failure("file_read", at("cut.pdf")), "it is a damaged PDF")
    }

    private fun files() {
        val moved = sdcard.resolve("Notes/茶.txt")
        says("file_mkdir", at("Notes"), "Made the folder")
        says("file_write", """{"path": "/sdcard/tea.txt", "content": "Sencha"}""", "tea.txt")
        says("file_move", """{"from": "/sdcard/tea.txt", "to": "/sdcard/Notes/茶.txt"}""", "Moved")
        says("file_list", at("Notes"), "茶.txt")
        says("file_stat", at("Notes/茶.txt"), "6 bytes")
        says("file_delete", at("Notes/茶.txt"), "trash")
        assertFalse(moved.exists())
        says("file_restore", at("Notes/茶.txt"), "Restored")
        assertEquals("Sencha", moved.readText())
        sdcard.resolve("DCIM/Camera").apply { mkdirs() }.resolve("IMG_1.jpg").writeText("a")
        says("photo_list", "{}", "/sdcard/DCIM/Camera/IMG_1.jpg")
        // A test has no public host, so AndroidDownloadsTest runs the port by itself.
        MockWebServer().use { own ->
            own.start(InetAddress.getByName("127.0.0.1"), 0)
            assertContains(
                failure("file_download", """{"url": "http://127.0.0.1:${own.port}/"}"""),
                "not on the public",
            )
            assertEquals(0, own.requestCount)
        }
    }

    private fun archives() {
        sdcard.resolve("trip.zip").writeBytes(zipOf("days/一.txt" to "Kyoto"))
        says("archive_extract", at("trip.zip"), "Extracted")
        assertEquals("Kyoto", sdcard.resolve("trip/days/一.txt").readText())
        for (name in listOf("again.zip", "again.tar.gz")) {
            says("archive_create", """{"paths": ["/sdcard/trip/days"], "to": "/sdcard/$name"}""", name)
        }
        ZipFile(sdcard.resolve("again.zip")).use { assertEquals(5, it.getEntry("days/一.txt").size) }
        GZIPInputStream(sdcard.resolve("again.tar.gz").inputStream()).use {
            assertContains(it.reader().readText(), "Kyoto")
        }
        says("archive_extract", """{"path": "/sdcard/again.tar.gz", "to": "/sdcard/untarred"}""", "Extracted")
        assertEquals("Kyoto", sdcard.resolve("untarred/days/一.txt").readText())
    }

    private fun lastStarted(): Intent {
        bench.settle()
        return bench.started.last()
    }

    private fun apps() {
        val form = """{"app": "$FORM_APP"}"""
        says("app_list", "{}", FORM_APP)
        says("app_info", form, FORM_APP, "Permissions: none.")
        says("app_note", """{"app": "$FORM_APP", "text": "The lamp is the third row."}""", "Kept as note")
        says("app_guide", form, "The lamp is the third row.")
        says("memory_save", """{"text": "I am vegetarian"}""", "Every conversation")
        says("memory_save", """{"text": "我住在幸福路12号"}""", "It is private")
        says("memory_search", """{"query": "地址"}""", "幸福路")
        says("memory_forget", """{"text": "The user is vegetarian."}""", "Forgot #1")
        says("conversation_search", """{"query": "lamp"}""", "Nothing was found")
        says("app_launch", """{"app": "$FORM_APP", "screen": "main"}""", "is open on the main display", "\"Lamp\"")
        says("app_open_link", """{"url": "contract:a"}""", "is open")
        assertEquals("contract:a", lastStarted().dataString)
        val intent = """{"action": "android.intent.action.VIEW", "data": "contract:b", "extras": {"row": 7}}"""
        says("app_send_intent", intent, "is open")
        assertEquals(7, lastStarted().getIntExtra("row", 0))
        app.install(FORM_APP, IntentFilter(Intent.ACTION_VIEW).apply { addDataScheme("geo") })
        says("navigate", """{"to": "A & B"}""", "only asked to show the place")
        assertEquals("geo:0,0?q=A%20%26%20B", lastStarted().dataString)
        app.install(FORM_APP, IntentFilter(Intent.ACTION_SENDTO).apply { addDataScheme("mailto") })
        says("email_draft", """{"to": "sam@example.com", "subject": "茶"}""", "Nothing has been sent")
        assertEquals("mailto:sam@example.com?subject=%E8%8C%B6", lastStarted().dataString)
        app.install(FORM_APP, IntentFilter(Intent.ACTION_SEND, "*/*"))
        says("share_to_app", """{"app": "$FORM_APP", "text": "Late"}""", "is open")
        assertEquals("Late", lastStarted().getStringExtra(Intent.EXTRA_TEXT))
    }

    private fun screen() {
        val page = says("screen_read", "{}", """switch off "Lamp"""")
        fun idOf(label: String) = page.lines().single { "\"$label\"" in it }.trim().substringBefore(' ')
        says("screen_tap", """{"text": "Lamp"}""", """switch on "Lamp"""")
        says("screen_type", """{"id": ${idOf("Name")}, "text": "感冒灵"}""", "感冒灵", "read back")
        says("screen_set_wheel", """{"id": ${idOf("Level")}, "value": "40"}""", "The slider is at \"40")
        says("screen_wait", """{"text": "Row 2"}""", "\"Row 2\"")
        says("screen_scroll", """{"until": "Row 20"}""", "\"Row 20\" is there.")
        says("screen_collect", """{"here": true, "limit": 1}""", "Collected 1 row.", "the limit was")
        // The bench takes a gesture, but moves nothing for it.
        says("screen_swipe", """{"x1": 200, "y1": 600, "x2": 200, "y2": 300}""", "Swiped from 200,600 to 200,300")
        val stroke = shadowOf(bench.stage.service).gesturesDispatched.last().description().getStroke(0)
        assertEquals(300f, PathMeasure(stroke.path, false).length)
        if (Build.VERSION.SDK_INT >= 30) {
            assertEquals(400 to 800, sizeOfPicture("screen_capture"))
        } else {
            assertContains(failure("screen_capture", "{}"), "Android 10 lets Handset take no screenshots.")
        }
        says("hand_to_user", """{"reason": "Log in"}""", "The user finished the task themselves.")
        says("screen_key", """{"key": "home"}""", "Pressed home (via accessibility)", "com.example.launcher")
    }

    private fun system() {
        says("volume_set", """{"stream": "media", "percent": 0}""", "The media volume is at 0%")
        says("sound_mode", """{"mode": "vibrate"}""", "The ringer is set to vibrate.")
        says("dnd_set", """{"on": true}""", "Do Not Disturb is on")
        says("brightness_set", """{"percent": 100}""", "The brightness is 100%")
        says("flashlight", """{"on": true}""", "is on")
        says("setting_put", """{"namespace": "secure", "key": "tea", "value": "green"}""", "via Shizuku")
        assertEquals("green", Settings.Secure.getString(app.contentResolver, "tea"))
        says("setting_get", """{"namespace": "secure", "key": "tea"}""", "is \"green\"")
        says("alarm_set", """{"time": "06:45"}""", "The alarm is set for", "06:45")
        says("alarm_show", "{}", "06:45")
        assertEquals(AlarmClock.ACTION_SHOW_ALARMS, lastStarted().action)
        says("alarm_dismiss", "{}", "will not ring", "Next alarm: none")
        says("timer_set", """{"seconds": 600}""", "10 min")
        assertEquals(AlarmClock.ACTION_SET_TIMER, lastStarted().action)
        bench.moveTo(52.5, 13.4)
        says("location_get", "{}", "Latitude 52.5", "longitude 13.4")
        says("device_status", "{}", "Sound: vibrate, Do Not Disturb on", "Flashlight: on", "Shizuku: ready")
    }

    private fun radios() {
        @Suppress("DEPRECATION")
        app.service<WifiManager>().isWifiEnabled = false
        shadowOf(app.service<TelephonyManager>()).setDataEnabled(false)
        says("wifi_toggle", """{"on": true}""", "Wi-Fi is on (via Shizuku).")
        says("bluetooth_toggle", """{"on": true}""", "Bluetooth is on (via Shizuku).")
        says("mobile_data_toggle", """{"on": true}""", "Mobile data is on (via Shizuku).")
    }

    @Suppress("DEPRECATION")
    private fun notifications() {
        val answer = PendingIntent.getBroadcast(
            app,
            0,
            Intent("Reply").setPackage(FORM_APP),
            PendingIntent.FLAG_MUTABLE,
        )
        val reply = Notification.Action.Builder(null, "Reply", answer).addRemoteInput(RemoteInput.Builder("a").build())
        val chat = app.packageManager.getLaunchIntentForPackage(FORM_APP)?.putExtra("chat", "Sam")
        val content = Notification.Builder(app, "chats").setSmallIcon(android.R.drawable.star_on)
            .setContentTitle("Sam").setContentText("Lunch?").addAction(reply.build())
            .addAction(Notification.Action.Builder(null, "Mute", answer).build())
            .setContentIntent(PendingIntent.getActivity(app, 0, chat, PendingIntent.FLAG_IMMUTABLE)).build()
        shadowOf(bench.listener).addActiveNotification(
            StatusBarNotification(FORM_APP, FORM_APP, 1, null, 0, 0, 0, content, Process.myUserHandle(), 1_000),
        )
        val line = says("notification_list", "{}", "Sam", "Lunch?").lines().first { "Sam" in it }
        val id = assertNotNull(Regex("n[0-9a-z]{6}").find(line)).value
        says("notification_reply", """{"id": "$id", "text": "Yes"}""", "Replied to")
        val replied = shadowOf(app).broadcastIntents.single { it.action == "Reply" }
        assertEquals("Yes", RemoteInput.getResultsFromIntent(replied).getCharSequence("a").toString())
        says("notification_press", """{"id": "$id", "button": "Mute"}""", "Pressed")
        assertEquals(2, shadowOf(app).broadcastIntents.count { it.action == "Reply" })
        says("notification_open", """{"id": "$id"}""", "Opened")
        assertEquals("Sam", lastStarted().getStringExtra("chat"))
        says("notification_dismiss", """{"id": "$id"}""", "Dismissed")
        assertEquals(0, bench.listener.activeNotifications.size)
        says("notify", """{"text": "Tea is ready"}""", "is posted")
        says("reminder_set", """{"text": "Bins", "at": "2099-03-04T15:00"}""", "rem1 is set")
        says("reminder_list", "{}", "2099-03-04 15:00", "Bins")
        says("reminder_cancel", """{"id": "rem1"}""", "is cancelled")
    }

    private fun comms() {
        bench.addContact("Sam Reed", "+15550100")
        bench.receiveSms("+15550100", "Where are you?")
        bench.missCall("+15550100")
        says("contacts_search", """{"query": "reed"}""", "Sam Reed", "+15550100")
        says("sms_read", "{}", "Sam Reed", "Where are you?")
        says("call_log_read", "{}", "Sam Reed", "missed")
        says("sms_send", """{"to": "+15550100", "text": "Late"}""", "Sent to +15550100")
        assertEquals(listOf("Late"), ShadowRadio.partsSent)
        val event = """{"title": "Dentist", "start": "2099-03-04T15:00"}"""
        says("calendar_add", event, "Added", "Dentist")
        says("calendar_read", """{"from": "2099-03-04"}""", "Dentist", "15:00")
        says("calendar_update", """{"id": "e1", "start": "16:00", "repeat": "weekly"}""", "16:00", "repeats weekly")
        says("calendar_delete", """{"id": "e1@2099-03-11"}""", "this occurrence only", "e1@2099-03-18")
        says("contact_save", """{"name": "Sam Reed", "email": "sam@example.com"}""", "+15550100, sam@example.com")
        says("call_place", """{"to": "Sam"}""", "Calling", "+15550100")
        says("calendar_new_event", event, "The form is on the screen.")
        assertEquals("Dentist", lastStarted().getStringExtra(CalendarContract.Events.TITLE))
    }

    private fun mediaAndClipboard() {
        val audio = shadowOf(app.service<AudioManager>())
        audio.setIsMusicActive(true)
        says("media_control", """{"action": "next"}""", "Pressed the media key.")
        assertEquals(KeyEvent.KEYCODE_MEDIA_NEXT, audio.dispatchedMediaKeyEvents.last().keyCode)
        tools.text("clipboard_set", """{"text": "Gate 茶"}""")
        assertEquals("Gate 茶", app.service<ClipboardManager>().primaryClip?.getItemAt(0)?.text.toString())
        says("clipboard_get", "{}", "Gate 茶")
    }

    /** Robolectric's WebView loads nothing. A stand-in answers for the page, and the scripts sent to it are checked. */
    private fun browser() {
        val scripts = mutableListOf<String>()
        val home = File(System.getProperty("handset.root"), "androidApp/tests/snapshot.json").readText()
            .replace("\"checkbox\"", "\"search\"")
            .replace(""""height":0,"pageHeight":0""", """"height":800,"pageHeight":4000""")
        var page = home
        ShadowPage.onLoad = { url ->
            webViewClient.shouldInterceptRequest(real, request(url))
            webViewClient.onPageStarted(real, url, null)
        }
        ShadowPage.onScript = { script ->
            val call = script.substringAfterLast("return handset(").also { scripts += it }
            when {
                "\"setValue\"" in call -> page = page.replace(""""value":"on"""", """"value":"oolong"""")
                "\"click\"" in call -> page = home.replace("Tea & 茶", "Second page").replace(":1,\"url", ":2,\"url")
                "\"back\"" in call -> page = home
            }
            if ("\"click\"" in call || "\"back\"" in call) webViewClient.onPageStarted(real, null, null)
            JsonPrimitive(page).toString()
        }
        fun wasSent(action: String, argument: String = "") =
            assertTrue(scripts.any { "\"$action\"" in it && argument in it }, "$action is not in $scripts")
        says("browser_open", """{"url": "https://shop.example/"}""", "Tea & 茶", "[1 link \"Next\"]")
        says("browser_read", """{"urls": true}""", "https://shop.example/next")
        assertEquals(400 to 800, sizeOfPicture("browser_screenshot"))
        says("browser_type", """{"id": 2, "text": "oolong"}""", "oolong")
        wasSent("setValue", """"handle":4,"value":"oolong"""")
        tools.text("browser_scroll", """{"direction": "bottom"}""")
        wasSent("scrollTo", "\"top\":4000")
        says("browser_click", """{"id": 1}""", "Second page")
        wasSent("click", "\"handle\":3")
        says("browser_back", "{}", "Tea & 茶")
    }

    private fun receipts() {
        says("activity_list", "{}", "sound_mode")
        tools.startErrand()
        says("file_write", """{"path": "/sdcard/Draft/a.txt", "content": "a"}""", "Wrote")
        says("undo", "{}", "Took back 2 of 2")
        assertFalse(sdcard.resolve("Draft").exists())
    }

    private fun rules() {
        val steps = """{"steps": [{"tool": "flashlight", "args": {"on": false}}]}"""
        says("rule_create", """{"name": "Dark", "trigger": {"type": "headset"}, "action": $steps}""", "Saved")
        says("rule_update", """{"rule": "Dark", "name": "Darker"}""", "Darker")
        says("rule_list", "{}", "Darker")
        says("rule_delete", """{"rule": "Darker"}""", "Deleted")
        assertEquals(emptyList(), handset.core.rules.rules.value)
    }
}
