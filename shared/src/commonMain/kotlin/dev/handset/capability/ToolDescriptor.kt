package dev.handset.capability

import dev.handset.policy.Reads
import dev.handset.policy.Risk
import dev.handset.policy.TextSource
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonObject

@Serializable
enum class Group {
    @SerialName("files")
    Files,

    @SerialName("apps")
    Apps,

    @SerialName("screen")
    Screen,

    @SerialName("system")
    System,

    @SerialName("notifications")
    Notifications,

    @SerialName("comms")
    Comms,

    @SerialName("media")
    Media,

    @SerialName("clipboard")
    Clipboard,

    @SerialName("browser")
    Browser,

    @SerialName("activity")
    Activity,

    @SerialName("rules")
    Rules,

    @SerialName("memory")
    Memory,
}

/** So that a new tool is distrusted as the rest of its group is, until it says otherwise. */
val Group.usuallyReads: Reads?
    get() = when (this) {
        Group.Files -> Reads(TextSource.File, private = true)
        Group.Apps, Group.Screen -> Reads(TextSource.Screen, private = true)
        Group.Notifications -> Reads(TextSource.Notification, private = true)
        Group.Comms -> Reads(TextSource.TextMessage, private = true)
        Group.Clipboard -> Reads(TextSource.Clipboard, private = true)
        Group.Media -> Reads(TextSource.Track, private = false)
        Group.Browser -> Reads(TextSource.WebPage, private = false)
        Group.System, Group.Activity, Group.Rules, Group.Memory -> null
    }

/** Whether it can make or change rules, as an undo can. No rule may use such a tool. */
val ToolDescriptor.reachesRules: Boolean get() = group == Group.Rules || (group == Group.Activity && risk.hasEffect)

/** [description] never holds live state, since any change to it voids the provider's prompt cache. */
@Serializable
data class ToolDescriptor(
    val name: String,
    val group: Group,
    val description: String,
    val inputSchema: JsonObject,
    val risk: Risk,
    val needsUnlock: Boolean,
    val timeoutMs: Long,
)

/** What such a tool stores, every later conversation takes for the person's own word. */
val ToolDescriptor.writesMemory: Boolean get() = group == Group.Memory && risk.hasEffect
