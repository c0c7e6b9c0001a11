package dev.handset.tools.notifications

import dev.handset.capability.Carried
import dev.handset.capability.Consequence
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Plan
import dev.handset.capability.Tool
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.blankArgument
import dev.handset.capability.didForGood
import dev.handset.capability.failed
import dev.handset.capability.plannedTool
import dev.handset.device.AppsPort
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.NotificationsPort
import dev.handset.device.PhoneClock
import dev.handset.device.ScreenPort
import dev.handset.policy.Risk
import dev.handset.policy.Scope
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Matches
import dev.handset.tools.becomes
import dev.handset.tools.ifStillAllowed
import dev.handset.tools.quoted
import dev.handset.words.words
import kotlinx.serialization.Serializable

fun notificationTools(
    port: NotificationsPort,
    apps: AppsPort,
    screen: ScreenPort,
    clock: PhoneClock,
    past: PastNotifications = NONE_KEPT,
): List<Tool> {
    val shade = Shade(port, apps)
    return listOf(listTool(shade, past, clock), dismiss(shade), open(shade, screen), reply(shade), pressTool(shade))
}

internal const val NOTIFICATION_ID = "n[0-9a-z]{1,6}"
internal const val AN_ID = "an id from notification_list"

@Serializable
internal data class OneNotification(
    @Doc("From notification_list.") @Matches(NOTIFICATION_ID, AN_ID) @Means(Meaning.Id) val id: String,
)

private fun dismiss(shade: Shade) = plannedTool<OneNotification>(
    name = "notification_dismiss",
    group = Group.Notifications,
    risk = Risk.Write,
    description = "Dismiss a notification. Ongoing ones cannot be dismissed.",
    facts = ToolFacts(Topic.Dismissing),
    summary = { words("notification_dismiss", "Dismiss a notification") },
) { (id) ->
    val notice = shade.find(id)
    if (notice.notification.isOngoing) failed("Notification $id is ongoing, so only its app can remove it.")
    Plan(words("notification_dismiss_found", "Dismiss {notification}", "notification" to notice.name)) {
        shade.port.dismiss(notice.notification.key)
        becomes { shade.isGone(notice) != false }
        when (shade.isGone(notice)) {
            true -> ToolResult("Dismissed ${notice.name}.")
            false -> failed("Notification $id is still there: Android kept it, or its app posted it again.")
            null -> ToolResult("Asked Android to dismiss ${notice.name}, then lost the access needed to check.")
        }
    }
}

private fun open(shade: Shade, screen: ScreenPort) = plannedTool<OneNotification>(
    name = "notification_open",
    group = Group.Notifications,
    risk = Risk.Write,
    description = "Open a notification on the main display, as a tap on it does.",
    needsUnlock = true,
    facts = ToolFacts(causes = setOf(Consequence.AppInFront)),
    summary = { words("notification_open", "Open a notification") },
) { (id) ->
    val notice = shade.find(id)
    fun front() = ifStillAllowed {
        screen.read(MAIN_DISPLAY).frontApp?.packageName.orEmpty()
    }
    val sender = Scope.app(notice.notification.packageName, notice.app)
    Plan(words("notification_open_found", "Open {notification}", "notification" to notice.name), setOf(sender)) {
        if (!shade.port.open(notice.notification.key)) failed("Notification $id opens nothing, or has just gone.")
        becomes { front().let { it == null || it == notice.notification.packageName } }
        val seen = when (val app = front()) {
            null -> "Without access to the screen, what it shows is not known."
            notice.notification.packageName -> "Its app is in front."
            else -> "Its app did not come to the front${if (app.isEmpty()) "" else ": $app is there"}."
        }
        ToolResult("Opened ${notice.name}. $seen")
    }
}

@Serializable
internal data class ReplyToNotification(
    @Doc("From notification_list.") @Matches(NOTIFICATION_ID, AN_ID) @Means(Meaning.Id) val id: String,
    @Length(1, 4000) val text: String,
)

private fun reply(shade: Shade) = plannedTool<ReplyToNotification>(
    name = "notification_reply",
    group = Group.Notifications,
    risk = Risk.Dangerous,
    description = "Send a message through a notification's reply field.",
    facts = ToolFacts(causes = setOf(Consequence.NotificationPosted)),
    summary = {
        if (it.text.isBlank()) blankArgument("text")
        words("notification_reply", "Reply to a notification: {text}", "text" to quoted(it.text))
    },
) { reply ->
    val notice = shade.find(reply.id)
    if (!notice.notification.takesReply) {
        val reason = words("failed_no_reply", "The notification has no reply field.")
        failed("Notification ${reply.id} has no reply field. Open it and reply in its app.", reason)
    }
    val whom = words(
        "notification_sender",
        "{title} in {app}",
        "title" to quoted(notice.notification.title),
        "app" to quoted(notice.app),
    )
    val summary =
        words("notification_reply_found", "Reply to {whom}: {text}", "whom" to whom, "text" to quoted(reply.text))
    Plan(summary, carries = Carried.Typed(reply.text)) {
        if (!shade.port.reply(notice.notification.key, reply.text)) {
            failed("Nothing was sent: notification ${reply.id} has gone.")
        }
        didForGood(words("did_reply", "Replied to {whom}: {text}", "whom" to whom, "text" to quoted(reply.text)))
        val isTaken = becomes { ifStillAllowed { shade.all().none { it.id == reply.id } } == true }
        val seen = if (isTaken) "The app cleared or updated the notification" else "The app was not seen to react"
        ToolResult("Replied to $whom through the notification: ${quoted(reply.text)}. $seen. Delivery is not reported.")
    }
}
