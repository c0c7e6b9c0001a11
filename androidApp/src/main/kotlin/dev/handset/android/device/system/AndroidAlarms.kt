package dev.handset.android.device.system

import android.app.AlarmManager
import android.content.Context
import android.content.Intent
import android.provider.AlarmClock
import dev.handset.android.app.Front
import dev.handset.android.device.accessibility
import dev.handset.android.device.apps.startOrFail
import dev.handset.android.device.service
import dev.handset.device.Alarm
import dev.handset.device.AlarmPort
import kotlinx.datetime.LocalTime
import kotlinx.datetime.isoDayNumber
import java.util.Calendar
import kotlin.time.Instant

internal class AndroidAlarms(private val context: Context, private val front: Front) : AlarmPort {
    override fun set(alarm: Alarm) {
        val request = Intent(AlarmClock.ACTION_SET_ALARM)
            .putExtra(AlarmClock.EXTRA_HOUR, alarm.time.hour)
            .putExtra(AlarmClock.EXTRA_MINUTES, alarm.time.minute)
            .unseen(alarm.label)
        val days = alarm.days.sorted().mapTo(ArrayList()) { Calendar.SUNDAY + it.isoDayNumber % 7 }
        if (days.isNotEmpty()) request.putIntegerArrayListExtra(AlarmClock.EXTRA_DAYS, days)
        context.startOrFail(request, app = "clock")
    }

    override fun dismiss(time: LocalTime) {
        val request = Intent(AlarmClock.ACTION_DISMISS_ALARM)
            .putExtra(AlarmClock.EXTRA_ALARM_SEARCH_MODE, AlarmClock.ALARM_SEARCH_MODE_TIME)
            .putExtra(AlarmClock.EXTRA_HOUR, time.hour)
            .putExtra(AlarmClock.EXTRA_MINUTES, time.minute)
        // Without it 7 may be morning or evening, and with it Android's Clock refuses an hour above 12.
        if (time.hour <= 12) request.putExtra(AlarmClock.EXTRA_IS_PM, time.hour == 12)
        context.startOrFail(request, app = "clock")
    }

    override fun startTimer(seconds: Int, label: String) {
        // From the background, only a connected accessibility service lets the request through.
        if (front.activity.value == null) context.accessibility()
        val request = Intent(AlarmClock.ACTION_SET_TIMER).putExtra(AlarmClock.EXTRA_LENGTH, seconds).unseen(label)
        context.startOrFail(request, app = "clock")
    }

    private fun Intent.unseen(label: String) = apply {
        putExtra(AlarmClock.EXTRA_SKIP_UI, true)
        if (label.isNotEmpty()) putExtra(AlarmClock.EXTRA_MESSAGE, label)
    }

    override fun next() =
        context.service<AlarmManager>().nextAlarmClock?.let { Instant.fromEpochMilliseconds(it.triggerTime) }

    override fun openList() = context.startOrFail(Intent(AlarmClock.ACTION_SHOW_ALARMS), app = "clock")
}
