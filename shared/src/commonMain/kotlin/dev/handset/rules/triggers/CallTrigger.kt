package dev.handset.rules.triggers

import dev.handset.device.CallEvent
import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.Signal
import dev.handset.policy.Reads
import dev.handset.policy.TextSource
import dev.handset.rules.TriggerData
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Ranked
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.datetime.TimeZone
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
@SerialName("call")
@Ranked(11)
data class CallTrigger(
    @Doc("incoming, missed or ended.") val event: CallEvent,
    @Doc(SENDER_DOC) @Length(1, 200) override val from: String? = null,
) : SenderTrigger {
    override val dataNames get() = setOf("from", "name")
    override val permissions
        get() = listOfNotNull(Permission.PhoneState, Permission.CallLog, Permission.Contacts.takeIf { isFromName })
    override val reads get() = Reads.usersOwn(TextSource.CallLog)

    override fun inWords(): Words {
        val caller = "caller" to quoted(from ?: return forAnyoneInWords())
        return when (event) {
            CallEvent.Incoming -> words("trigger_call_from", "when {caller} calls", caller)
            CallEvent.Missed -> words("trigger_call_missed_from", "when you miss a call from {caller}", caller)
            CallEvent.Ended -> words("trigger_call_ended_with", "when a call with {caller} ends", caller)
        }
    }

    private fun forAnyoneInWords() = when (event) {
        CallEvent.Incoming -> words("trigger_call", "when someone calls")
        CallEvent.Missed -> words("trigger_call_missed", "when you miss a call")
        CallEvent.Ended -> words("trigger_call_ended", "when a call ends")
    }

    override fun checked(zone: TimeZone) = copy(from = checkedSender(from))

    override fun see(signal: Signal, watch: Watch, cause: Occasion, device: Device): Watched {
        if (signal !is Signal.Call || signal.event != event) return Watched(watch)
        val data = dataOf(signal.number, device) ?: return Watched(watch)
        return Watched(watch, cause.copy(data = data))
    }

    /** What a call with [number] gives a run. Null if it does not fit. */
    fun dataOf(number: String, device: Device): TriggerData? = senderData(number, device)
}
