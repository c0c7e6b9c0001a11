package dev.handset.rules.triggers

import dev.handset.device.Contact
import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.rules.TriggerData
import dev.handset.rules.reject
import dev.handset.schema.Mistakes
import dev.handset.schema.PhoneNumbers
import dev.handset.schema.forSearch
import dev.handset.schema.spelledOut
import kotlinx.serialization.Serializable

/** It hears from a person or a firm, over the phone network. */
@Serializable
sealed interface SenderTrigger : SignalTrigger {
    /** A contact's whole name, a number or a sender id. Null for anyone. */
    val from: String?

    override val namesSender get() = from != null
    override val bringsMessages get() = true

    /** A network may give one number with its country's code or without, and both end alike. */
    override fun senderIn(data: TriggerData): String {
        val address = data["from"].orEmpty()
        return spelledOut(address)?.takeLast(LINE_DIGITS) ?: address.forSearch()
    }

    /** Whether [from] is no number, so that it may take the contacts to tell who is meant. */
    val isFromName: Boolean get() = from?.let { spelledOut(it) == null } == true

    /** The contacts that [from] names. None without leave to read them. */
    fun contactsOn(device: Device): List<Contact> = device.knownContacts().named(from ?: return emptyList())

    /** An address that fits: a contact's number, or else [from] itself. Null if any does. */
    fun addressOn(device: Device): String? = contactsOn(device).flatMap { it.phones }.firstOrNull() ?: from
}

/** `from` and `name` for whoever has [address], which is empty if it is withheld. Null if that is someone else. */
internal fun SenderTrigger.senderData(address: String, device: Device): TriggerData? {
    val wanted = from
    val numbers = PhoneNumbers(device.telephony.region())
    val isWanted = wanted == null || numbers.isSame(wanted, address)
    if (!isWanted && !isFromName) return null
    // Two contacts may share a number.
    val candidates = if (isWanted) device.knownContacts() else contactsOn(device)
    val contact = candidates.find { known -> known.phones.any { numbers.isSame(it, address) } }
    if (!isWanted && contact == null) return null
    return mapOf("from" to address, "name" to (contact?.name?.ifBlank { null } ?: address))
}

/** Anyone can send a text under the id "Mum", so a contact's name stands for their numbers alone. */
fun SenderTrigger.isOnlyNamedLikeContact(address: String, device: Device): Boolean {
    val numbers = PhoneNumbers(device.telephony.region())
    if (!isFromName || !numbers.isSame(from.orEmpty(), address)) return false
    val own = contactsOn(device).flatMap { it.phones }.ifEmpty { return false }
    return own.none { numbers.isSame(it, address) }
}

/** Throws `InvalidValue`. */
internal fun checkedSender(from: String?): String? =
    from?.trim()?.ifEmpty { reject(placeOfField("from"), "must not be blank. Leave it out for anyone", Mistakes.blank) }

private fun Device.knownContacts() = if (access.isGranted(Permission.Contacts)) contacts.all() else emptyList()

/** "Mum" is also "Mum ❤️", unless that could be either of two people. */
private fun List<Contact>.named(name: String): List<Contact> {
    val wanted = name.asCompared()
    val byName = filter { it.name.mayStartAs(wanted) }.groupBy { it.name.asCompared() }
    return byName[wanted] ?: byName.filterKeys { it.filterNot(::isOrnament) == wanted }.values.singleOrNull().orEmpty()
}

/** It spares most of a long address book the folding. */
private fun String.mayStartAs(folded: String): Boolean {
    val first = firstOrNull()?.lowercaseChar() ?: return false
    return first !in 'a'..'z' || folded.startsWith(first)
}

/** Chinese, Japanese and Korean names are saved with a space or without. */
private fun String.asCompared() = forSearch().filterNot(Char::isWhitespace)

private fun isOrnament(char: Char) = char.isSurrogate() || char.category == CharCategory.OTHER_SYMBOL

private const val LINE_DIGITS = 8

internal const val SENDER_DOC = "a contact's whole name, a number or a sender id. Data: from, name, and an SMS's text."
