package dev.handset.rules.triggers

import kotlinx.serialization.Serializable
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

/** Apps post a notification again to refresh it. Under [key], the content [id] is such a refresh [until] then. */
@Serializable
data class HeardNotification(val key: String, val id: String, val until: Instant) {
    /** One that lies too far ahead comes from a clock that was wrong. */
    internal fun holdsAt(now: Instant) = now < until && until - now < 1.days
}

internal fun Watch.isRefresh(id: String, now: Instant) = heard.any { it.id == id && it.holdsAt(now) }

/** Each refresh prolongs it, in steps, so that a busy app does not cause a write each time. */
internal fun Watch.hearing(key: String, id: String, now: Instant): Watch {
    if (isRefresh(id, now + REFRESHES_WITHIN)) return this
    val others = heard.filter { it.key != key && it.holdsAt(now) }.takeLast(MAX_HEARD - 1)
    return copy(heard = others + HeardNotification(key, id, now + REFRESHES_WITHIN + 10.minutes))
}

/** The app has put something else under [key]. */
internal fun Watch.forgetting(key: String) =
    if (heard.none { it.key == key }) this else copy(heard = heard.filter { it.key != key })

/** Some apps refresh a notification by taking it away and posting it at once. */
internal fun Watch.afterRemovalOf(key: String, now: Instant) =
    copy(heard = heard.map { if (it.key == key) it.copy(until = minOf(it.until, now + 10.seconds)) else it })

private val REFRESHES_WITHIN = 3.hours
private const val MAX_HEARD = 50
