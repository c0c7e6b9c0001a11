package dev.handset.tools.notifications

import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.RepeatableEffect
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolResult
import dev.handset.capability.blankArgument
import dev.handset.capability.didForGood
import dev.handset.capability.needing
import dev.handset.capability.tool
import dev.handset.device.Device
import dev.handset.device.NoticeKey
import dev.handset.device.NoticeKind
import dev.handset.device.OwnNotice
import dev.handset.device.Permission
import dev.handset.device.PermissionMissing
import dev.handset.device.postWithRoom
import dev.handset.policy.Risk
import dev.handset.schema.Length
import dev.handset.tools.clipped
import dev.handset.tools.quoted
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.Serializable
import okio.ByteString.Companion.encodeUtf8

@Serializable
internal data class PostNotice(@Length(1, 10_000) val text: String, @Length(0, 5000) val title: String = "")

internal fun notifyTool(device: Device) = tool<PostNotice>(
    name = "notify",
    group = Group.Notifications,
    risk = Risk.WorkspaceWrite,
    description = "Show the user a notification now.",
    reads = null,
    facts = ToolFacts(effect = RepeatableEffect("notice.posted")),
    summary = {
        if (it.text.isBlank()) blankArgument("text")
        words("notify", "Show you a notification: {text}", "text" to quoted(it.text))
    },
) { (text, title) ->
    device.checkMayPost(NoticeKind.Plain)
    // By its content, so that a rule which says the same each day does not fill the shade.
    val key = NoticeKey(NoticeKind.Plain, "${quoted(title)}$text".encodeUtf8().sha256().hex().take(16))
    device.notices.postWithRoom(OwnNotice(key, verbatim(title.ifBlank { "Handset" }), verbatim(text)))
    didForGood(words("notify_done", "Showed you a notification: {text}", "text" to quoted(text.clipped(SURELY_SHOWN))))
    val sentences = listOfNotNull(
        "The notification is posted.",
        "Do Not Disturb is on, so it may come unnoticed.".takeIf { device.audio.isDoNotDisturb() },
        "Android may show only its first $SURELY_SHOWN characters.".takeIf { text.length > SURELY_SHOWN },
    )
    ToolResult(sentences.joinToString(" "))
}.needing(Permission.PostNotifications)

private const val SURELY_SHOWN = 1000

/** Android would drop the notification without a word. */
internal fun Device.checkMayPost(kind: NoticeKind) {
    if (!access.isGranted(Permission.PostNotifications)) throw PermissionMissing(Permission.PostNotifications)
    if (!notices.isSwitchedOff(kind)) return
    val name = when (kind) {
        NoticeKind.Plain -> words("notice_kind_plain", "Notices")
        NoticeKind.Rule -> words("notice_kind_rule", "Automations")
        NoticeKind.Reminder -> words("notice_kind_reminder", "Reminders")
    }
    val why = words(
        "notice_kind_off",
        "Nothing was done: \"{kind}\" is switched off in Android's Settings, under Handset's notifications.",
        "kind" to name,
    )
    throw ToolFailure(ErrorCode.NeedsUser, why)
}
