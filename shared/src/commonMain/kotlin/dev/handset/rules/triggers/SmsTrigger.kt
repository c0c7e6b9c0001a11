package dev.handset.rules.triggers

import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.Signal
import dev.handset.policy.Reads
import dev.handset.policy.TextSource
import dev.handset.rules.Skip
import dev.handset.rules.TriggerData
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Ranked
import dev.handset.tools.quoted
import dev.handset.words.words
import kotlinx.datetime.TimeZone
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
@SerialName("sms")
@Ranked(11)
data class SmsTrigger(
    @Doc(SENDER_DOC) @Length(1, 200) override val from: String? = null,
    @Doc(MATCHES_DOC) @Length(1, 500) val matches: String? = null,
) : SenderTrigger {
    private val filter by lazy { TextFilter(matches) }

    override val dataNames get() = SMS_DATA + filter.dataNames
    override val permissions get() = listOf(Permission.ReceiveSms)
    override val reads get() = Reads(TextSource.TextMessage, private = true)

    override fun inWords() = filter.inWordsAfter(
        if (from == null) {
            words("trigger_sms", "when you get a text message")
        } else {
            words("trigger_sms_from", "when you get a text message from {sender}", "sender" to quoted(from))
        },
    )

    override fun checked(zone: TimeZone) = copy(from = checkedSender(from)).also { filter.check(SMS_DATA) }

    override fun see(signal: Signal, watch: Watch, cause: Occasion, device: Device): Watched {
        if (signal !is Signal.SmsReceived) return Watched(watch)
        val data = dataOf(signal.from, signal.text, device) ?: return Watched(watch)
        val skip = Skip.OtherSender.takeIf { isOnlyNamedLikeContact(signal.from, device) }
        return Watched(watch, cause.copy(data = data, skip = skip ?: cause.skip))
    }

    /** What a message from [address] gives a run. Null if it does not fit. */
    fun dataOf(address: String, text: String, device: Device): TriggerData? {
        val groups = filter.dataIn(text) ?: return null
        val sender = senderData(address, device) ?: return null
        return sender + ("text" to text.take(MAX_TEXT)) + groups
    }
}

private val SMS_DATA = setOf("from", "name", "text")
