package dev.handset.sim.rules

import dev.handset.rules.RunOutcome
import dev.handset.sim.SimNotification
import dev.handset.sim.post
import kotlin.test.BeforeTest
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

/** Which notifications are news, and which only refresh an earlier one. */
class RefreshTest : RuleTest() {
    @BeforeTest fun start() = given(rule("type: notification, keyword: done"))

    private fun post(text: String, number: Int = 1, then: Duration = 2.minutes) {
        phone.post(SimNotification("com.example.oven", "Oven", text, number = number))
        pass(then)
    }

    private fun clear(then: Duration) {
        phone.change { copy(notifications = emptyList()) }
        pass(then)
    }

    private fun assertRuns(count: Int) = assertEquals(List(count) { RunOutcome.Done }, outcomes)

    @Test
    fun theSameOneOnALaterDayIsNews() {
        repeat(3) { post("Bread done", then = 1.days) }
        assertRuns(3)
    }

    @Test
    fun twoThatRefreshInTurnForDaysFireOnceEach() {
        repeat(30) {
            post("Bread done", number = 1, then = 1.hours)
            post("Cake done", number = 2, then = 1.hours)
            if (it == 5) sandbox.restart()
        }
        assertRuns(2)
    }

    @Test
    fun itIsNewsAgainAfterOtherContentOrOnceItHasBeenGoneForAMoment() {
        post("Bread done")
        post("Baking")
        post("Bread done")
        assertRuns(2)
        clear(then = 1.seconds)
        post("Bread done")
        post("Bread done")
        assertRuns(2)
        clear(then = 1.minutes)
        post("Bread done")
        assertRuns(3)
    }
}
