package dev.handset.android.device

import android.app.Notification
import android.app.PendingIntent
import android.app.RemoteInput
import android.content.Intent
import android.os.Process
import android.service.notification.StatusBarNotification
import dev.handset.android.device.bench.AndroidBench
import dev.handset.android.device.bench.FORM_APP
import dev.handset.contracts.NotificationsContract
import dev.handset.device.Permission
import dev.handset.device.Signal
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

@RunWith(RobolectricTestRunner::class)
class AndroidNotificationsTest : NotificationsContract() {
    @get:Rule
    val bench = AndroidBench()

    override val port get() = bench.device.notifications
    override val app = FORM_APP

    private var lastId = 0

    private val opening: PendingIntent
        get() = PendingIntent.getActivity(
            bench.app,
            0,
            bench.app.packageManager.getLaunchIntentForPackage(app),
            PendingIntent.FLAG_IMMUTABLE,
        )

    override fun post(title: String, text: String, isOngoing: Boolean, takesReply: Boolean) {
        show(title) {
            setContentText(text).setOngoing(isOngoing).addAction(action("Mark as read").build())
            addAction(action("Archive").build())
            if (takesReply) addAction(replyAction())
        }
    }

    override fun replies() = shadowOf(bench.app).broadcastIntents.filter { it.action == "Reply" }
        .map { RemoteInput.getResultsFromIntent(it).getCharSequence("answer").toString() }

    override fun presses() = shadowOf(bench.app).broadcastIntents.filter { it.`package` == app }.map { "${it.action}" }

    override fun revokeAccess() = bench.revoke(Permission.Notifications)

    override fun settle() = bench.settle()

    private fun action(name: String) = Notification.Action.Builder(
        null,
        name,
        PendingIntent.getBroadcast(bench.app, 0, Intent(name).setPackage(app), PendingIntent.FLAG_MUTABLE),
    )

    private fun replyAction() = action("Reply").addRemoteInput(RemoteInput.Builder("answer").build()).build()

    @Suppress("DEPRECATION")
    private fun show(title: String, from: String = app, more: Notification.Builder.() -> Unit = {}): String {
        val content = Notification.Builder(bench.app, "channel").setSmallIcon(android.R.drawable.star_on)
            .setContentTitle(title).setContentIntent(opening).apply(more).build()
        val posted = StatusBarNotification(from, from, ++lastId, null, 0, 0, 0, content, Process.myUserHandle(), 1_000)
        return shadowOf(bench.listener).addActiveNotification(posted).also {
            bench.listener.onNotificationPosted(posted)
        }
    }

    @Test
    fun signalsWaitForTheirListenerAndNeverTellOfHandsetOrOfASummary() {
        show("Approve?", from = bench.app.packageName)
        show("2 messages") { setGroup("chats").setGroupSummary(true) }
        show("Sam") { setGroup("chats") }
        show("Mia") { setGroup("chats") }
        assertEquals(listOf("Sam", "Mia"), bench.signals().map { (it as Signal.Posted).notification.title })
        assertEquals(emptyList(), bench.signals())
    }

    @Test
    fun theLongTextIsReadAndASummaryOnlyWhenItStandsAlone() {
        show("Mail") { setContentText("Dear…").style = Notification.BigTextStyle().bigText("Dear Sam") }
        show("Inbox") {
            setGroup("a").setGroupSummary(true).style = Notification.InboxStyle().addLine("1").addLine("2")
        }
        show("Chats") { setGroup("b").setGroupSummary(true) }
        show("Sam") { setGroup("b") }
        assertEquals(
            mapOf("Mail" to "Dear Sam", "Inbox" to "1\n2", "Sam" to ""),
            port.active().associate { it.title to it.text },
        )
    }

    @Test
    fun aReplyFieldForWatchesIsUsed() {
        val key = show("Sam") { extend(Notification.WearableExtender().addAction(replyAction())) }
        assertTrue(port.reply(key, "Yes"))
        assertEquals(listOf("Yes"), replies())
    }

    @Test
    fun openingRemovesWhatATapWouldAndFailsIfTheAppWithdrewIt() {
        val stays = show("Stays")
        assertTrue(port.open(show("Goes") { setAutoCancel(true) }) && port.open(stays))
        assertEquals(listOf("Stays"), port.active().map { it.title })
        opening.cancel()
        assertFalse(port.open(stays))
    }
}
