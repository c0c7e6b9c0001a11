package dev.handset.android.device.bench

import android.content.ContentValues
import android.database.DatabaseUtils
import androidx.core.content.contentValuesOf
import dev.handset.schema.RepeatRule
import dev.handset.schema.parseCompactTime
import kotlinx.datetime.TimeZone
import kotlin.time.Duration
import kotlin.time.Instant

/**
 * The rules of Android's calendar provider, as its source has them. Where that would silently show the wrong
 * occurrences, this throws.
 */
object CalendarStore {
    /** Whether an account syncs each new row at once. A local calendar never does. */
    var syncs = false

    private val database get() = Stores.database
    private var synced = 0

    private val TABLES = listOf(
        "TABLE calendars (_id INTEGER PRIMARY KEY, visible, calendar_access_level, isPrimary, " +
            "ownerAccount DEFAULT 'me@example.com')",
        "TABLE events (_id INTEGER PRIMARY KEY AUTOINCREMENT, calendar_id INTEGER NOT NULL, _sync_id, " +
            "deleted DEFAULT 0, title, dtstart NOT NULL, dtend, duration, allDay DEFAULT 0, eventTimezone NOT NULL, " +
            "eventEndTimezone, eventLocation, description, eventStatus INTEGER, rrule, rdate, exrule, exdate, " +
            "original_id INTEGER, original_sync_id, originalInstanceTime, originalAllDay, organizer, " +
            "availability NOT NULL DEFAULT 0, accessLevel NOT NULL DEFAULT 0, hasAttendeeData NOT NULL DEFAULT 0, " +
            "guestsCanModify NOT NULL DEFAULT 0, guestsCanInviteOthers NOT NULL DEFAULT 1, " +
            "guestsCanSeeGuests NOT NULL DEFAULT 1, eventColor, eventColor_index, customAppPackage, customAppUri, " +
            "selfAttendeeStatus NOT NULL DEFAULT 0, " +
            "CHECK ((dtend IS NULL) != (duration IS NULL) AND (rrule IS NULL OR duration IS NOT NULL)))",
        "TABLE reminders (event_id INTEGER NOT NULL, minutes NOT NULL, method NOT NULL)",
        "TABLE attendees (event_id INTEGER NOT NULL, attendeeEmail, attendeeName, attendeeRelationship, " +
            "attendeeType, attendeeStatus)",
        "TABLE instances (event_id, `begin`, `end`)",
        "VIEW events_view AS SELECT events.*, visible, calendar_access_level, ownerAccount " +
            "FROM events JOIN calendars ON calendar_id = calendars._id",
    )

    fun install() {
        syncs = false
        TABLES.forEach { database.execSQL("CREATE $it") }
        // Holidays that cannot be written to, a second calendar, the user's own, and a hidden one.
        database.execSQL(
            "INSERT INTO calendars (_id, visible, calendar_access_level, isPrimary) " +
                "VALUES (1, 1, 200, 1), (2, 1, 700, 0), (3, 1, 700, 1), (4, 0, 700, 1)",
        )
    }

    fun rows(where: String = "1"): List<ContentValues> =
        database.query("events", null, where, null, null, null, null).use { cursor ->
            buildList {
                while (cursor.moveToNext()) {
                    add(
                        ContentValues().also {
                            DatabaseUtils.cursorRowToContentValues(cursor, it)
                        },
                    )
                }
            }
        }

    fun insert(values: ContentValues): Long {
        val isMatched = values["original_id"] == null || values["original_sync_id"] != null
        check(isMatched) { "Android loses the occurrences of a series that has an exception and no sync id." }
        if (syncs) values.put("_sync_id", "s${++synced}")
        return database.insertOrThrow("events", null, values)
    }

    fun checkUpdate(id: Long, values: ContentValues) {
        val row = rows("_id = $id").single()
        val needed = listOf("dtstart", "allDay") + listOf("rrule", "original_sync_id").filter { row[it] != null }
        check(needed.all(values::containsKey)) { "Android works the occurrences out from $needed in the update." }
        check(!values.containsKey("eventStatus") || values["eventStatus"] != null) { "Android fails on a null status." }
    }

    /** A synced row is only marked. The sync then takes a series' exceptions with it. */
    fun delete(id: Long): Int {
        database.delete("events", "original_id = $id OR (_id = $id AND _sync_id IS NULL)", null)
        database.update("events", contentValuesOf("deleted" to 1), "_id = $id", null)
        return 1
    }

    /** The table of the occurrences in [period]. An exception hides one by its sync id, even when it is deleted. */
    fun instances(period: LongRange): String {
        database.delete("instances", null, null)
        val events = rows()
        for (event in events.filter { it.getAsInteger("deleted") == 0 }) {
            val hidden = events.filter { it["original_sync_id"] != null && it["original_sync_id"] == event["_sync_id"] }
                .map { it.getAsLong("originalInstanceTime") }
            val length = event.getAsString("duration")?.let(::millisOf)
                ?: (event.getAsLong("dtend") - event.getAsLong("dtstart"))
            for (start in startsOf(event, period.last).filter { it !in hidden && it + length >= period.first }) {
                Stores.add("instances", "event_id" to event["_id"], "`begin`" to start, "`end`" to start + length)
            }
        }
        return "(SELECT * FROM instances JOIN events_view ON event_id = _id)"
    }

    private fun startsOf(event: ContentValues, last: Long): Sequence<Long> {
        val first = Instant.fromEpochMilliseconds(event.getAsLong("dtstart"))
        val zone = TimeZone.of(event.getAsString("eventTimezone"))
        val dates = event.getAsString("exdate").orEmpty()
        val leftOut = dates.substringAfter(';').split(',')
            .mapNotNull { parseCompactTime(it, TimeZone.of(dates.substringBefore(';', "UTC"))) }
        val starts = event.getAsString("rrule")?.let { checkNotNull(RepeatRule(it).starts(first, zone)) }
        return ((starts ?: sequenceOf(first)) - leftOut.toSet()).map {
            it.toEpochMilliseconds()
        }.takeWhile { it <= last }
    }

    private fun millisOf(duration: String) =
        Duration.parseIsoString(duration.replace(Regex("^P([0-9]+S)"), "PT$1")).inWholeMilliseconds
}
