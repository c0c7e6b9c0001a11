package dev.handset.tools.comms

import dev.handset.capability.Carried
import dev.handset.capability.Consequence
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Plan
import dev.handset.capability.RepeatableEffect
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.blankArgument
import dev.handset.capability.didForGood
import dev.handset.capability.failed
import dev.handset.capability.plannedTool
import dev.handset.capability.tool
import dev.handset.device.PhoneClock
import dev.handset.device.SendResult
import dev.handset.device.SimCard
import dev.handset.device.SmsPort
import dev.handset.device.TelephonyPort
import dev.handset.policy.Risk
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Form
import dev.handset.schema.Length
import dev.handset.schema.Within
import dev.handset.schema.Written
import dev.handset.schema.dialled
import dev.handset.schema.forSearch
import dev.handset.schema.textAt
import dev.handset.tools.COUNT
import dev.handset.tools.SINCE_DOC
import dev.handset.tools.quoted
import dev.handset.tools.sentenceOf
import dev.handset.tools.show
import dev.handset.tools.since
import dev.handset.tools.sinceInWords
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.Serializable

@Serializable
internal data class ReadSms(
    @Doc("Part of a name or number.") @Means(Meaning.Person) val contact: String = "",
    @Doc("Part of the message.") val query: String = "",
    @Doc(SINCE_DOC) val since: String? = null,
    @Within(0, 100_000) val offset: Int = 0,
)

internal fun smsRead(sms: SmsPort, people: AddressBook, clock: PhoneClock) = tool<ReadSms>(
    name = "sms_read",
    group = Group.Comms,
    risk = Risk.Sensitive,
    description = "Read received and sent text messages, newest first.",
    facts = ToolFacts(Topic.Messages, showsOnlyOthersText = true, gives = listOf(COUNT)),
    summary = { sentenceOf(words("sms_read", "Read your text messages"), clock.sinceInWords(it.since)) },
) { search ->
    val nameOf = people.names()
    val phrase = search.query.forSearch()
    val since = clock.since(search.since)
    people.of(search.contact, sms.all().filter { it.at >= since }, nameOf) { it.address }
        .filter { phrase.isEmpty() || phrase in it.text.forSearch() }
        .sortedBy { it.at }.asReversed()
        .pageOfPeople("messages", search.offset, nameOf = { nameOf(it.address) }) {
            val person = labelled(it.address, nameOf(it.address))
            "${clock.show(it.at)} ${if (it.incoming) "from" else "to"} $person: ${quoted(it.text)}"
        }
}

@Serializable
internal data class SendSms(
    @Doc("One phone number, not a name.") @Written(Form.PhoneNumber) @Means(Meaning.Person) val to: String,
    @Length(1, 1600) val text: String,
    @Doc("Slot or carrier, if device_status lists several SIMs.") @Length(0, 100) val sim: String = "",
)

private val SMS_SENT = RepeatableEffect("sms.sent", ofThatPhone = setOf("sim")) { args ->
    mapOf("to" to args.textAt("to")?.let(::dialled).orEmpty(), "text" to args.textAt("text").orEmpty())
}

internal fun smsSend(sms: SmsPort, telephony: TelephonyPort, people: AddressBook) = plannedTool<SendSms>(
    name = "sms_send",
    group = Group.Comms,
    risk = Risk.Dangerous,
    description = "Send a text message.",
    reads = null,
    facts = ToolFacts(
        causes = setOf(Consequence.NotificationPosted),
        effect = SMS_SENT,
        isSamePerson = { a, b -> people.numbers.dialAlike(a, b) },
    ),
    summary = {
        if (it.text.isBlank()) blankArgument("text")
        val sims = telephony.sims()
        it.inWords(people, sims.meantBy(it.sim).takeIf { sims.size > 1 })
    },
) { message ->
    val sims = telephony.sims()
    val sim = sims.chosenBy(message.sim)
    val shown = sim.takeIf { sims.size > 1 }
    val person = message.recipient(people)
    Plan(message.inWords(people, shown), carries = Carried.Typed(message.text)) {
        val from = shown?.let { " from ${it.title}" }.orEmpty()
        when (sms.send(message.to, message.text, sim?.slot)) {
            SendResult.Sent -> {
                val text = "text" to quoted(message.text)
                didForGood(words("did_send_sms", "Sent an SMS to {person}: {text}", "person" to person, text))
                ToolResult("Sent to ${message.to}$from: ${quoted(message.text)}")
            }
            SendResult.NoService -> failed(
                "The SMS was not sent: ${shown?.title ?: "the phone"} has no mobile service.",
                words("failed_no_service", "The text was not sent, as there is no mobile service."),
            )
            SendResult.Failed -> failed(words("failed_sms", "The network did not accept the SMS, or not all of it."))
        }
    }
}

private fun SendSms.recipient(people: AddressBook) = people.names()(to)?.let { "$it ($to)" } ?: to

private fun SendSms.inWords(people: AddressBook, sim: SimCard?): Words {
    val person = "person" to recipient(people)
    val message = "text" to quoted(text)
    if (sim == null) return words("sms_send", "Send an SMS to {person}: {text}", person, message)
    return words("sms_send_from", "Send an SMS to {person} from {sim}: {text}", person, "sim" to sim.title, message)
}
