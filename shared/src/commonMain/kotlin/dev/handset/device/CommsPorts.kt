package dev.handset.device

import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlin.time.Instant

/** A person, as all the phone's accounts know them. [id] is that of the entry which takes changes. */
data class Contact(val id: Long, val name: String, val phones: List<String>, val emails: List<String>)

/** What one account holds of a person. [kept] is the platform's, such as a number's label, and is only put back. */
@Serializable
data class ContactEntry(
    val name: String,
    val phones: List<String> = emptyList(),
    val emails: List<String> = emptyList(),
    val kept: Map<String, String> = emptyMap(),
)

/** An id is never given twice. */
interface ContactsPort {
    fun all(): List<Contact>

    fun find(id: Long): ContactEntry?

    fun add(entry: ContactEntry): Long

    /** It leaves alone all else that the entry has, such as an address. */
    fun replace(id: Long, entry: ContactEntry)

    fun delete(id: Long)
}

data class Sms(val address: String, val text: String, val at: Instant, val incoming: Boolean)

/** [slot] counts from 1. [carrier] is empty if the SIM names none. */
data class SimCard(val slot: Int, val carrier: String, val sendsByDefault: Boolean)

/** It needs no permission. */
interface TelephonyPort {
    /** The country whose numbers are dialled without a code, such as DE: the SIM's, the network's or the locale's. */
    fun region(): String?

    fun sims(): List<SimCard>

    /** The package of the app that shows text messages, if there is one. */
    fun messagesApp(): String?

    /** The same for calls. */
    fun phoneApp(): String?
}

enum class SendResult { Sent, NoService, Failed }

interface SmsPort {
    fun all(): List<Sms>

    /** Returns once the radio has reported on every part. With no [slot], the phone's default SIM sends it. */
    suspend fun send(to: String, text: String, slot: Int? = null): SendResult
}

interface DialerPort {
    /** Whether the phone, its SIM or its network takes it for an emergency number. It needs no permission. */
    fun isEmergency(number: String): Boolean

    /** Works from the background and on a locked phone. False if the phone knows at once that it cannot call. */
    fun place(number: String): Boolean

    /** Shows [keys] in the dialer, for the user to call. It needs no permission. */
    fun show(keys: String)
}

@Serializable
enum class CallKind {
    @SerialName("incoming")
    Incoming,

    @SerialName("outgoing")
    Outgoing,

    @SerialName("missed")
    Missed,
}

/** A call that the user declines is [Incoming] and nothing more. */
@Serializable
enum class CallEvent {
    /** It begins to ring. */
    @SerialName("incoming")
    Incoming,

    @SerialName("missed")
    Missed,

    /** One that the user answered or placed is over. */
    @SerialName("ended")
    Ended,
}

data class PhoneCall(val number: String, val kind: CallKind, val at: Instant, val seconds: Int)

interface CallLogPort {
    fun all(): List<PhoneCall>
}
