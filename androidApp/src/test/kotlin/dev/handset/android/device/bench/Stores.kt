package dev.handset.android.device.bench

import android.content.ContentProvider
import android.content.ContentUris
import android.content.ContentValues
import android.database.Cursor
import android.database.sqlite.SQLiteDatabase
import android.net.Uri
import android.provider.CalendarContract
import android.provider.CallLog
import android.provider.ContactsContract
import android.provider.Telephony
import androidx.core.content.contentValuesOf
import org.robolectric.Robolectric

/** Android's stores of contacts, messages, calls and events, as tables with their column names in Android's SQLite. */
class Stores : ContentProvider() {
    override fun onCreate() = true

    override fun query(
        uri: Uri,
        columns: Array<String>?,
        where: String?,
        values: Array<String>?,
        order: String?,
    ): Cursor {
        val path = uri.pathSegments
        val table = when (tableOf(uri)) {
            "instances" -> CalendarStore.instances(path[2].toLong()..path[3].toLong())
            "events", "data" -> "${tableOf(uri)}_view"
            else -> tableOf(uri)
        }
        return database.query(table, columns, where, values, null, null, order)
    }

    override fun insert(uri: Uri, values: ContentValues?): Uri {
        val id = when (val table = tableOf(uri)) {
            "events" -> CalendarStore.insert(checkNotNull(values))
            else -> database.insertOrThrow(table, null, values)
        }
        return ContentUris.withAppendedId(uri, id)
    }

    override fun getType(uri: Uri) = null

    override fun update(uri: Uri, values: ContentValues?, where: String?, arguments: Array<String>?): Int {
        if (tableOf(uri) == "events") CalendarStore.checkUpdate(ContentUris.parseId(uri), checkNotNull(values))
        return database.update(tableOf(uri), values, where ?: "_id = ${ContentUris.parseId(uri)}", arguments)
    }

    override fun delete(uri: Uri, where: String?, arguments: Array<String>?) = when (tableOf(uri)) {
        "events" -> CalendarStore.delete(ContentUris.parseId(uri))
        else -> database.delete(tableOf(uri), where ?: "_id = ${ContentUris.parseId(uri)}", arguments)
    }

    private fun tableOf(uri: Uri) = uri.pathSegments.firstOrNull() ?: uri.authority.orEmpty()

    companion object {
        private val TABLES = listOf(
            "TABLE raw_contacts (_id INTEGER PRIMARY KEY AUTOINCREMENT, contact_id, starred)",
            "TABLE data (_id INTEGER PRIMARY KEY, raw_contact_id INTEGER NOT NULL, mimetype, " +
                "data1, data2, data3, data4, data5, data6)",
            // A person is shown by the name in the entry whose id is theirs.
            "VIEW people AS SELECT _id AS entry, coalesce(contact_id, _id) AS person FROM raw_contacts",
            "VIEW data_view AS SELECT data.*, person AS contact_id, person AS name_raw_contact_id, " +
                "(SELECT data1 FROM data WHERE raw_contact_id = person AND mimetype LIKE '%/name') AS display_name " +
                "FROM data JOIN people ON entry = raw_contact_id",
            "TABLE sms (address, body, date, type)",
            "TABLE calls (number, type, date, duration)",
        )

        lateinit var database: SQLiteDatabase

        fun install() {
            database = SQLiteDatabase.create(null)
            TABLES.forEach { database.execSQL("CREATE $it") }
            CalendarStore.install()
            listOf(
                ContactsContract.AUTHORITY,
                Telephony.Sms.CONTENT_URI.authority,
                CallLog.AUTHORITY,
                CalendarContract.AUTHORITY,
            )
                .forEach { Robolectric.setupContentProvider(Stores::class.java, it) }
        }

        fun add(table: String, vararg values: Pair<String, Any?>) {
            database.insertOrThrow(table, null, contentValuesOf(*values))
        }

        /** An [entry] is what one account has of the [contact]. */
        fun addDetail(contact: Int, name: String, kind: String, value: String?, entry: Int = contact) {
            val raw = contentValuesOf("_id" to entry, "contact_id" to contact)
            val isNew = database.insertWithOnConflict("raw_contacts", null, raw, SQLiteDatabase.CONFLICT_IGNORE) > 0
            val names = ContactsContract.CommonDataKinds.StructuredName.CONTENT_ITEM_TYPE
            if (isNew) add("data", "raw_contact_id" to entry, "mimetype" to names, "data1" to name)
            if (kind != names) add("data", "raw_contact_id" to entry, "mimetype" to kind, "data1" to value)
        }

        fun addSms(address: String?, text: String, type: Int) =
            add("sms", "address" to address, "body" to text, "date" to 1_000L, "type" to type)

        fun addCall(number: String, type: Int) =
            add("calls", "number" to number, "type" to type, "date" to 1_000L, "duration" to 0)
    }
}
