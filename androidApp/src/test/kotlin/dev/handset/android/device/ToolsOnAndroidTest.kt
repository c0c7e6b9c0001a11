package dev.handset.android.device

import android.os.Build
import dev.handset.android.device.bench.AndroidBench
import dev.handset.android.device.bench.FORM_APP
import dev.handset.android.device.bench.ToolCaller
import dev.handset.capability.Content
import dev.handset.capability.ErrorCode
import dev.handset.capability.Hub
import dev.handset.capability.Need
import dev.handset.device.Permission
import dev.handset.tools.deviceTools
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** What [EveryToolTest] leaves out: the choice of display, and missing permissions. */
@RunWith(RobolectricTestRunner::class)
class ToolsOnAndroidTest {
    @get:Rule
    val bench = AndroidBench()

    private val hub by lazy { with(bench.device) { Hub(deviceTools(this, bench.scope), access, shizuku, clock) } }
    private val tools by lazy { ToolCaller(hub, bench) }

    @Test
    fun anAppIsOpenedReadTappedAndTypedInto() {
        val page = tools.text("app_launch", """{"app": "$FORM_APP"}""")
        assertContains(page, if (Build.VERSION.SDK_INT >= 33) "on the background display" else "on the main display")
        assertContains(page, """switch off "Lamp"""")
        assertContains(tools.text("screen_tap", """{"text": "Lamp"}"""), """switch on "Lamp"""")
        val name = page.lines().single { "\"Name\"" in it }.trim().substringBefore(' ')
        assertContains(tools.text("screen_type", """{"id": $name, "text": "999感冒灵"}"""), "(via setText, read back)")
        val picture = tools.call("screen_capture")
        if (Build.VERSION.SDK_INT >= 30) {
            assertTrue(picture.content.any { it is Content.Image })
        } else {
            assertContains(picture.error?.message.orEmpty(), "Android 10 lets Handset take no screenshots.")
            assertContains(
                tools.call("app_launch", """{"app": "$FORM_APP", "screen": "agent"}""").error?.message.orEmpty(),
                "Android 13",
            )
        }
    }

    @Test
    fun eachPermissionIsAskedForByAToolThatNeedsIt() {
        val uses = mapOf(
            Permission.Contacts to ("contacts_search" to """{"query": "a"}"""),
            Permission.WriteContacts to ("contact_save" to """{"name": "a"}"""),
            Permission.PlaceCalls to ("call_place" to """{"to": "+15550100"}"""),
            Permission.ReadSms to ("sms_read" to "{}"),
            Permission.SendSms to ("sms_send" to """{"to": "+15550100", "text": "a"}"""),
            Permission.Calendar to ("calendar_read" to "{}"),
            Permission.CallLog to ("call_log_read" to "{}"),
            Permission.Location to ("location_get" to "{}"),
            Permission.DoNotDisturb to ("dnd_set" to """{"on": true}"""),
            Permission.WriteSettings to ("brightness_set" to """{"percent": 50}"""),
            Permission.Files to ("file_list" to """{"path": "/sdcard"}"""),
            Permission.Accessibility to ("screen_read" to "{}"),
            Permission.Notifications to ("notification_list" to "{}"),
        )
        for (permission in uses.keys) {
            val (tool, args) = uses.getValue(permission)
            bench.revoke(permission)
            assertEquals(ErrorCode.PermissionMissing, tools.call(tool, args).error?.code, tool)
            bench.allow(permission, true)
        }
        assertEquals<List<Need>>(uses.keys.map(Need::Grant), tools.askedFor)
    }
}
