package dev.handset.rules.triggers

import org.shredzone.commons.suncalc.SunTimes
import kotlin.time.Instant
import kotlin.time.toJavaInstant
import kotlin.time.toKotlinInstant

internal actual fun nextSunEvent(event: SunEvent, from: Instant, latitude: Double, longitude: Double): Instant? {
    val times = SunTimes.compute().utc().on(from.toJavaInstant()).at(latitude, longitude).execute()
    return (if (event == SunEvent.Sunrise) times.rise else times.set)?.toInstant()?.toKotlinInstant()
}
