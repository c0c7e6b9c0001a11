package dev.handset.rules.conditions

import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.PermissionMissing
import dev.handset.device.Position
import dev.handset.device.WakeLock
import dev.handset.words.words
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.concurrent.Volatile
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

/** Its answer may take a search for the phone's position. */
internal class InArea(val area: Area) : Inquiry {
    private val size get() = "metres" to area.metres
    private val centre get() = "centre" to "${area.latitude}, ${area.longitude}"

    override val words get() = words("condition_in_area", "within {metres} m of {centre}", size, centre)
    override val opposite get() = words("condition_not_in_area", "more than {metres} m from {centre}", size, centre)
    override val permission get() = Permission.BackgroundLocation
}

/** Other rules wait meanwhile, and Android keeps a phone awake for only ten seconds after an alarm. */
internal val LONGEST_SEARCH = 5.seconds

/** Finds out whether the phone is in an area, with as few searches for its position as it can. */
internal class Locator(private val device: Device, private val wakeLock: WakeLock) {
    /** So that many rules that fire together wait for one search. */
    @Volatile
    private var lastSearch: Instant? = null

    /** Throws [NoAnswer] or [PermissionMissing]. */
    suspend fun isIn(area: Area): Boolean {
        for (permission in listOf(Permission.Location, Permission.BackgroundLocation)) {
            if (!device.access.isGranted(permission)) throw PermissionMissing(permission)
        }
        if (!device.location.isOn()) throw NoAnswer(words("unknown_location_off", "Location is off"))
        val last = device.location.lastKnown()
        last?.takeIf { it.age <= FRESH }?.let { area.holds(it) }?.let { return it }
        val position = search() ?: last ?: throw NoAnswer(words("unknown_no_position", "The phone has no position"))
        if (position.age > STALE) throw NoAnswer(words("unknown_stale", "The phone's last position is too old"))
        return area.holds(position) ?: throw NoAnswer(words("unknown_vague", "The phone's position is too vague"))
    }

    private suspend fun search(): Position? {
        if (lastSearch?.let { (device.clock.now() - it).absoluteValue < FRESH } == true) return null
        val found = wakeLock.during { withTimeoutOrNull(LONGEST_SEARCH) { device.location.current() } }
        lastSearch = device.clock.now()
        return found
    }

    private companion object {
        val FRESH = 30.seconds
        val STALE = 2.minutes
    }
}
