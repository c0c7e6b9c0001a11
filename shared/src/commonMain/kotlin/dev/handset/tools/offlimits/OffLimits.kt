package dev.handset.tools.offlimits

import dev.handset.capability.Content
import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.PreparedCall
import dev.handset.capability.Tool
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolResult
import dev.handset.device.Device
import dev.handset.device.Signal
import dev.handset.policy.Scope
import dev.handset.tools.hasWord
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words

/** The apps that the user has put off limits. [listed] is asked at each use, so a change holds at once. */
class OffLimits(private val device: Device, private val listed: () -> Set<String>) {
    private val apps get() = device.apps

    val packages: Set<String> get() = listed() - apps.ownPackage

    operator fun contains(packageName: String) = packageName in packages

    fun labelOf(packageName: String) = apps.find(packageName)?.label ?: packageName

    fun whyNot(packageName: String): Words = words(
        "off_limits",
        "The user has put {app} off limits, so Handset does not open, read or touch it.",
        "app" to labelOf(packageName),
    )

    /** Throws [ToolFailure] if the app is off limits. */
    internal fun check(packageName: String?) {
        if (packageName != null && packageName in this) refuse(packageName)
    }

    internal fun refuse(packageName: String): Nothing = throw ToolFailure(ErrorCode.NotAuthorized, whyNot(packageName))

    /** The one whose package stands in [text], as it may in a link or a command. */
    internal fun namedIn(text: String): String? = packages.find { text.hasWord(it) }

    /** The ports enforce the list. This spares the person a card for a call that they would refuse. */
    fun around(tool: Tool): Tool = tool.preparedBy { args ->
        val prepared = tool.prepare(args)
        PreparedCall(prepared.summary) {
            val plan = prepared.plan(this)
            plan.scopes.orEmpty().filter { it.kind == Scope.Kind.App }.forEach { check(it.id) }
            val listsNotifications = tool.descriptor.run { group == Group.Notifications && !risk.hasEffect }
            if (listsNotifications) plan.copy { withWhatIsLeftOut(plan.act()) } else plan
        }
    }

    /** Said whether there are any or not, so that it tells nothing of them. */
    private fun withWhatIsLeftOut(result: ToolResult): ToolResult {
        val names = packages.ifEmpty { return result }.joinToString { quoted(labelOf(it)) }
        return result.copy(content = result.content + Content.Text("\nLeft out, since they are off limits: $names."))
    }

    /** Whether the rules may hear of it. That an app has come to the front tells nothing of its content. */
    fun admits(signal: Signal) = when (signal) {
        is Signal.Posted -> signal.notification.packageName !in this
        is Signal.SmsReceived -> device.telephony.messagesApp() !in packages
        is Signal.Call -> device.telephony.phoneApp() !in packages
        else -> true
    }
}
