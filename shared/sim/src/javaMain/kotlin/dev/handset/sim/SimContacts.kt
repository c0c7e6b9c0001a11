package dev.handset.sim

import dev.handset.device.Contact
import dev.handset.device.ContactEntry
import dev.handset.device.ContactsPort
import dev.handset.device.Permission

internal class SimContacts(private val phone: SimPhone) : ContactsPort {
    private val store = ContactStore(phone)
    private val lastRead = Remembered<List<Contact>>()

    override fun all(): List<Contact> {
        val rows = phone.needs(Permission.Contacts).contacts
        return lastRead.from(rows, phone.ui.lastIds) {
            rows.zip(store.ids) { row, id -> Contact(id, row.name, row.phones, row.emails) }
        }
    }

    override fun find(id: Long) = phone.needs(Permission.Contacts).contacts.getOrNull(store.ids.indexOf(id))?.entry

    override fun add(entry: ContactEntry) = writable().add(entry)

    override fun replace(id: Long, entry: ContactEntry) = writable().put(id, entry)

    override fun delete(id: Long) = writable().put(id, null)

    private fun writable() = store.also { phone.needs(Permission.WriteContacts) }
}

internal val SimContact.phones get() = listOfNotNull(phone) + morePhones
internal val SimContact.emails get() = listOfNotNull(email) + moreEmails
internal val SimContact.entry get() = ContactEntry(name, phones, emails)

/** The phone's contacts, for the port and for the Contacts app. */
internal class ContactStore(private val phone: SimPhone) {
    private val rowIds = RowIds<SimContact>(phone, "contacts", { it.id }) { row, id -> row.copy(id = id) }

    /** In the order of the phone's rows. */
    val ids: List<Long> get() = rowIds.of(phone.state.contacts).map { it.toLong() }

    fun add(entry: ContactEntry): Long = synchronized(phone) {
        phone.apply(effectOf("added", entry)) { copy(contacts = contacts + rowOf(entry)) }
        ids.last()
    }

    /** A null [entry] deletes it. */
    fun put(id: Long, entry: ContactEntry?): Unit = synchronized(phone) {
        val index = ids.indexOf(id)
        check(index >= 0 || entry == null) { "There is no contact $id." }
        val old = phone.state.contacts.getOrNull(index) ?: return
        if (entry == null) {
            val pinned = rowIds.pinned(phone.state.contacts)
            phone.apply(effectOf("deleted", old.entry)) { copy(contacts = pinned - pinned[index]) }
            rowIds.retire(pinned)
        } else {
            val stored = phone.state.contacts.toMutableList().also { it[index] = rowOf(entry).copy(id = old.id) }
            phone.apply(effectOf("updated", entry)) { copy(contacts = stored) }
        }
    }

    private fun rowOf(entry: ContactEntry) =
        with(entry) { SimContact(name, phones.firstOrNull(), emails.firstOrNull(), phones.drop(1), emails.drop(1)) }

    private fun effectOf(verb: String, entry: ContactEntry) = with(entry) {
        effect("contact.$verb", "name" to name, "number" to phones.joinToString(), "email" to emails.joinToString())
    }
}
