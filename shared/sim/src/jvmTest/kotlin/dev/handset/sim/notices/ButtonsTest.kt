package dev.handset.sim.notices

import dev.handset.capability.ErrorCode
import dev.handset.device.Notification
import dev.handset.rules.triggers.triggerData
import dev.handset.schema.textAt
import dev.handset.sim.SimNotification
import dev.handset.sim.effect
import dev.handset.sim.post
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.time.Duration.Companion.minutes

class ButtonsTest : NoticeTest() {
    private val shop = "com.example.shop"

    private fun show(text: String, vararg buttons: String, app: String = shop) =
        phone.post(SimNotification(app, "News", text, buttons = buttons.toList()))

    private fun Notification.pressing(button: String, more: String = "") =
        """{"id": "${triggerData("").getValue("id")}", "button": "$button"$more}"""

    @Test
    fun aButtonIsListedAndPressedUnderAYesToItsApp() {
        given()
        val parcel = show("Your parcel is near", "Track", "Mark as read")
        assertContains(text("notification_list"), """(buttons: "Track", "Mark as read")""")
        assertContains(text("notification_press", parcel.pressing("MARK AS READ")), "cleared or updated")
        assertEquals(listOf("Press \"Mark as read\" on the notification \"News\" from \"Shop\""), cards)
        val pressed = effect("notification.pressed", "app" to shop, "title" to "News", "button" to "Mark as read")
        assertEquals(listOf(pressed), phone.effects)
    }

    @Test
    fun itIsJudgedLikeATouch() {
        given()
        fun asksEachTime(text: String, vararg buttons: String, more: String = ""): Boolean {
            text("notification_press", show(text, *buttons).pressing(buttons.first(), more))
            return wasDangerous
        }
        val dangerous = listOf(
            listOf("Your bill is due", "Pay now"),
            listOf("From Sam", "Delete", "Archive"),
            listOf("Missed call", "Call back"),
            listOf("新邮件", "删除"),
            listOf("Are you trying to sign in?", "Approve", "Deny"),
            listOf("Sam asks for €20", "Accept"),
            listOf("New login from Lagos", "Approve"),
            listOf("Windows 微信请求登录", "允许"),
            listOf("Front door", "Unlock"),
            listOf("See you at six", "Sounds good"),
        )
        val routine = listOf(
            listOf("From Sam", "Archive", "Delete"),
            listOf("Sale $5", "Archive"),
            listOf("Lunch?", "Mark as read"),
            listOf("Rain, by Ada", "Pause", "Next"),
            listOf("Standup at 10", "Snooze", "Dismiss"),
        )
        assertEquals(dangerous, (dangerous + routine).filter { asksEachTime(it[0], *it.drop(1).toTypedArray()) })
        assertEquals(true, asksEachTime("Sam asks for €20", "Track", more = """, "commits": true"""))
        assertContains(cards.single(), "which says \"News\", \"Sam asks for €20\"")
    }

    @Test
    fun nothingIsPressedThatIsHandsetsOwnOffLimitsMissingOrBehindTheLock() {
        given()
        val own = show("Send the SMS?", "Allow", app = phone.apps.ownPackage)
        assertContains(failure(ErrorCode.Failed, "notification_press", own.pressing("Allow")), "no notification")
        val parcel = show("Your parcel is near", "Track")
        assertContains(failure(ErrorCode.Failed, "notification_press", parcel.pressing("Tr")), "It has \"Track\".")
        change { copy(locked = true) }
        failure(ErrorCode.DeviceLockedTimeout, "notification_press", parcel.pressing("Track"))
        change { copy(locked = false) }
        core.settings.update { it.copy(offLimits = setOf(shop)) }
        assertContains(failure(ErrorCode.Failed, "notification_press", parcel.pressing("Track")), "no notification")
        assertEquals(emptyList(), phone.effects)
    }

    @Test
    fun aRuleDoesNotPayWithoutACommitment() {
        given()
        val step = """{tool: notification_press, args: {id: "{trigger.id}", button: Pay}}"""
        addRule("{name: A, trigger: {type: notification}, action: {steps: [$step]}}")
        show("Your bill is €900", "Pay")
        pass(2.minutes)
        assertEquals(listOf(false), core.rules.runs("r1", limit = 9).single().steps.map { it.ok })
        assertEquals(listOf("notice.posted"), phone.effects.map { it.textAt("kind") })
    }
}
