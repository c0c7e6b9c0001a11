package dev.handset.sim.people

import dev.handset.device.CallKind
import dev.handset.schema.Repeat
import dev.handset.schema.textAt
import dev.handset.sim.SimCall
import dev.handset.sim.SimContact
import dev.handset.sim.SimEvent
import dev.handset.sim.screen.ScreenTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals

/** The simulated Phone, Contacts and Calendar. */
class PeopleAppsTest : ScreenTest() {
    private fun send(action: String, more: String) =
        text("app_send_intent", """{"action": "android.intent.action.$action", $more}""")

    private val called get() = effects("call.placed").map { it.textAt("to") }

    @Test
    fun theDialerCallsBackAndTakesItsIntents() {
        launch("Phone", base.copy(calls = listOf(SimCall("+15550100", CallKind.Missed))))
        tap("Sam Lee")
        assertContains(tap("Call"), "Calling +15550100")
        assertEquals(1, caller.asked.size)
        assertContains(text("app_open_link", """{"url": "tel:+15550101"}"""), "=\"+15550101\"")
        assertContains(send("DIAL", """"data": "tel:*21%23""""), "=\"*21#\"")
        assertEquals(listOf("+15550100"), called)
        send("CALL", """"data": "tel:+15550142"""")
        assertEquals(listOf("+15550100", "+15550142"), called)
    }

    @Test
    fun anInsertFillsInAFormAndSavesNothing() {
        given(base)
        send("INSERT", """"type": "vnd.android.cursor.dir/contact", "extras": {"name": "Joe", "phone": "+15550142"}""")
        assertEquals(base.contacts, phone.state.contacts)
        tap("Save")
        assertEquals(SimContact("Joe", "+15550142"), phone.state.contacts.last())
        val times = """"beginTime": 1799766000000, "endTime": 1799767800000"""
        val extras = """{"title": "Tea", "eventLocation": "Park", $times}"""
        send("INSERT", """"type": "vnd.android.cursor.dir/event", "extras": $extras""")
        tap("Save")
        assertEquals(
            listOf(SimEvent("Tea", "2027-01-12T15:00:00Z", "2027-01-12T15:30:00Z", "Park")),
            phone.state.calendar,
        )
    }

    @Test
    fun theCalendarChangesThisEventOrAll() {
        launch("Calendar", base.copy(calendar = listOf(SimEvent("Gym", "2027-01-07 18:00", repeat = Repeat.Weekly))))
        listOf("Gym", "Only 2027-01-14", "Delete", "Gym").forEach(::tap)
        type("Time", "19:00")
        listOf("Save", "Gym", "Only 2027-01-21").forEach(::tap)
        type("Title", "Swim")
        tap("Save")
        assertEquals(
            listOf(
                "e1@2027-01-21 \"Swim\" from Thu 2027-01-21 19:00",
                "e1@2027-01-28 \"Gym\" from Thu 2027-01-28 19:00",
            ),
            text("calendar_read", """{"to": "2027-01-31"}""").lines().drop(1).map { it.substringBefore(" to ") },
        )
        listOf("Gym", "Delete").forEach(::tap)
        assertEquals(emptyList(), phone.state.calendar)
        assertEquals(listOf("one", "all"), effects("calendar.deleted").map { it.textAt("occurrences") })
    }
}
