package dev.handset.android.device.notifications

import android.app.ActivityOptions
import android.app.Notification
import android.app.PendingIntent
import android.app.RemoteInput
import android.content.Context
import android.content.Intent
import android.os.Build
import android.os.Bundle
import android.service.notification.StatusBarNotification
import dev.handset.android.device.listener
import dev.handset.device.NotificationsPort

internal class AndroidNotifications(private val context: Context) : NotificationsPort {
    /** The shade shows a group's summary only when it stands alone. */
    override fun active() = posted().groupBy { it.groupKey }.values
        .flatMap { group -> group.filterNot { it.isSummary }.ifEmpty { group } }
        .map { it.toPlain() }

    override fun dismiss(key: String) {
        if (find(key)?.isClearable == true) context.listener().cancelNotification(key)
    }

    override fun open(key: String): Boolean {
        val notification = find(key)?.notification ?: return false
        val isSent = notification.contentIntent?.sendWith(null, asTheUsersTap()) == true
        if (isSent && notification.flags and Notification.FLAG_AUTO_CANCEL != 0) dismiss(key)
        return isSent
    }

    override fun reply(key: String, text: String): Boolean {
        val action = find(key)?.replyAction ?: return false
        val fields = action.textFields
        val answers = Bundle().apply { fields.forEach { putCharSequence(it.resultKey, text) } }
        val filled = Intent().addFlags(Intent.FLAG_RECEIVER_FOREGROUND)
        RemoteInput.addResultsToIntent(fields.toTypedArray(), filled, answers)
        RemoteInput.setResultsSource(filled, RemoteInput.SOURCE_FREE_FORM_INPUT)
        return action.actionIntent.sendWith(filled, null)
    }

    override fun press(key: String, button: String): Boolean {
        val action = find(key)?.buttons?.find { it.title.toString() == button } ?: return false
        return action.actionIntent.sendWith(null, asTheUsersTap())
    }

    private fun posted(): List<StatusBarNotification> = context.listener().activeNotifications.orEmpty().toList()

    private fun find(key: String) = posted().find { it.key == key }

    private fun PendingIntent.sendWith(filled: Intent?, options: Bundle?) = try {
        send(context, 0, filled, null, null, null, options)
        true
    } catch (_: PendingIntent.CanceledException) {
        false
    }

    /** From Android 14 on, the sender must lend its own right to start an activity. */
    @Suppress("DEPRECATION")
    private fun asTheUsersTap(): Bundle? {
        if (Build.VERSION.SDK_INT < 34) return null
        val mode = when {
            Build.VERSION.SDK_INT >= 36 -> ActivityOptions.MODE_BACKGROUND_ACTIVITY_START_ALLOW_ALWAYS
            else -> ActivityOptions.MODE_BACKGROUND_ACTIVITY_START_ALLOWED
        }
        return ActivityOptions.makeBasic().setPendingIntentBackgroundActivityStartMode(mode).toBundle()
    }
}
