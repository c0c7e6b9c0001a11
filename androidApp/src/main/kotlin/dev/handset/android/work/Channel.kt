package dev.handset.android.work

import android.app.NotificationChannel
import android.app.NotificationManager
import android.content.Context
import androidx.core.app.NotificationCompat
import dev.handset.android.R
import dev.handset.android.device.holds
import dev.handset.android.device.service
import dev.handset.android.entry.MainActivity
import dev.handset.device.Permission

/** Android shows each as a switch of its own. */
enum class Channel(private val title: Int, private val importance: Int) {
    Waiting(R.string.channel_waiting, NotificationManager.IMPORTANCE_HIGH),
    Results(R.string.channel_results, NotificationManager.IMPORTANCE_DEFAULT),
    Progress(R.string.channel_progress, NotificationManager.IMPORTANCE_LOW),
    Watching(R.string.channel_watching, NotificationManager.IMPORTANCE_MIN),
    Notices(R.string.channel_notices, NotificationManager.IMPORTANCE_HIGH),
    Reminders(R.string.channel_reminders, NotificationManager.IMPORTANCE_HIGH),
    Automations(R.string.channel_automations, NotificationManager.IMPORTANCE_DEFAULT),
    ;

    /** A tap opens [conversation], or just the app. */
    fun notice(
        context: Context,
        title: String,
        text: CharSequence?,
        conversation: String? = null,
    ): NotificationCompat.Builder {
        val channel = NotificationChannel(name, context.getString(this.title), importance)
        context.service<NotificationManager>().createNotificationChannel(channel)
        return NotificationCompat.Builder(context, name)
            .setSmallIcon(R.drawable.handset)
            .setContentTitle(title)
            .setContentText(text)
            .setStyle(NotificationCompat.BigTextStyle().bigText(text))
            .setContentIntent(MainActivity.opening(context, conversation).forActivity(context))
            .setOnlyAlertOnce(true)
    }

    /** [tag] names it among this channel's. */
    fun show(context: Context, tag: String, notice: NotificationCompat.Builder) {
        if (!context.holds(Permission.PostNotifications)) LostNotices(context).add()
        context.service<NotificationManager>().notify(tag, id, notice.build())
    }

    fun cancel(context: Context, tag: String) = context.service<NotificationManager>().cancel(tag, id)

    val id get() = ordinal + 1
}
