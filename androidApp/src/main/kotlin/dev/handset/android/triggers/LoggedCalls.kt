package dev.handset.android.triggers

import android.content.Context
import android.provider.CallLog.Calls
import androidx.core.content.edit
import dev.handset.android.app.Handset
import dev.handset.android.device.comms.rows
import dev.handset.android.device.holds
import dev.handset.device.CallEvent
import dev.handset.device.Permission
import dev.handset.device.Signal
import kotlinx.coroutines.delay
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

private const val TOLD = "told"
private val reading = Mutex()

private class LoggedCall(val key: String, val endedAt: Instant, val signal: Signal.Call)

/** Android writes the entry a moment after it has told that the call with [number] is over. */
internal suspend fun Handset.awaitLoggedCall(number: String) {
    repeat(times = 8) {
        if (reportLoggedCalls().any { it.number == number }) return
        delay(250.milliseconds)
    }
}

/**
 * Tells the rules of each entry in the call log once, and returns those. The phone's state alone cannot tell a missed
 * call from a declined one, nor what became of a second call.
 */
internal suspend fun Handset.reportLoggedCalls(): List<Signal.Call> = reading.withLock {
    if (!context.holds(Permission.CallLog)) return emptyList()
    val now = core.device.clock.now()
    val stored = context.getSharedPreferences("calls", Context.MODE_PRIVATE)
    val told = stored.getStringSet(TOLD, null)
    val calls = context.callsSince(now - 1.days)
    // First, so that a crash cannot make one come twice.
    stored.edit(commit = true) { putStringSet(TOLD, calls.map { it.key }.toSet()) }
    // At the first look only the call that has just rung is news.
    val oldest = now - if (told == null) 2.minutes else 1.hours
    calls.filter { it.endedAt > oldest && it.key !in told.orEmpty() }.map { it.signal }.onEach { core.hear(it) }
}

/** Without those that were declined or blocked, and without voicemail. */
private fun Context.callsSince(start: Instant): List<LoggedCall> = rows(
    Calls.CONTENT_URI,
    listOf(Calls.NUMBER, Calls.TYPE, Calls.DATE, Calls.DURATION),
    where = "${Calls.DATE} > ${start.toEpochMilliseconds()}",
    order = Calls.DATE,
) {
    val event = when (int(Calls.TYPE)) {
        Calls.MISSED_TYPE -> CallEvent.Missed
        Calls.INCOMING_TYPE, Calls.OUTGOING_TYPE -> CallEvent.Ended
        else -> return@rows null
    }
    // Some makers still write -1 or -2 for a withheld number.
    val number = text(Calls.NUMBER).takeUnless { it.startsWith('-') }.orEmpty()
    LoggedCall(text(Calls.DATE), time(Calls.DATE) + int(Calls.DURATION).seconds, Signal.Call(event, number))
}.filterNotNull()
