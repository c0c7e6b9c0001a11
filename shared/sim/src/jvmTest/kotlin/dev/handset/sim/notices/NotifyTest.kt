package dev.handset.sim.notices

import dev.handset.capability.ErrorCode
import dev.handset.device.NoticeKind
import dev.handset.device.Permission
import dev.handset.rules.RunOutcome
import dev.handset.sim.SimNotification
import dev.handset.sim.effect
import dev.handset.sim.post
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.time.Duration.Companion.minutes

class NotifyTest : NoticeTest() {
    private val echo = """{name: Echo, trigger: {type: notification},
        action: {steps: [{tool: notify, args: {title: "{trigger.title}", text: "Says {trigger.text}"}}]}}"""

    private fun hearFromSam() {
        phone.post(SimNotification("com.android.messaging", "Sam", "hi"))
        pass(10.minutes)
    }

    @Test
    fun itNeedsNoCardAndNoUnlockAndShowsInTheShade() {
        given(base.copy(locked = true))
        assertEquals("The notification is posted.", text("notify", """{"text": "Tea is ready", "title": "Kitchen"}"""))
        assertEquals(listOf(effect("notice.posted", "title" to "Kitchen", "text" to "Tea is ready")), phone.effects)
        assertEquals(emptyList(), cards)
        change { copy(locked = false) }
        assertContains(shade().map { it.text }, "Kitchen: Tea is ready")
    }

    @Test
    fun theSameWordsComeAgainInThePlaceOfTheLast() {
        given(base.copy(dnd = true))
        repeat(2) { assertContains(text("notify", """{"text": "Water"}"""), "Do Not Disturb is on") }
        text("notify", """{"text": "Stretch"}""")
        assertEquals(3, posted.size)
        assertEquals(listOf("Water", "Stretch"), phone.state.notifications.map { it.text })
    }

    @Test
    fun itFailsWhenAndroidWouldDropIt() {
        given(base.copy(denied = setOf(Permission.PostNotifications)))
        val tea = """{"text": "Tea"}"""
        assertContains(failure(ErrorCode.PermissionMissing, "notify", tea), "no permission to send notifications")
        change { copy(denied = emptySet(), noticesOff = setOf(NoticeKind.Plain)) }
        assertContains(failure(ErrorCode.NeedsUser, "notify", tea), "\"Notices\" is switched off")
        assertContains(failure(ErrorCode.InvalidArgs, "notify", """{"text": " "}"""), "blank")
        assertEquals(emptyList(), posted)
    }

    @Test
    fun aRuleThatEchoesNotificationsDoesNotHearItself() {
        given(base.copy(locked = true))
        addRule(echo)
        hearFromSam()
        assertEquals(listOf("Sam: Says hi"), posted)
        assertEquals(listOf(RunOutcome.Done), core.rules.runs("r1", limit = 9).map { it.outcome })
    }

    @Test
    fun aRuleThatMayNotPostSaysSoBeforeAndAfter() {
        given(base.copy(denied = setOf(Permission.PostNotifications)))
        addRule(echo)
        val lacks = core.ruleNeeds.lacksOf(core.rules.rules.value.single().rule)
        assertEquals(listOf(Permission.PostNotifications), lacks.map { it.need.permission })
        hearFromSam()
        assertContains(core.rules.runs("r1", limit = 9).single().reason.english, "no permission to send notifications")
    }
}
