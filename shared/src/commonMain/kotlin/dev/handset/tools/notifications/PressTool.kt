package dev.handset.tools.notifications

import dev.handset.capability.Consequence
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.didForGood
import dev.handset.capability.failed
import dev.handset.capability.plannedTool
import dev.handset.device.Notification
import dev.handset.policy.Risk
import dev.handset.policy.Scope
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Matches
import dev.handset.schema.readsAs
import dev.handset.tools.becomes
import dev.handset.tools.ifStillAllowed
import dev.handset.tools.judging.COMMITS_DOC
import dev.handset.tools.judging.DialogQuestion
import dev.handset.tools.judging.Ground
import dev.handset.tools.judging.Judgement
import dev.handset.tools.judging.PageLine
import dev.handset.tools.judging.PageText
import dev.handset.tools.judging.TargetShape
import dev.handset.tools.judging.TouchTarget
import dev.handset.tools.judging.answersInPlace
import dev.handset.tools.judging.isHarmless
import dev.handset.tools.judging.leadsOut
import dev.handset.tools.quoted
import dev.handset.tools.stakes.isWayOut
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.Serializable

@Serializable
internal data class PressButton(
    @Doc("From notification_list.") @Matches(NOTIFICATION_ID, AN_ID) @Means(Meaning.Id) val id: String,
    @Doc("Its label.") @Length(1, 200) @Means(Meaning.Label) val button: String,
    @Doc(COMMITS_DOC) val commits: Boolean = false,
)

/** It waits for an unlock as a touch does, since Android leaves it to the shade to ask for one. */
internal fun pressTool(shade: Shade) = plannedTool<PressButton>(
    name = "notification_press",
    group = Group.Notifications,
    risk = Risk.Write,
    description = "Press one of a notification's buttons.",
    needsUnlock = true,
    facts = ToolFacts(causes = setOf(Consequence.AppInFront, Consequence.NotificationPosted)),
    summary = { words("notification_press", "Press {button} on a notification", "button" to quoted(it.button)) },
) { request ->
    val notice = shade.find(request.id)
    val label = notice.buttonNamed(request.button)
    val named = arrayOf("button" to quoted(label), "notification" to notice.name)
    val action = words("notification_press_found", "Press {button} on {notification}", *named)
    val sender = Scope.app(notice.notification.packageName, notice.app)
    notice.notification.judgementOf(label).declared(request.commits).plan(sender, action, ::saying) {
        if (!shade.port.press(notice.notification.key, label)) {
            failed("Nothing was pressed: notification ${request.id} or its button has gone.")
        }
        val done = words("notification_pressed", "Pressed {button} on {notification}", *named)
        didForGood(done)
        val isTaken = becomes { ifStillAllowed { notice.notification !in shade.port.active() } == true }
        val seen = if (isTaken) "The app cleared or updated the notification." else "The app was not seen to react."
        ToolResult("$done. $seen")
    }
}

private fun Notice.buttonNamed(wanted: String): String {
    val buttons = notification.buttons
    val found = buttons.find { it == wanted } ?: buttons.find { it.trim().readsAs(wanted.trim()) }
    if (found != null) return found
    val others = if (buttons.isEmpty()) "It has none." else "It has ${buttons.joinToString(transform = ::quoted)}."
    val reply = if (notification.takesReply) " To reply, call notification_reply." else ""
    val reason = words("failed_no_button", "The notification has no button {button}.", "button" to quoted(wanted))
    failed("Notification $id has no button ${quoted(wanted)}. $others$reply", reason)
}

/** As if the notification were a page, with its buttons below its text. */
private fun Notification.judgementOf(label: String): Judgement {
    val texts = (listOf(title) + text.lines()).filter { it.isNotBlank() }
    val isAnswer = answersInPlace(listOf(label), texts, hasWayOut = (buttons - label).any(::isWayOut))
    val target = TouchTarget(
        shape = TargetShape.Button,
        labels = listOf(label),
        ids = emptyList(),
        identity = "notification ${quoted(title)} $label",
        caption = label,
        question = DialogQuestion(texts).takeIf { isAnswer },
        nearby = texts,
    )
    val judged = Judgement(target, PageText(heading = null, texts.map(::PageLine), fields = emptyList()))
    return when {
        ONLY_TIDY.any(label.trim()::readsAs) -> judged.copy(grounds = emptySet())
        target.leadsOut || target.isHarmless -> judged
        // No page follows on which the person could still say no.
        else -> judged + listOf(Ground.OnNotification)
    }
}

/** They only put a notification away, or steer a player. */
private val ONLY_TIDY = listOf(
    "archive", "mark as read", "mark read", "snooze", "dismiss", "mute", "play", "pause", "next", "previous",
    "归档", "标为已读", "标记为已读", "稍后提醒", "忽略", "静音", "播放", "暂停", "下一首", "上一首",
)

private fun saying(action: Words, shown: String) =
    words("notification_says", "{action}, which says {shown}", "action" to action, "shown" to shown)
