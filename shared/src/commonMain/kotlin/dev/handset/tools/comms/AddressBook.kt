package dev.handset.tools.comms

import dev.handset.device.AccessPort
import dev.handset.device.ContactsPort
import dev.handset.device.Permission
import dev.handset.device.PermissionMissing
import dev.handset.device.TelephonyPort
import dev.handset.log.ResultDetails
import dev.handset.schema.PhoneNumbers
import dev.handset.schema.dialled
import dev.handset.schema.forSearch
import dev.handset.schema.isAscii
import dev.handset.tools.PAGE_SIZE
import dev.handset.tools.page
import dev.handset.tools.quoted

/** Puts names to numbers, when Handset may read the contacts. */
internal class AddressBook(
    private val contacts: ContactsPort,
    private val access: AccessPort,
    private val telephony: TelephonyPort,
) {
    /** In the region that the phone has now. */
    val numbers get() = PhoneNumbers(telephony.region())

    /** A lookup over the contacts as they are now. */
    fun names(): (number: String) -> String? {
        val known = if (access.isGranted(Permission.Contacts)) contacts.all() else emptyList()
        val index = numbers.Index<String>()
        for (contact in known) contact.phones.forEach { index.add(it, contact.name) }
        return index::get
    }

    /** Whether [query] is part of a name or of the address beside it. */
    fun searchFor(query: String): (name: String?, address: String) -> Boolean {
        val isNumber = query.any(Char::isDigit) && (query.none(Char::isLetter) || dialled(query) != null)
        if (isNumber) {
            val fits = numbers.searchFor(query)
            return { _, address -> fits(address) }
        }
        val words = query.forSearch().trim().split(' ')
        return { name, address ->
            val known = "${name.orEmpty()} $address".forSearch()
            // Chinese, Japanese and Korean names are saved with a space or without.
            words.all { it in known || (!it.isAscii() && it in known.replace(" ", "")) }
        }
    }

    /** Those of [entries] whose address is of the person that [query] names. A name may need the contacts. */
    fun <T> of(query: String, entries: List<T>, nameOf: (String) -> String?, addressOf: (T) -> String): List<T> {
        if (query.isBlank()) return entries
        val fits = searchFor(query)
        val verdicts = HashMap<String, Boolean>()
        val found = entries.filter {
            addressOf(it).let { address -> verdicts.getOrPut(address) { fits(nameOf(address), address) } }
        }
        // "None found" would be untrue.
        if (found.isEmpty() && isName(query) && !access.isGranted(Permission.Contacts)) {
            throw PermissionMissing(Permission.Contacts)
        }
        return found
    }
}

internal fun labelled(number: String, name: String?) = name?.let { "${quoted(it)} ($number)" } ?: number

/** A [page] whose details name the people on it. */
internal fun <T> List<T>.pageOfPeople(what: String, offset: Int, nameOf: (T) -> String?, line: (T) -> String) =
    page(what, offset, line).with(ResultDetails(people = drop(offset).take(PAGE_SIZE).mapNotNull(nameOf).distinct()))
