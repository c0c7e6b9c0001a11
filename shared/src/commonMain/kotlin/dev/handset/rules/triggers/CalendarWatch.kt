package dev.handset.rules.triggers

import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.Signal
import dev.handset.schema.ifItExists
import kotlinx.datetime.TimeZone
import kotlinx.serialization.Serializable
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Instant

/** What a [CalendarTrigger] knew when it last read the calendar. */
@Serializable
data class CalendarWatch(
    val lookedAt: Instant,
    val zone: String,
    /** The event that it waits for, which fires even if it is then cut short. */
    val awaited: Long? = null,
    /** The latest that have had their turn. */
    val past: List<PastEvent> = emptyList(),
)

/** [title] is a hash. It tells an event that a sync has given a new id. */
@Serializable
data class PastEvent(val id: Long, val edge: Instant, val title: Int)

/** Whether the last look still holds, so that most signals cost no reading. */
internal fun Watch.knowsCalendar(signal: Signal, now: Instant, zone: TimeZone): Boolean {
    if (calendar == null || wakeAt == null || signal == Signal.CalendarChanged) return false
    return now >= calendar.lookedAt && now < wakeAt && calendar.zone == zone.id
}

/** Reads the calendar as it is now, so that an event which has moved or gone fires nothing at its old time. */
internal fun CalendarTrigger.look(watch: Watch, cause: Occasion, device: Device): Watched {
    if (!device.access.isGranted(Permission.Calendar)) return Watched(Watch())
    val now = cause.at
    val zone = device.clock.zone
    val last = watch.calendar
    val lastZone = last?.takeIf { it.zone != zone.id }?.let { ifItExists { TimeZone.of(it.zone) } } ?: zone
    val since = if (lastZone != zone) now - 1.days else (watch.wakeAt ?: now).coerceIn(now - 1.days, now - GRACE)
    val past = last?.past.orEmpty()
    val passed = mutableListOf<PastEvent>()
    val occasions = mutableListOf<Occasion>()
    var next: EventMoment? = null
    for (moment in momentsIn(since..now + LOOK_AHEAD, device)) {
        val mark = PastEvent(moment.id, moment.edge, moment.event.title.hashCode())
        if (past.any { it.id == mark.id && it.edge == mark.edge }) continue
        if (moment.at > now) {
            next = moment
            break
        }
        // A flight to the east can jump over the start of a whole day.
        val expectedAt = momentOf(moment.event, lastZone)
        val wasExpected = watch.wakeAt != null && expectedAt >= watch.wakeAt
        val at = if (wasExpected) expectedAt.coerceIn(moment.at, now) else moment.at
        val isRecent = now - at <= GRACE
        val isLateNews = last != null && isRecent && past.none(mark::isAkinTo) &&
            (moment.event.endIn(zone) > now || moment.id == last.awaited)
        if (wasExpected || isLateNews) occasions += cause.copy(at = at, data = dataOf(moment.event, zone))
        if (isRecent) passed += mark
    }
    val known = CalendarWatch(now, zone.id, next?.id, (past + passed).takeLast(maxOf(MAX_PAST, passed.size)))
    return Watched(Watch(wakeAt = next?.at ?: (now + LOOK_AHEAD), calendar = known), occasions)
}

/** The same event after a small edit. */
private fun PastEvent.isAkinTo(other: PastEvent) =
    (id == other.id || title == other.title) && (edge - other.edge).absoluteValue <= GRACE

/** An event that is entered or synced so long after its moment still fires, unless it is over. */
private val GRACE = 1.hours

/** It looks again then at the latest, in case a change went unheard. */
private val LOOK_AHEAD = 1.days
private const val MAX_PAST = 100
