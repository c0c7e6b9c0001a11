package dev.handset.ui.reminders

import dev.handset.ui.showing
import dev.handset.ui.state.ListedReminder
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.RemindersEvent
import dev.handset.ui.state.RemindersState
import dev.handset.words.verbatim
import kotlin.test.Test

class RemindersScreenTest {
    @Test
    fun eachSaysWhenItComesAndIsCancelledOnceThatIsConfirmed() {
        val listed = listOf(
            ListedReminder("rem1", "Tea", verbatim("Mon 2027-01-11 17:00")),
            ListedReminder("rem2", "Bread", verbatim("on leaving")),
        )
        showing<RemindersEvent>({ RemindersScreen(RemindersState(listed), it) }) {
            see("Tea", "Mon 2027-01-11 17:00", "On leaving")
            seeNo("No reminders")
            tap("Cancel the reminder: Bread")
            tapSends("Delete", RemindersEvent.Cancel("rem2"))
            tapSends("Back", NavigationEvent.Back)
        }
    }
}
