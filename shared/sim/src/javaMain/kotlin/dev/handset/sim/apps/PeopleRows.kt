package dev.handset.sim.apps

import dev.handset.device.ContactEntry
import dev.handset.schema.PhoneNumbers
import dev.handset.schema.dialled
import dev.handset.sim.ContactStore
import dev.handset.sim.SimPhone
import dev.handset.sim.phones
import io.ktor.http.decodeURLPart

/** It shows a contact's first number and email. A row's key is its place in the phone's list. */
internal class ContactRows(private val phone: SimPhone) : Rows {
    private val store = ContactStore(phone)

    override fun rows(where: Values) = phone.state.contacts.mapIndexed { index, it ->
        mapOf("name" to it.name, "number" to it.phone.orEmpty(), "email" to it.email.orEmpty(), KEY to "$index")
    }

    override fun add(row: Values) {
        store.add(entryOf(row))
    }

    override fun update(key: String, changes: Values) {
        val index = indexOf(key)
        val old = phone.state.contacts[index]
        val entry = entryOf(rows(emptyMap())[index] + changes)
        val whole = entry.copy(phones = entry.phones + old.morePhones, emails = entry.emails + old.moreEmails)
        store.put(store.ids[index], whole)
    }

    override fun remove(key: String) = store.put(store.ids[indexOf(key)], null)

    private fun entryOf(row: Values) = ContactEntry(
        row.required("name"),
        listOfNotNull(row["number"]?.ifBlank { null }),
        listOfNotNull(row["email"]?.ifBlank { null }),
    )

    private fun indexOf(key: String) =
        key.toIntOrNull()?.takeIf { it in phone.state.contacts.indices } ?: throw AppError("It is gone.")
}

/** The call log, newest first. To add a row is to call its number. */
internal class CallRows(private val phone: SimPhone) : Rows {
    override fun rows(where: Values): List<Values> {
        val names = PhoneNumbers(phone.telephony.region()).Index<String>()
        for (contact in phone.state.contacts) contact.phones.forEach { names.add(it, contact.name) }
        return phone.state.calls.sortedBy { phone.timeOf(it.at) }.asReversed().map {
            mapOf("number" to it.number, "name" to (names[it.number] ?: it.number), "direction" to it.kind.name)
        }
    }

    override fun add(row: Values) {
        val keys = row.required("number")
        val number = dialled(keys) ?: keys.takeIf { it.all { key -> key in "0123456789*#+" } }
            ?: throw AppError("$keys is no number.")
        if (!phone.dialer.connect(number)) throw AppError("There is no service.")
    }
}

/** What a page gets of a `tel:` link, in which a plus is no space. */
internal fun numberIn(link: String): Values {
    if (!link.startsWith("tel:")) return emptyMap()
    val keys = link.removePrefix("tel:")
    return mapOf("link.number" to runCatching { keys.decodeURLPart() }.getOrDefault(keys))
}
