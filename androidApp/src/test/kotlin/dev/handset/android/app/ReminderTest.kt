package dev.handset.android.app

import android.app.AlarmManager
import android.app.NotificationManager
import android.content.Intent
import dev.handset.android.device.service
import dev.handset.reminders.Reminder
import dev.handset.reminders.ReminderProgress
import dev.handset.rules.triggers.Slot
import dev.handset.storage.SqlReminderStore
import okio.Path.Companion.toOkioPath
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowAlarmManager
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.time.Clock
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes

/** A phone that was off when two reminders fell due, and on which Handset may not post yet. */
class WithMissedReminders : TestApplication() {
    override fun onCreate() {
        ShadowAlarmManager.setCanScheduleExactAlarms(true)
        shadowOf(service<NotificationManager>()).setNotificationsEnabled(false)
        openDatabase(this, noBackupFilesDir.toOkioPath() / "handset.db").use { storage ->
            for (text in listOf("Tea", "Bread")) {
                val missed = Reminder(text, Slot("${Clock.System.now() - 1.hours}"))
                SqlReminderStore(storage).add(missed, ReminderProgress())
            }
        }
        super.onCreate()
    }
}

class ReminderTest : AppTest() {
    private val minutesToAlarm: Long?
        get() = shadowOf(host.service<AlarmManager>()).peekNextScheduledAlarm()
            ?.let { (it.triggerAtMs - System.currentTimeMillis()) / 1.minutes.inWholeMilliseconds }

    @Test
    @Config(application = WithMissedReminders::class)
    fun theyComeOnceTheyMayAndTheirButtonsWork() {
        await("it will try again") { minutesToAlarm in 58L..60L }
        assertEquals(emptyList(), notices)
        shadowOf(host.service<NotificationManager>()).setNotificationsEnabled(true)
        host.sendBroadcast(Intent(NotificationManager.ACTION_APP_BLOCK_STATE_CHANGED).setPackage(host.packageName))
        notice("Reminder, due")

        notice("Tea").press("Done")
        notice("Bread").press("Snooze")
        await("both are answered") { notices.isEmpty() && minutesToAlarm in 8L..10L }
        assertEquals(listOf("Bread"), SqlReminderStore(handset.storage).all().map { it.reminder.text })
        assertFalse(host.noBackupFilesDir.resolve("bundles").exists(), "A reminder starts no engine.")
    }
}
