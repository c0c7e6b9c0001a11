package dev.handset.tools.comms

import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.ToolFacts
import dev.handset.capability.tool
import dev.handset.device.Contact
import dev.handset.device.ContactsPort
import dev.handset.policy.Reads
import dev.handset.policy.Risk
import dev.handset.policy.TextSource
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Within
import dev.handset.tools.COUNT
import dev.handset.tools.quoted
import dev.handset.words.words
import kotlinx.serialization.Serializable

@Serializable
internal data class SearchContacts(
    @Doc("Part of a name, number or email. Empty for all.") @Means(Meaning.Person) val query: String = "",
    @Within(0, 100_000) val offset: Int = 0,
)

internal fun contactsSearch(contacts: ContactsPort, people: AddressBook) = tool<SearchContacts>(
    name = "contacts_search",
    group = Group.Comms,
    risk = Risk.Sensitive,
    description = "Find contacts, with their numbers and emails.",
    reads = Reads.usersOwn(TextSource.Contacts),
    facts = ToolFacts(Topic.Contacts, gives = listOf(COUNT, "name", "phone", "email")),
    summary = {
        when {
            it.query.isBlank() -> words("contacts_read", "Read your contacts")
            else -> words("contacts_search", "Search your contacts for {query}", "query" to quoted(it.query))
        }
    },
) { search ->
    val fits = people.searchFor(search.query)
    val found = contacts.all()
        .filter { contact -> (contact.phones + contact.emails + "").any { fits(contact.name, it) } }
        .sortedBy { it.name.lowercase() }
    // Of several people, the first may be the wrong one.
    val only = found.singleOrNull()
    found.pageOfPeople("contacts", search.offset, nameOf = { it.name }) { it.line }
        .giving("name" to only?.name, "phone" to only?.phones?.firstOrNull(), "email" to only?.emails?.firstOrNull())
}

/** As the model reads it. */
internal val Contact.line get() = "c$id ${quoted(name)}: ${(phones + emails).joinToString().ifEmpty { "no number" }}"

/** Models drop the letter at times. */
internal fun contactIdIn(text: String) = text.trim().removePrefix("c").toLongOrNull()
