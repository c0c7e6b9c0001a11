package dev.handset.tools.notifications

import dev.handset.capability.Content
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.ToolFacts
import dev.handset.capability.tool
import dev.handset.device.PhoneClock
import dev.handset.policy.Risk
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Matches
import dev.handset.schema.Within
import dev.handset.schema.mentions
import dev.handset.tools.COUNT
import dev.handset.tools.clipped
import dev.handset.tools.page
import dev.handset.tools.quoted
import dev.handset.tools.show
import dev.handset.tools.since
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlin.time.Instant

private const val TEXT_IN_LIST = 400

@Serializable
internal data class ListNotifications(
    @Doc("Part of an app's name or package.") @Means(Meaning.App) val app: String = "",
    @Doc("Words that the title or text must all hold.") val query: String = "",
    @Doc("A time, or a span such as 3h. Adds those that are gone.") val since: String = "",
    @Doc("Show only this one, with its whole text.")
    @Matches(NOTIFICATION_ID, AN_ID)
    @Means(Meaning.Id)
    val id: String? = null,
    @Within(0, 100_000) val offset: Int = 0,
)

internal fun listTool(shade: Shade, past: PastNotifications, clock: PhoneClock) = tool<ListNotifications>(
    name = "notification_list",
    group = Group.Notifications,
    risk = Risk.Sensitive,
    description = "List the phone's notifications with their ids, newest first.",
    facts = ToolFacts(Topic.Notifications, showsOnlyOthersText = true, gives = listOf(COUNT)),
    summary = {
        clock.since(it.since)
        words("notification_list", "Read your notifications")
    },
) { search ->
    val start = search.since.ifBlank { null }?.let(clock::since)
    val kept = start?.let(past::since)
    val found = when {
        search.id != null -> listOf(shade.findEvenIfGone(search.id, past))
        start != null -> shade.withGone(kept.orEmpty()).filter { it.notification.at >= start }
        else -> shade.all()
    }
    val words = search.query.split(' ')
    val page = found
        .filter { "${it.app}\n${it.notification.packageName}".mentions(search.app.trim()) }
        .filter { with(it.notification) { words.all { word -> "$title\n$text".mentions(word) } } }
        .sortedBy { it.notification.at }.asReversed()
        .page("notifications", search.offset) { it.line(clock, isWhole = search.id != null) }
    val note = when {
        start == null -> null
        kept == null -> HISTORY_IS_OFF
        start < clock.now() - NotificationHistory.KEPT_FOR -> "\nThose that are gone are kept for seven days only."
        else -> null
    }
    page.copy(content = page.content + listOfNotNull(note?.let(Content::Text)))
}

private const val HISTORY_IS_OFF = "\nThose that are gone are not known, since the history is off. The user can " +
    "switch on \"Notification history\" in Handset's Settings, which keeps them from then on, for seven days."

private fun Shade.findEvenIfGone(id: String, past: PastNotifications) = all().find { it.id == id }
    ?: withGone(past.since(Instant.DISTANT_PAST).orEmpty()).findLast { it.id == id }
    ?: find(id)

private fun Notice.line(clock: PhoneClock, isWhole: Boolean): String = with(notification) {
    val shown = if (isWhole) text else text.clipped(TEXT_IN_LIST)
    val notes = listOfNotNull(
        "gone".takeIf { isGone },
        "takes a reply".takeIf { takesReply },
        "buttons: ${buttons.joinToString(transform = ::quoted)}".takeIf { buttons.isNotEmpty() },
        "ongoing".takeIf { isOngoing && !isGone },
        "cut: pass its id for the whole text".takeIf { shown != text },
    )
    val suffix = if (notes.isEmpty()) "" else " (${notes.joinToString("; ")})"
    "$id ${clock.show(at)} ${quoted(app)} ${quoted(title)}: ${quoted(shown)}$suffix"
}
