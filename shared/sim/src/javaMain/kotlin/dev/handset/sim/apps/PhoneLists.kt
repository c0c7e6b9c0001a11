package dev.handset.sim.apps

import dev.handset.device.CalendarEvent
import dev.handset.schema.parseWallTime
import dev.handset.sim.Repeat
import dev.handset.sim.SimContact
import dev.handset.sim.SimEvent
import dev.handset.sim.SimPhone
import dev.handset.sim.asEffect
import dev.handset.sim.effect
import kotlinx.datetime.TimeZone
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Duration.Companion.minutes

/** The phone's own data as apps see it. It is the state that the direct tools use, so the two cannot disagree. */
internal val PHONE_LISTS: Map<String, (SimPhone) -> Rows> = mapOf(
    "phone.contacts" to ::ContactRows,
    "phone.messages" to ::MessageRows,
    "phone.threads" to { phone -> Rows { phone.sms.threads.latest } },
    "phone.calendar" to ::CalendarRows,
    "phone.alarms" to ::AlarmRows,
    "phone.timers" to ::TimerRows,
    "phone.files" to ::FileRows,
    "phone.apps" to { phone ->
        Rows {
            phone.apps.all().filter { it.hasLauncherIcon }.sortedBy { it.label }
                .map { mapOf("label" to it.label, "package" to it.packageName) }
        }
    },
    "phone.shade" to ::ShadeRows,
    "phone.notifications" to { phone ->
        Rows {
            phone.state.notifications.map {
                val label = phone.tasks.apps[it.app]?.label ?: it.app
                mapOf("label" to label, "package" to it.app, "title" to it.title, "text" to it.text)
            }
        }
    },
)

internal fun Values.required(name: String) = this[name]?.trim()?.ifEmpty { null } ?: throw AppError("Enter the $name.")

private fun Values.asEffect(kind: String) = effect(kind, *toList().toTypedArray())

private class ContactRows(private val phone: SimPhone) : ListRows<SimContact>() {
    override val items get() = phone.state.contacts

    override fun rowOf(item: SimContact) =
        mapOf("name" to item.name, "number" to item.phone.orEmpty(), "email" to item.email.orEmpty())

    override fun itemOf(row: Values) =
        SimContact(row.required("name"), row["number"]?.ifBlank { null }, row["email"]?.ifBlank { null })

    override fun store(items: List<SimContact>, verb: String, row: Values) =
        phone.apply(row.asEffect("contact.$verb")) { copy(contacts = items) }
}

private class CalendarRows(private val phone: SimPhone) : ListRows<SimEvent>() {
    override val items get() = phone.state.calendar

    override fun rows(where: Values) = super.rows(where).sortedBy { "${it["date"]} ${it["time"]}" }

    override fun rowOf(item: SimEvent) = eventValues(phone.calendar.eventOf(item), phone.clock.zone) +
        ("repeat" to (item.repeat?.name ?: "Never"))

    override fun itemOf(row: Values): SimEvent {
        val start = parseWallTime("${row.required("date")} ${row.required("time")}", phone.clock.zone)
            ?: throw AppError("Enter the date as 2027-01-31 and the time as 14:30.")
        val length = row.required("minutes").toIntOrNull()?.takeIf { it > 0 } ?: throw AppError("Enter the minutes.")
        val end = start + length.minutes
        return SimEvent(row.required("title"), "$start", "$end", row["location"].orEmpty(), row["notes"].orEmpty())
            .copy(repeat = Repeat.entries.find { it.name == row["repeat"] })
    }

    override fun store(items: List<SimEvent>, verb: String, row: Values) {
        val event = phone.calendar.eventOf(itemOf(row))
        phone.apply(event.asEffect("calendar.$verb")) { copy(calendar = items) }
    }
}

internal fun eventValues(event: CalendarEvent, zone: TimeZone): Values = with(event) {
    val local = start.toLocalDateTime(zone)
    mapOf(
        "title" to title,
        "date" to "${local.date}",
        "time" to "${local.time}".take(5),
        "minutes" to "${(end - start).inWholeMinutes.coerceAtLeast(1)}",
        "location" to location,
        "notes" to notes,
    )
}
