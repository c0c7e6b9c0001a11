package dev.handset.rules

import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.rules.triggers.CallTrigger
import dev.handset.rules.triggers.SenderTrigger
import dev.handset.tools.offlimits.OffLimits
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words

/** Why a rule's triggers may never fire on this [device], although they have their permissions. */
class TriggerDoubts(private val device: Device, private val offLimits: OffLimits) {
    fun of(rule: Rule): List<Words> =
        rule.triggers.filterIsInstance<SenderTrigger>().mapNotNull { closedAppOf(it) ?: unknownNameIn(it) }.distinct()

    private fun closedAppOf(trigger: SenderTrigger): Words? {
        val app = with(device.telephony) { if (trigger is CallTrigger) phoneApp() else messagesApp() }
        if (app == null || app !in offLimits) return null
        val label = "app" to offLimits.labelOf(app)
        return words("doubt_off_limits", "{app} is off limits, so nothing that comes to it sets a rule off.", label)
    }

    private fun unknownNameIn(trigger: SenderTrigger): Words? {
        if (!trigger.isFromName || !device.access.isGranted(Permission.Contacts)) return null
        if (trigger.contactsOn(device).any { it.phones.isNotEmpty() }) return null
        val name = "name" to quoted(trigger.from.orEmpty())
        return if (trigger is CallTrigger) {
            words("doubt_caller", "No contact with a number has the whole name {name}, so no call fits.", name)
        } else {
            words(
                "doubt_sender",
                "No contact with a number has the whole name {name}, so only that sender id fits.",
                name,
            )
        }
    }
}
