package dev.handset.tools.comms

import dev.handset.capability.invalidArguments
import dev.handset.capability.wrongArguments
import dev.handset.device.Contact
import dev.handset.device.Device
import dev.handset.schema.Mistakes
import dev.handset.schema.dialled
import dev.handset.schema.forSearch
import dev.handset.schema.isAsciiDigit
import dev.handset.schema.plainlyTyped
import dev.handset.schema.reachesEmergency
import dev.handset.tools.quoted
import dev.handset.words.words

/** [keys] is a number as it is dialled, or a code. */
internal class Callee(val keys: String, val name: String?)

internal fun isName(to: String) = to.any(Char::isLetter) && keysOf(to) == null

/** A number of two digits is an emergency number or a code, as is whatever has a star or a hash. */
private fun keysOf(typed: String): String? = dialled(typed)
    ?: typed.plainlyTyped().trim().removePrefix("tel:").filter { it !in " -()" }.takeIf { keys ->
        val isKeys = keys.any(::isAsciiDigit) && keys.all { isAsciiDigit(it) || it in "*#+" }
        isKeys && (keys.length <= 2 || keys.any { it in "*#" })
    }

internal fun calleeAt(number: String, people: AddressBook): Callee {
    val keys = keysOf(number)
        ?: wrongArguments(
            "to must be one phone number or a contact's name, not ${quoted(number)}.",
            Mistakes.phone,
            "to",
        )
    return Callee(keys, people.names()(keys))
}

/** By the whole name, else by whole words of it or by an id. A part of a word calls nobody: Sam is not Samantha. */
internal fun calleeNamed(name: String, contacts: List<Contact>, people: AddressBook): Callee {
    val wanted = wordsOfName(name)
    val meant = contacts.filter { it.isNamed(name) }
        .ifEmpty { contacts.filter { wordsOfName(it.name).containsAll(wanted) || it.id == contactIdIn(name) } }
    val lines = mutableListOf<Callee>()
    for (contact in meant) {
        for (keys in contact.phones.mapNotNull(::keysOf)) {
            if (lines.none { people.numbers.isSame(it.keys, keys) }) lines += Callee(keys, contact.name)
        }
    }
    val isOnePerson = meant.all { it.isNamed(meant.first().name) }
    if (lines.size == 1 && isOnePerson) return lines.single()
    // It comes before any card, so it shows nobody's name or number.
    val who = "name" to quoted(name)
    val (reason, advice) = when {
        meant.isEmpty() -> words("failed_nobody", "No contact is called {name}.", who) to
            "Try contacts_search, or give a number."
        lines.isEmpty() -> words("failed_no_number", "There is no number for {name}.", who) to "Ask the user for it."
        isOnePerson -> words("failed_numbers", "{name} has several numbers.", who) to
            "Give one: contacts_search shows them."
        else -> words("failed_namesakes", "{name} can mean several people.", who) to
            "Give a number: contacts_search shows them."
    }
    invalidArguments(reason, advice)
}

/** People put hearts beside a name, and save a Chinese one with a space or without. */
internal fun Contact.isNamed(other: String) = wordsOfName(name).joinToString("") == wordsOfName(other).joinToString("")

private fun wordsOfName(name: String) = name.forSearch().replace(POSSESSIVE, "s").split(NOT_OF_A_WORD).filter {
    it.isNotEmpty()
}
    .ifEmpty { listOf(name.trim()) }

/** Anna's dentist is not Anna. */
private val POSSESSIVE = Regex("['’]s(?![a-z])")
private val NOT_OF_A_WORD = Regex("""[^\p{L}\p{N}\p{Mc}\p{Mn}]+""")

/** Null for an ordinary number. A code can divert the user's calls, or spend their credit. */
internal fun Device.whyOnlyTheUserCalls(keys: String): String? = when {
    keys in ALWAYS_EMERGENCY || dialer.isEmergency(keys) -> "an emergency number"
    telephony.region()?.let { reachesEmergency(keys, it) } == true -> "an emergency number"
    // No whole number is so short, and a network may take "+1 911" for 911.
    keys.startsWith('+') && keys.length <= LONGEST_SHORT_CODE -> "a service code"
    keys.length <= 2 || !keys.removePrefix("+").all(::isAsciiDigit) -> "a service code"
    else -> null
}

/** A phone with no SIM takes these for emergency numbers in any country. */
private val ALWAYS_EMERGENCY = setOf("112", "911", "000", "08", "110", "999", "118", "119")

/** With its plus and a country's code. */
private const val LONGEST_SHORT_CODE = 7
