package dev.handset.desktop.window

import dev.handset.desktop.scripted.ModelReply
import dev.handset.ui.state.Destination
import kotlin.test.Test
import kotlin.test.assertEquals

class ReminderWindowTest : WindowTest() {
    @Test
    fun oneThatACommandSetComesInTheWindowAndIsDeletedThere() {
        val phone = file("phone.yaml", "{now: 2020-01-06 8:00, zone: UTC}")
        model(ModelReply.CallTool("reminder_set", """{"text": "Bins", "at": "17:00"}""")).run("--phone", phone)
        window {
            val shade = { simulator.phone.state.notifications.filter { it.text == "Bins" } }
            await("it is posted") { shade().isNotEmpty() }
            assertEquals("Reminder, due Mon 2020-01-06 17:00", shade().single().title)
            simulator.app.go(Destination.Reminders)
            see("not done yet")
            tap("Cancel the reminder: Bins")
            tap("Delete")
            see("No reminders")
            await("it is withdrawn") { shade().isEmpty() }
        }
    }
}
