package dev.handset.android.device

import android.provider.CalendarContract.Events
import android.provider.CalendarContract.Reminders
import dev.handset.android.device.bench.AndroidBench
import dev.handset.android.device.bench.CalendarStore
import dev.handset.android.device.bench.Stores
import dev.handset.contracts.CalendarContract
import dev.handset.device.EventAlert
import dev.handset.device.StoredEvent
import dev.handset.device.without
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import kotlin.test.BeforeTest
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertNull
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Instant

/** In a calendar whose events have no sync id. */
@RunWith(RobolectricTestRunner::class)
class AndroidCalendarTest : CalendarContract() {
    @get:Rule
    public override val bench = AndroidBench()

    private fun addRow(vararg values: Pair<String, Any?>) {
        val usual = mapOf(
            "calendar_id" to 2,
            "dtstart" to start.toEpochMilliseconds(),
            "eventTimezone" to "Europe/Berlin",
        )
        Stores.add("events", *(usual + ("duration" to "PT1H30M") + values).toList().toTypedArray())
    }

    @Test
    fun aWholeDayIsStoredInUtcInThePrimaryCalendar() {
        val day = Instant.parse("2031-03-04T00:00:00Z")
        calendar.add(StoredEvent(once.copy(start = day, end = day + 1.days, zone = null)))
        assertEquals(
            listOf("3", "1", "UTC", "${day.toEpochMilliseconds()}"),
            listOf("calendar_id", "allDay", "eventTimezone", "dtstart").map(CalendarStore.rows().single()::getAsString),
        )
    }

    @Test
    fun cancelledAndHiddenEventsAreLeftOutAndAddingNeedsACalendar() {
        addRow("calendar_id" to 1)
        addRow("eventStatus" to Events.STATUS_CANCELED)
        addRow("calendar_id" to 4)
        assertEquals(listOf(1L to true), occurrences().map { it.id to calendar.find(it.id)?.isReadOnly })
        Stores.database.delete("calendars", "_id IN (2, 3)", null)
        assertFailsWith<IllegalStateException> { calendar.add(StoredEvent(once)) }
    }

    @Test
    fun anotherAppsEventComesBackWithAllThatItHad() {
        val own = mapOf("eventColor" to "7", "availability" to "1", "organizer" to "boss@example.com")
        addRow("rrule" to "FREQ=WEEKLY", "exdate" to "Europe/Berlin;20310403T180000", *own.toList().toTypedArray())
        Stores.add("reminders", "event_id" to 1, "minutes" to 30, "method" to Reminders.METHOD_EMAIL)
        for (guest in listOf("boss@example.com", "me@example.com")) {
            Stores.add("attendees", "event_id" to 1, "attendeeEmail" to guest, "attendeeStatus" to 1)
        }
        val stored = checkNotNull(calendar.find(1))
        assertEquals(
            Triple(setOf(slots[2]), "boss@example.com", "2"),
            with(stored) {
                Triple(cancelled, host, calendar)
            },
        )
        with(stored.first) {
            assertEquals(Triple(90.minutes, own, listOf(false, true)), Triple(length, kept, guests.map { it.isUser }))
            assertEquals(listOf(EventAlert(30, Reminders.METHOD_EMAIL)), alerts)
        }
        calendar.delete(1)
        assertEquals(stored, calendar.find(calendar.add(stored)))
    }

    @Test
    fun aLinkFromAnotherPhoneJoinsNoSeries() {
        val id = calendar.add(gym.copy(calendar = "2"))
        addRow("customAppUri" to "handset:occurrence/$id/${slots[1].toEpochMilliseconds()}")
        calendar.delete(id)
        assertEquals(listOf(id + 1), occurrences().map { it.id })
    }
}

@RunWith(RobolectricTestRunner::class)
class AndroidSyncedCalendarTest : CalendarContract() {
    @get:Rule
    public override val bench = AndroidBench()

    @BeforeTest
    fun sync() {
        CalendarStore.syncs = true
    }

    @Test
    fun anOccurrenceIsAnExceptionAndTheSeriesIsNotWritten() {
        val id = calendar.add(gym)
        val before = CalendarStore.rows().single()
        calendar.replace(id, gym.without(slots[1]).late(slots[2]))
        val rows = CalendarStore.rows()
        assertEquals(before, rows.first())
        assertEquals(
            listOf(slots[1] to Events.STATUS_CANCELED, slots[2] to Events.STATUS_CONFIRMED),
            rows.drop(1).map {
                Instant.fromEpochMilliseconds(it.getAsLong("originalInstanceTime")) to it.getAsInteger("eventStatus")
            },
        )
        assertNull(calendar.find(rows.last().getAsLong("_id")))
    }
}
