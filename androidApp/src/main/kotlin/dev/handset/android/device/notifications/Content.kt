package dev.handset.android.device.notifications

import android.app.Notification
import android.service.notification.StatusBarNotification
import kotlin.time.Instant
import dev.handset.device.Notification as PlainNotification

internal fun StatusBarNotification.toPlain(): PlainNotification {
    val extras = notification.extras
    val text = listOf(
        extras.getCharSequence(Notification.EXTRA_BIG_TEXT),
        extras.getCharSequenceArray(Notification.EXTRA_TEXT_LINES)?.joinToString("\n"),
        extras.getCharSequence(Notification.EXTRA_TEXT),
    ).firstOrNull { !it.isNullOrEmpty() }
    return PlainNotification(
        key = key,
        packageName = packageName,
        title = extras.getCharSequence(Notification.EXTRA_TITLE)?.toString().orEmpty(),
        text = text?.toString().orEmpty(),
        at = Instant.fromEpochMilliseconds(postTime),
        isOngoing = !isClearable,
        takesReply = replyAction != null,
        buttons = buttons.map { it.title.toString() },
    )
}

internal val StatusBarNotification.isSummary get() = notification.flags and Notification.FLAG_GROUP_SUMMARY != 0

internal val StatusBarNotification.buttons: List<Notification.Action>
    get() = notification.actions.orEmpty()
        .filter { it.actionIntent != null && it.remoteInputs.isNullOrEmpty() && !it.title.isNullOrBlank() }

/** Some apps offer their reply field only to watches. */
internal val StatusBarNotification.replyAction: Notification.Action?
    get() = (notification.actions.orEmpty().toList() + Notification.WearableExtender(notification).actions)
        .filter { it.actionIntent != null && it.textFields.isNotEmpty() }
        .maxByOrNull { it.semanticAction == Notification.Action.SEMANTIC_ACTION_REPLY }

internal val Notification.Action.textFields get() = remoteInputs.orEmpty().filter { it.allowFreeFormInput }
