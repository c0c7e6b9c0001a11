package dev.handset.android.device.comms

import android.content.ContentProviderOperation
import android.content.ContentUris
import android.content.ContentValues
import android.content.Context
import android.provider.ContactsContract
import android.provider.ContactsContract.CommonDataKinds.Email
import android.provider.ContactsContract.CommonDataKinds.GroupMembership
import android.provider.ContactsContract.CommonDataKinds.Phone
import android.provider.ContactsContract.CommonDataKinds.StructuredName
import android.provider.ContactsContract.Data
import android.provider.ContactsContract.RawContacts
import androidx.core.content.contentValuesOf
import dev.handset.android.device.needs
import dev.handset.device.Contact
import dev.handset.device.ContactEntry
import dev.handset.device.ContactsPort
import dev.handset.device.Permission

/** An id is a raw contact's. A contact's own changes whenever Android joins or splits people. */
internal class AndroidContacts(private val context: Context) : ContactsPort {
    private class Detail(row: CursorRow) {
        val id = row.long(Data._ID)
        val entry = row.long(Data.RAW_CONTACT_ID)
        val contact = row.long(Data.CONTACT_ID)
        val givesTheName = row.long(Data.NAME_RAW_CONTACT_ID) == entry
        val shownName = row.text(Data.DISPLAY_NAME)
        val kind = row.text(Data.MIMETYPE)
        val value = row.text(Data.DATA1)
        val parts = (if (kind == NAME) PARTS else LABEL).associateWith(row::text).filterValues { it.isNotEmpty() }
    }

    private fun details(where: String): List<Detail> {
        context.needs(Permission.Contacts)
        return context.rows(Data.CONTENT_URI, COLUMNS, where, Data._ID) { Detail(this) }
    }

    /** Each account that knows a person repeats their number. */
    private fun List<Detail>.valuesOf(kind: String) = filter { it.kind == kind }.map { it.value }.distinct() - ""

    override fun all(): List<Contact> {
        val wanted = "${Data.MIMETYPE} IN ('$NAME', '$PHONE', '$EMAIL') OR ${Data.MIMETYPE} LIKE '$OF_AN_APP%'"
        return details(wanted).groupBy { it.contact }.values.map { own ->
            // A messenger keeps a copy of each person, which it would write over.
            val copies = own.filter { it.kind.startsWith(OF_AN_APP) }.map { it.entry }
            val main = own.minWith(compareBy({ it.entry in copies }, { !it.givesTheName }, { it.entry }))
            Contact(main.entry, main.shownName, own.valuesOf(PHONE), own.valuesOf(EMAIL))
        }
    }

    override fun find(id: Long): ContactEntry? {
        val own = details("${Data.RAW_CONTACT_ID} = $id").ifEmpty { return null }
        val (known, others) = own.filter { it.value.isNotEmpty() }.partition { it.kind in setOf(NAME, PHONE, EMAIL) }
        val parts = known.flatMap { row -> row.parts.map { keyOf(row.kind, row.value, it.key) to it.value } }
        // An undo must see that someone has added an address. A sync adds a group by itself.
        val rest = others.filter { it.kind != GroupMembership.CONTENT_ITEM_TYPE }.map { it.kind to "" }
        return ContactEntry(
            name = own.valuesOf(NAME).firstOrNull().orEmpty(),
            phones = own.valuesOf(PHONE).sorted(),
            emails = own.valuesOf(EMAIL).sorted(),
            kept = (parts + rest).toMap(),
        )
    }

    /** It names no account, so that Android chooses the default one. */
    override fun add(entry: ContactEntry): Long {
        val raw = ContentProviderOperation.newInsert(RawContacts.CONTENT_URI).withValue(RawContacts.STARRED, 0)
        val rows = entry.rows.map {
            ContentProviderOperation.newInsert(Data.CONTENT_URI).withValues(entry.valuesOf(it))
                .withValueBackReference(Data.RAW_CONTACT_ID, 0)
        }
        return ContentUris.parseId(
            checkNotNull(commit(listOf(raw) + rows).first().uri) {
                "The contact was not taken."
            },
        )
    }

    override fun replace(id: Long, entry: ContactEntry) {
        val all = details("${Data.RAW_CONTACT_ID} = $id")
        check(all.isNotEmpty()) { "There is no contact $id." }
        val own = all.filter { it.kind in setOf(NAME, PHONE, EMAIL) }
        fun uriOf(row: Detail) = ContentUris.withAppendedId(Data.CONTENT_URI, row.id)
        // The name's row is changed in place, since it also holds how the name is spoken.
        val name = own.find { it.kind == NAME }.takeIf { entry.name.isNotEmpty() }
        val gone = own.filter { it != name && (it.kind to it.value) !in entry.rows }
            .map { ContentProviderOperation.newDelete(uriOf(it)) }
        val fresh = (entry.rows - own.map { it.kind to it.value }.toSet()).map {
            when {
                it.first == NAME && name != null -> ContentProviderOperation.newUpdate(uriOf(name))
                else -> ContentProviderOperation.newInsert(Data.CONTENT_URI).withValue(Data.RAW_CONTACT_ID, id)
            }.withValues(entry.valuesOf(it))
        }
        commit(fresh + gone)
    }

    override fun delete(id: Long) {
        commit(listOf(ContentProviderOperation.newDelete(ContentUris.withAppendedId(RawContacts.CONTENT_URI, id))))
    }

    private val ContactEntry.rows
        get() = listOf(NAME to name).filter { name.isNotEmpty() } + phones.map { PHONE to it } +
            emails.map { EMAIL to it }

    /** Android splits a name itself if none of its parts is given. */
    private fun ContactEntry.valuesOf(row: Pair<String, String>): ContentValues {
        val (kind, value) = row
        val values = contentValuesOf(Data.MIMETYPE to kind, Data.DATA1 to value)
        for (column in if (kind == NAME) PARTS else LABEL) values.put(column, kept[keyOf(kind, value, column)])
        if (kind != NAME && values.get(Data.DATA2) == null) {
            values.put(Data.DATA2, if (kind == PHONE) Phone.TYPE_MOBILE else Email.TYPE_OTHER)
        }
        return values
    }

    private fun commit(operations: List<ContentProviderOperation.Builder>) = with(context) {
        needs(Permission.WriteContacts)
        contentResolver.applyBatch(ContactsContract.AUTHORITY, operations.mapTo(ArrayList()) { it.build() })
    }

    private companion object {
        const val NAME = StructuredName.CONTENT_ITEM_TYPE
        const val PHONE = Phone.CONTENT_ITEM_TYPE
        const val EMAIL = Email.CONTENT_ITEM_TYPE
        const val OF_AN_APP = "vnd.android.cursor.item/vnd."

        /** Of a number or an email. */
        val LABEL = listOf(Data.DATA2, Data.DATA3)

        /** Of a name: given, family, prefix, middle and suffix. */
        val PARTS = LABEL + listOf(Data.DATA4, Data.DATA5, Data.DATA6)
        val COLUMNS = PARTS + listOf(
            Data._ID,
            Data.RAW_CONTACT_ID,
            Data.CONTACT_ID,
            Data.NAME_RAW_CONTACT_ID,
            Data.DISPLAY_NAME,
            Data.MIMETYPE,
            Data.DATA1,
        )

        fun keyOf(kind: String, value: String, column: String) = "${kind.substringAfter('/')} $column $value"
    }
}
