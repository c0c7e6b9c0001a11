package dev.handset.sim.screen

import dev.handset.capability.ErrorCode
import dev.handset.schema.BadInput
import dev.handset.schema.textAt
import dev.handset.sim.FileContent
import dev.handset.sim.appOf
import kotlinx.coroutines.launch
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertTrue
import kotlin.time.Instant

class AppsTest : ScreenTest() {
    @Test
    fun appsAreListedDescribedAndFoundByName() {
        given(base)
        assertContains(text("app_list", """{"query": "clock"}"""), "\"Clock\" (com.android.deskclock)")
        assertFalse("System UI" in text("app_list"))
        assertContains(text("app_list", """{"all": true}"""), "System UI")
        assertContains(text("app_info", """{"app": "shop"}"""), "version \"4.2\", installed by the user")
        assertContains(failure(ErrorCode.Failed, "app_launch", """{"app": "Setings"}"""), "Did you mean \"Settings\"?")
        assertContains(failure(ErrorCode.Failed, "app_info", """{"app": "c"}"""), "Give the package.")
    }

    @Test
    fun appsOpenOnTheBackgroundDisplayWhileShizukuRuns() {
        assertContains(launch("Settings", base.copy(shizuku = true)), "on the background display (via Shizuku)")
        assertContains(tap("Display"), "Brightness")
        assertContains(text("screen_read", """{"screen": "main"}"""), "\"Launcher\"")
        text("screen_read", """{"screen": "agent"}""")
        phone.change { copy(shizuku = false) }
        assertContains(failure(ErrorCode.Failed, "screen_tap", """{"x": 9, "y": 400}"""), "display is closed")
        failure(ErrorCode.ShizukuUnavailable, "app_launch", """{"app": "Clock", "screen": "agent"}""")
        assertContains(text("app_launch", """{"app": "Clock"}"""), "on the main display (via an intent)")
    }

    @Test
    fun linksIntentsAndSharesReachTheirApps() {
        given(base, files = mapOf("/sdcard/Download/a.txt" to FileContent.Text("a")))
        assertContains(text("app_open_link", """{"url": "SMSTO:+15550100"}"""), "=\"+15550100\"")
        assertContains(text("app_send_intent", """{"action": "android.settings.WIFI_SETTINGS"}"""), "\"Wi-Fi\"")
        text("app_send_intent", """{"action": "android.settings.SETTINGS", "extras": {"n": 60, "on": true}}""")
        text("share_to_app", """{"app": "Notes", "text": "Hi", "files": ["/storage/emulated/0/Download/a.txt"]}""")
        assertEquals("/sdcard/Download/a.txt", phone.effects.last().textAt("files"))
        failure(ErrorCode.NotAuthorized, "share_to_app", """{"files": ["/sdcard/../data/data/dev.handset/db"]}""")
        failure(ErrorCode.InvalidArgs, "app_open_link", """{"url": "file:///sdcard/Download/a.txt"}""")
        failure(ErrorCode.InvalidArgs, "share_to_app")
        assertContains(failure(ErrorCode.Failed, "app_open_link", """{"url": "tea:1,2"}"""), "No installed app")
        assertEquals(4, phone.effects.size)
    }

    @Test
    fun anAlarmSetOnTheWheelsIsThePhonesAlarm() {
        launch("Clock")
        val page = tap("Add alarm")
        fun turn(wheel: String, value: String) = """{"id": ${page.idOf(wheel)}, "value": "$value"}"""
        assertContains(text("screen_set_wheel", turn("Hour", "5")), "The wheel is at \"05\".")
        assertContains(failure(ErrorCode.Failed, "screen_set_wheel", turn("Minute", "75")), "has no \"75\"")
        text("screen_set_wheel", turn("Minute", "45"))
        failure(ErrorCode.InvalidArgs, "screen_set_wheel", turn("Save", "1"))
        tap("Save")
        assertEquals(Instant.parse("2027-01-12T05:45:00Z"), phone.alarms.next())
    }

    @Test
    fun aSliderAndTheVolumeToolShareOneState() {
        launch("Settings")
        val media = tap("Sound & vibration").idOf("Media volume")
        assertContains(text("screen_set_wheel", """{"id": $media, "value": "20%"}"""), "The slider is at \"20%\"")
        assertEquals(20, phone.state.volume.media)
        text("volume_set", """{"stream": "media", "percent": 100}""")
        assertContains(text("screen_read"), "\"Media volume\" =\"100%\"")
    }

    @Test
    fun whatIsEnteredInAnAppIsWhatTheDirectToolsRead() {
        fun enter(app: String, start: String, finish: String, vararg fields: Pair<String, String>) {
            text("app_launch", """{"app": "$app"}""")
            tap(start)
            fields.forEach { (label, value) -> type(label, value) }
            tap(finish)
        }
        given(base)
        enter("Contacts", "Create contact", "Save", "Name" to "Zoë", "Phone" to "+15550142")
        enter("Messages", "Start chat", "Send", "To" to "Zoë", "Message" to "你好")
        enter("Calendar", "New event", "Save", "Title" to "Dentist")
        enter("Notes", "New note", "Save", "File name" to "list.txt", "Note" to "milk\neggs")
        enter("Files", "New folder", "Create", "Name" to "Trips")
        assertContains(text("contacts_search", """{"query": "zoe"}"""), "+15550142")
        assertContains(text("sms_read"), "to \"Zoë\" (+15550142): \"你好\"")
        assertContains(text("calendar_read"), "Dentist")
        assertContains(text("file_read", """{"path": "/sdcard/Documents/Notes/list.txt"}"""), "eggs")
        assertContains(text("file_list", """{"path": "/sdcard"}"""), "Trips")
    }

    @Test
    fun aSearchWithNoResultsShowsThat() {
        launch("Shop")
        assertContains(type("Search", "unicorn"), "\"No results\"")
        assertContains(failure(ErrorCode.Failed, "screen_tap", """{"text": "Kettle"}"""), "Nothing on the screen shows")
    }

    @Test
    fun aMistakeInAnAppFileIsNamedWithItsLine() {
        val mistakes = mapOf(
            "{buton: A}" to "Did you mean \"button\"?",
            "{field: A}" to "needs bind",
            "{button: A, do: [{go: hme}]}" to "Did you mean \"home\"?",
            "{switch: A, bind: phone.wify}" to "Did you mean \"phone.wifi\"?",
        )
        for ((item, why) in mistakes) {
            val yaml = "package: a.b\nlabel: A\npages:\n  home:\n    items:\n      - $item"
            val message = assertFailsWith<BadInput> { appOf(yaml) }.message
            assertTrue(message.startsWith("app.yaml:6: ") && why in message, message)
        }
    }
}
