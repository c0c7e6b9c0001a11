package dev.handset.android.device.notifications

import android.app.NotificationManager
import android.content.Context
import android.content.Intent
import androidx.core.app.NotificationCompat
import dev.handset.android.device.holds
import dev.handset.android.device.service
import dev.handset.android.entry.MainActivity
import dev.handset.android.triggers.TriggerReceiver
import dev.handset.android.work.Channel
import dev.handset.android.work.LostNotices
import dev.handset.android.work.forActivity
import dev.handset.android.work.forReceiver
import dev.handset.device.NoticeButton
import dev.handset.device.NoticeKey
import dev.handset.device.NoticeKind
import dev.handset.device.NoticesPort
import dev.handset.device.OwnNotice
import dev.handset.device.Permission
import dev.handset.device.PermissionMissing
import dev.handset.device.Signal
import dev.handset.ui.words.localized

internal class AndroidNotices(private val context: Context) : NoticesPort {
    private val manager get() = context.service<NotificationManager>()

    override fun isSwitchedOff(kind: NoticeKind) =
        manager.getNotificationChannel(kind.channel.name)?.importance == NotificationManager.IMPORTANCE_NONE

    override fun post(notice: OwnNotice) {
        if (!context.holds(Permission.PostNotifications)) {
            LostNotices(context).add()
            throw PermissionMissing(Permission.PostNotifications)
        }
        val (kind, name) = notice.key
        val built = kind.channel.notice(context, notice.title.localized(), notice.text.localized(), notice.conversation)
            .setSilent(notice.isSilent)
            .setOnlyAlertOnce(false)
            // A tap must not take away the buttons of one that is not answered.
            .setAutoCancel(notice.buttons.isEmpty())
            .setCategory(NotificationCompat.CATEGORY_REMINDER.takeIf { kind == NoticeKind.Reminder })
        notice.rule?.let { built.setContentIntent(MainActivity.openingRule(context, it).forActivity(context)) }
        notice.buttons.forEach { built.addAction(0, it.label.localized(), pressing(notice.key, it)) }
        kind.channel.show(context, name, built)
    }

    override fun withdraw(key: NoticeKey) = key.kind.channel.cancel(context, key.name)

    override fun showing() = manager.activeNotifications.sortedBy { it.postTime }.mapNotNull { shown ->
        val kind = NoticeKind.entries.find { it.channel.id == shown.id }
        kind?.let { NoticeKey(it, shown.tag.orEmpty()) }
    }

    /** Android tells pending intents apart by their identifier, and not by their extras. */
    private fun pressing(key: NoticeKey, button: NoticeButton) = TriggerReceiver.intent(context, TriggerReceiver.PRESS)
        .setIdentifier("$button ${key.kind} ${key.name}")
        .forReceiver(context)
}

/** For an intent of [TriggerReceiver.PRESS]. */
internal fun Intent.asPress(): Signal.Pressed {
    val (button, kind, name) = identifier.orEmpty().split(' ', limit = 3)
    return Signal.Pressed(NoticeKey(NoticeKind.valueOf(kind), name), NoticeButton.valueOf(button))
}

private val NoticeKind.channel
    get() = when (this) {
        NoticeKind.Plain -> Channel.Notices
        NoticeKind.Rule -> Channel.Automations
        NoticeKind.Reminder -> Channel.Reminders
    }
