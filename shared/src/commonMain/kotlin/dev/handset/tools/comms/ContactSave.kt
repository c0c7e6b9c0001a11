package dev.handset.tools.comms

import dev.handset.capability.CallContext
import dev.handset.capability.Carried
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Plan
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.changing
import dev.handset.capability.created
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.plannedTool
import dev.handset.capability.wrongArguments
import dev.handset.device.Contact
import dev.handset.device.ContactEntry
import dev.handset.log.ResultDetails
import dev.handset.policy.Risk
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Mistakes
import dev.handset.schema.PhoneNumbers
import dev.handset.schema.dialled
import dev.handset.schema.emailAddressIn
import dev.handset.schema.isAsciiDigit
import dev.handset.schema.plainlyTyped
import dev.handset.tools.quoted
import dev.handset.words.words
import kotlinx.serialization.Serializable

@Serializable
internal data class SaveContact(
    @Length(0, 200) @Means(Meaning.Person) val name: String = "",
    @Length(0, 100) val phone: String = "",
    @Length(0, 200) val email: String = "",
    @Doc("Of a contact to change.") @Means(Meaning.Id) val id: String = "",
    @Doc("A number or email to take off.") @Means(Meaning.Widening) val remove: String = "",
) {
    fun toEntry(): ContactEntry {
        if (id.isBlank() && name.isBlank()) {
            wrongArguments("Give name, or the id of a contact to change.", Mistakes.blank, "name")
        }
        return ContactEntry(name.trim(), listOfNotNull(number()), listOfNotNull(address()))
    }

    /** As it is dialled, unless that would lose an extension. */
    private fun number(): String? {
        val typed = phone.plainlyTyped().trim().ifEmpty { return null }
        val number = dialled(typed)
            ?: wrongArguments("phone must be one phone number, not ${quoted(phone)}.", Mistakes.phone, "phone")
        val digits = typed.filter(::isAsciiDigit)
        val hasExtension = digits.length > number.count(::isAsciiDigit) && !digits.endsWith(number.takeLast(ENDING))
        return if (hasExtension) typed else number
    }

    private fun address(): String? {
        if (email.isBlank()) return null
        return emailAddressIn(email)
            ?: wrongArguments("email must be one address, not ${quoted(email)}.", Mistakes.email, "email")
    }
}

private const val ENDING = 6

internal fun contactSave(entries: ContactEntries, people: AddressBook) = plannedTool<SaveContact>(
    name = "contact_save",
    group = Group.Comms,
    risk = Risk.Write,
    description = "Save a contact, or add a number or email to one.",
    reads = entries.reads,
    facts = ToolFacts(Topic.ContactChanges, cardNeedsPlan = true, restores = entries),
    summary = { saving(it.toEntry()) },
) { request ->
    val given = request.toEntry()
    val numbers = people.numbers
    val known = personMeant(request, given, entries.port.all(), numbers)
    val plan = if (known == null) planToAdd(entries, given) else planToChange(entries, known, request, numbers)
    // Contacts are often synced, and other apps read them.
    plan.copy(carries = Carried.Typed("${request.name} ${request.phone} ${request.email}"))
}

private fun saving(entry: ContactEntry) =
    words("contact_save", "Save the contact {contact}", "contact" to entry.inOneLine())

private fun PhoneNumbers.isAmong(address: String, others: List<String>) =
    others.any { if ('@' in address) it.equals(address.trim(), ignoreCase = true) else isSame(it, address) }

/** Null for someone new. A refusal comes before any card, so it shows only ids. */
private fun personMeant(
    request: SaveContact,
    given: ContactEntry,
    all: List<Contact>,
    numbers: PhoneNumbers,
): Contact? {
    if (request.id.isNotBlank()) {
        return all.find { it.id == contactIdIn(request.id) }
            ?: invalidArguments(
                words("failed_no_contact", "There is no contact {id}.", "id" to quoted(request.id)),
                "contacts_search shows the ids.",
            )
    }
    val namesakes = all.filter { it.isNamed(given.name) }
    val holders = all.filter { known -> given.addresses.any { numbers.isAmong(it, known.phones + known.emails) } }
    fun refuse(why: String, contacts: List<Contact>): Nothing =
        invalidArguments("Nothing was saved: ${contacts.take(SHOWN).joinToString(" and ") { "c${it.id}" }} $why")
    return when {
        namesakes.isNotEmpty() -> namesakes.singleOrNull() ?: namesakes.singleOrNull { it in holders }
            ?: refuse("have this name. Give an id, or for someone new a fuller name.", namesakes)
        holders.isNotEmpty() -> refuse(
            "has this number or email, under another name. To rename them, give that id. If two people share it, " +
                "save the name alone and then add it by id.",
            holders,
        )
        request.remove.isNotBlank() -> invalidArguments("No contact is called ${quoted(given.name)}.")
        else -> null
    }
}

private const val SHOWN = 5

private fun CallContext.planToAdd(entries: ContactEntries, entry: ContactEntry) = Plan(saving(entry)) {
    val id = entries.port.add(entry)
    created(entries, "$id")
    val stored = entries.port.find(id) ?: failed("The phone did not keep the contact.")
    // It shows only what the model gave.
    resultFor("Saved", Contact(id, stored.name, stored.phones, stored.emails)).copy(reads = emptyList())
}

private fun CallContext.planToChange(
    entries: ContactEntries,
    known: Contact,
    request: SaveContact,
    numbers: PhoneNumbers,
): Plan {
    val given = request.toEntry()
    val before = entries.port.find(known.id) ?: failed("The contact has gone. Search again.")
    val gone = before.addresses.filter { request.remove.isNotBlank() && numbers.isAmong(request.remove, listOf(it)) }
    if (request.remove.isNotBlank() && gone.isEmpty()) {
        val isElsewhere = numbers.isAmong(request.remove, known.phones + known.emails)
        val why = if (isElsewhere) "another account holds it, so use the Contacts app" else "the contact lacks it"
        invalidArguments("${quoted(request.remove)} cannot be taken off: $why.")
    }
    fun List<String>.fresh() = filterNot { numbers.isAmong(it, known.phones + known.emails - gone.toSet()) }
    val after = before.copy(
        name = given.name.takeIf { request.id.isNotBlank() && it.isNotEmpty() && it != known.name } ?: before.name,
        phones = before.phones - gone.toSet() + given.phones.fresh(),
        emails = before.emails - gone.toSet() + given.emails.fresh(),
    )
    if (after == before) return Plan(saving(before)) { resultFor("Nothing to change. Already saved", known) }
    val summary = words(
        "contact_change",
        "Change the contact {contact}: {changes}",
        "contact" to before.inOneLine(),
        "changes" to changesOf(before, after),
    )
    return Plan(summary) {
        changing(entries, "${known.id}") { entries.port.replace(known.id, after) }
        val stored = entries.port.all().find { it.id == known.id } ?: failed("The phone did not keep the contact.")
        resultFor("Changed the existing contact, which is now", stored)
    }
}

private fun resultFor(lead: String, contact: Contact) =
    ToolResult("$lead: ${contact.line}").with(ResultDetails(people = listOf(contact.name)))
