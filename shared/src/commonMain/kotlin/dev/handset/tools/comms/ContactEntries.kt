package dev.handset.tools.comms

import dev.handset.capability.CallContext
import dev.handset.capability.Restorable
import dev.handset.device.ContactEntry
import dev.handset.device.ContactsPort
import dev.handset.policy.Reads
import dev.handset.policy.TextSource
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.listed
import dev.handset.words.words

/** The contacts, as things that can be put back. */
internal class ContactEntries(val port: ContactsPort) : Restorable<ContactEntry> {
    override val kind = "contact"
    override val states = ContactEntry.serializer()
    override val reads = Reads.usersOwn(TextSource.Contacts)

    override suspend fun read(key: String) = port.find(key.toLong())

    override suspend fun CallContext.restore(key: String, state: ContactEntry?): String {
        val id = key.toLong()
        when {
            state == null -> port.delete(id)
            port.find(id) == null -> return "${port.add(state)}"
            else -> port.replace(id, state)
        }
        return key
    }

    override fun describe(key: String, before: ContactEntry?, after: ContactEntry?): Words = when {
        before != null && after != null -> words(
            "contact_changed",
            "Changed the contact {name}: {changes}",
            "name" to quoted(before.name),
            "changes" to changesOf(before, after),
        )
        after != null -> words("contact_saved", "Saved the contact {contact}", "contact" to after.inOneLine())
        else -> words("contact_deleted", "Deleted the contact {contact}", "contact" to (before?.inOneLine() ?: key))
    }
}

internal val ContactEntry.addresses get() = phones + emails

internal fun ContactEntry.inOneLine() =
    if (addresses.isEmpty()) quoted(name) else "${quoted(name)} (${addresses.joinToString()})"

internal fun changesOf(before: ContactEntry, after: ContactEntry): Words = buildList {
    if (after.name != before.name) add(words("contact_new_name", "new name {name}", "name" to quoted(after.name)))
    (after.addresses - before.addresses.toSet()).mapTo(this) { words("contact_with", "plus {what}", "what" to it) }
    (before.addresses - after.addresses.toSet()).mapTo(this) {
        words("contact_without", "without {what}", "what" to it)
    }
}.listed()
