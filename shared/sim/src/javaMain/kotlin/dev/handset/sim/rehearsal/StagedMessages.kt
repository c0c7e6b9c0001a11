package dev.handset.sim.rehearsal

import dev.handset.device.CallEvent
import dev.handset.device.CallKind
import dev.handset.device.Notification
import dev.handset.device.Signal
import dev.handset.rules.preview.Staged
import dev.handset.rules.running.NOT_THE_CONTACT
import dev.handset.rules.triggers.CallTrigger
import dev.handset.rules.triggers.NotificationTrigger
import dev.handset.rules.triggers.SenderTrigger
import dev.handset.rules.triggers.SmsTrigger
import dev.handset.rules.triggers.Trigger
import dev.handset.rules.triggers.isOnlyNamedLikeContact
import dev.handset.schema.BadInput
import dev.handset.sim.SimCall
import dev.handset.sim.SimNotification
import dev.handset.sim.SimSms
import dev.handset.sim.post

private const val SAMPLE_NUMBER = "+15550100"
private const val SAMPLE_NAME = "Sam Lee"
private const val SAMPLE_TEXT = "Hello"

/** Older ones are not searched for one that fits. */
private const val LATEST_MESSAGES = 100

/** The phone's latest message that fits, or else a new one. */
internal fun Scene.stageSms(trigger: SmsTrigger): Staged {
    val anyText = trigger.copy(matches = null)
    val groups = groupsOf(trigger, anyText)
    val (latest, itsData) = ifReadable {
        device.sms.all().filter { it.incoming }.sortedByDescending { it.at }.take(LATEST_MESSAGES).asSequence()
            .filterNot { trigger.isOnlyNamedLikeContact(it.address, device) }
            .mapNotNull { sms -> trigger.dataOf(sms.address, sms.text, device)?.let { sms to it } }.take(1).toList()
    }.firstOrNull() ?: (null to null)
    if (itsData != null && given.isEmpty()) return Staged(trigger = 0, itsData)

    val address = givenAddress() ?: latest?.address ?: sampleAddress(trigger)
    if (true in ifReadable { listOf(trigger.isOnlyNamedLikeContact(address, device)) }) throw NotFiring(NOT_THE_CONTACT)
    val text = given["text"] ?: latest?.text ?: SAMPLE_TEXT
    val data = ifReadable { listOfNotNull(anyText.dataOf(address, text, device)) }.firstOrNull()
        ?: unreadSender(trigger, address) + ("text" to text)
    val matched = trigger.copy(from = null).dataOf(address, text, phone)?.filterKeys { it in groups }
    if (matched == null && "text" in given) misfit(trigger, "text")
    phone.change { copy(sms = sms + SimSms(from = address, text = text, at = "${phone.clock.now()}")) }
    val unknown = if (matched == null) groups + "text" else emptySet()
    return Staged(trigger = 0, data + matched.orEmpty() + given.filterKeys { it == "name" }, isSample = true, unknown)
}

internal fun Scene.stageCall(trigger: CallTrigger): Staged {
    val number = givenAddress() ?: sampleAddress(trigger)
    val data =
        ifReadable { listOfNotNull(trigger.dataOf(number, device)) }.firstOrNull() ?: unreadSender(trigger, number)
    val kind = if (trigger.event == CallEvent.Missed) CallKind.Missed else CallKind.Incoming
    phone.change { copy(calls = calls + SimCall(number, kind, "${phone.clock.now()}")) }
    return Staged(trigger = 0, data + given.filterKeys { it == "name" }, isSample = true)
}

/** One from the shade that fits, or else a new one, so that a reply has something to go to. */
internal fun Scene.stageNotification(trigger: NotificationTrigger): Staged {
    val anyText = trigger.copy(matches = null)
    val groups = groupsOf(trigger, anyText)
    val wanted = (given["app"] ?: trigger.app)?.let(::packageOf)
    if (wanted != null && wanted in offLimits) throw NotFiring(offLimits.whyNot(wanted), isHopeless = true)
    val fitting = ifReadable { device.notifications.active() }.sortedByDescending { it.at }
        .find { (wanted == null || it.packageName == wanted) && dataOf(trigger, Signal.Posted(it)) != null }
    if (fitting != null && given.isEmpty()) {
        return Staged(trigger = 0, checkNotNull(dataOf(trigger, Signal.Posted(fitting))))
    }

    val sample = SimNotification(
        app = fitting?.packageName ?: wanted ?: device.telephony.messagesApp() ?: "Messages",
        title =
        given["title"] ?: fitting?.title ?: trigger.title ?: phone.state.contacts.firstOrNull()?.name ?: SAMPLE_NAME,
        text = given["text"] ?: fitting?.text ?: trigger.keyword ?: SAMPLE_TEXT,
        reply = fitting?.takesReply ?: true,
        buttons = fitting?.buttons.orEmpty(),
    )
    val posted = phone.post(sample)
    val signal = Signal.Posted(posted)
    dataOf(trigger, signal)?.let { return Staged(trigger = 0, it, isSample = true) }
    val data = dataOf(anyText, signal)
    if (data == null || "text" in given) misfit(trigger, *unfitPartsOf(posted, trigger).toTypedArray())
    return Staged(trigger = 0, data, isSample = true, unknown = groups + "text")
}

private fun Scene.unfitPartsOf(posted: Notification, trigger: NotificationTrigger): List<String> = listOf(
    NotificationTrigger(app = trigger.app) to listOf("app"),
    NotificationTrigger(title = trigger.title) to listOf("title"),
    NotificationTrigger(keyword = trigger.keyword) to listOf("title", "text"),
    NotificationTrigger(matches = trigger.matches) to listOf("text"),
).filter { (filter) -> dataOf(filter, Signal.Posted(posted)) == null }.flatMap { it.second }.distinct()

/** The data that only the pattern of [trigger] gives, which must not be given beside a text. */
private fun Scene.groupsOf(trigger: Trigger, withoutPattern: Trigger): Set<String> {
    val groups = trigger.dataNames - withoutPattern.dataNames
    val group = groups.find { it in given } ?: return groups
    throw BadInput("The pattern takes $group from the text, so give --data text=… in its place.")
}

private fun Scene.givenAddress(): String? = given["from"] ?: given["name"]?.let { sampleAddress(SmsTrigger(from = it)) }

private fun Scene.sampleAddress(trigger: SenderTrigger): String =
    ifReadable { listOfNotNull(trigger.addressOn(device)) }.firstOrNull() ?: trigger.from ?: SAMPLE_NUMBER

/** For an address that the trigger did not take: it does not fit, or the contacts could not be read. */
private fun Scene.unreadSender(trigger: SenderTrigger, address: String): Map<String, String> {
    if ("from" in given || "name" in given) misfit(trigger, if ("from" in given) "from" else "name")
    return mapOf("from" to address, "name" to address)
}
