package dev.handset.contracts

import dev.handset.device.CalendarEvent
import dev.handset.device.EventAlert
import dev.handset.device.Guest
import dev.handset.device.Occurrence
import dev.handset.device.Permission
import dev.handset.device.StoredEvent
import dev.handset.device.at
import dev.handset.device.movedWith
import dev.handset.device.with
import dev.handset.device.withEach
import dev.handset.device.without
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNotEquals
import kotlin.test.assertNull
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Instant

/** The calendar's port. The gym is on four Thursdays at 18:00 in Berlin, whose clocks go forward before the third. */
abstract class CalendarContract : PortContract() {
    protected val calendar get() = device.calendar
    protected val slots = listOf("03-20T17", "03-27T17", "04-03T16", "04-10T16").map {
        Instant.parse("2031-$it:00:00Z")
    }
    protected val start = slots.first()
    protected val once = CalendarEvent("Gym", start, start + 1.hours, "Europe/Berlin", "Main St", "Bring a towel")
    protected val gym = StoredEvent(
        once.copy(alerts = listOf(EventAlert(10), EventAlert(60)), guests = listOf(Guest("sam@example.com"))),
        rule = "FREQ=WEEKLY;COUNT=4",
    )

    protected fun occurrences() = calendar.between(start - 9.days, start + 60.days).sortedBy { it.start }

    protected fun StoredEvent.late(slot: Instant) =
        with(slot, at(slot).let { it.copy(title = "Late gym", start = it.start + 1.days, end = it.end + 1.days) })

    private fun assertHolds(expected: StoredEvent, id: Long) =
        assertEquals(expected, calendar.find(id)?.copy(calendar = null))

    @Test
    fun anEventIsFoundByAnyOverlapAndAnEditorSavesNothing() {
        val id = calendar.add(StoredEvent(once))
        calendar.openEditor(once.copy(title = "Unsaved"))
        assertHolds(StoredEvent(once), id)
        val found = Occurrence(id, slot = null, once.start, once.end, isAllDay = false)
        assertEquals(listOf(found), calendar.between(start + 59.minutes, start + 2.hours))
        assertEquals(emptyList(), calendar.between(start + 61.minutes, start + 2.hours))
        assertNeeds(Permission.Calendar) { calendar.add(StoredEvent(once)) }
        assertNeeds(Permission.Calendar) { calendar.find(id) }
        assertNeeds(Permission.Calendar) { calendar.delete(id) }
    }

    @Test
    fun aSeriesKeepsItsTimeOfDayWhenTheClocksChange() {
        val id = calendar.add(gym)
        assertHolds(gym, id)
        assertEquals(slots.map { Occurrence(id, it, it, it + 1.hours, isAllDay = false) }, occurrences())
    }

    @Test
    fun wholeDaysRepeatAndOneCanBeCancelled() {
        val day = Instant.parse("2031-03-20T00:00:00Z")
        val trip = StoredEvent(CalendarEvent("Trip", day, day + 2.days, zone = null), "FREQ=WEEKLY;UNTIL=20310403")
        val id = calendar.add(trip)
        calendar.replace(id, trip.without(day + 7.days))
        assertHolds(trip.without(day + 7.days), id)
        assertEquals(listOf(day, day + 14.days).map { Occurrence(id, it, it, it + 2.days, true) }, occurrences())
    }

    @Test
    fun occurrencesAreCancelledChangedAndPutBackUnderTheSeriesId() {
        val id = calendar.add(gym)
        val altered = gym.without(slots[0]).late(slots[2])
        calendar.replace(id, altered)
        assertHolds(altered, id)
        assertEquals(
            listOf(slots[1] to slots[1], slots[2] to slots[2] + 1.days, slots[3] to slots[3]),
            occurrences().filter { it.id == id }.map { it.slot to it.start },
        )
        for (state in listOf(altered.without(slots[2]), altered, gym, gym.withEach { it.copy(title = "Swim") }, gym)) {
            calendar.replace(id, state)
            assertHolds(state, id)
            assertEquals((slots - state.cancelled).map { state.at(it).start }, occurrences().map { it.start })
        }
    }

    @Test
    fun aSeriesMovesWithItsExceptionsAndBack() {
        val altered = gym.without(slots[1]).late(slots[2])
        val id = calendar.add(gym)
        calendar.replace(id, altered)
        val moved = checkNotNull(altered.movedWith(start, once.copy(start = start + 2.hours, end = start + 3.hours)))
        calendar.replace(id, moved)
        assertHolds(moved, id)
        assertEquals(listOf(slots[0] + 2.hours, slots[2] + 1.days, slots[3] + 2.hours), occurrences().map { it.start })
        for (state in listOf(altered, StoredEvent(once))) {
            calendar.replace(id, state)
            assertHolds(state, id)
        }
        assertEquals(listOf(null), occurrences().map { it.slot })
    }

    @Test
    fun aDeletedSeriesLeavesNothingAndComesBackWholeUnderANewId() {
        val id = calendar.add(gym)
        calendar.replace(id, gym.without(slots[1]).late(slots[2]))
        val (stored, starts) = checkNotNull(calendar.find(id)) to occurrences().map { it.start }
        calendar.delete(id)
        assertNull(calendar.find(id))
        assertEquals(emptyList(), occurrences())
        val again = calendar.add(stored)
        assertNotEquals(id, again)
        assertEquals(stored, calendar.find(again))
        assertEquals(starts.map { again to it }, occurrences().map { it.id to it.start })
    }
}
