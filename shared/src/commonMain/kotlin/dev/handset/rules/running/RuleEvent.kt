package dev.handset.rules.running

import dev.handset.rules.Rule
import dev.handset.rules.triggers.Occasion
import dev.handset.rules.triggers.minuteOf
import kotlinx.datetime.TimeZone
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.Json
import okio.ByteString.Companion.encodeUtf8
import kotlin.time.Instant

/** An [occasion] of the rule's trigger with this index, or with none of a run by hand. */
@Serializable
data class RuleEvent(val trigger: Int?, val occasion: Occasion) {
    /** The same for a repeat of it. */
    val digest: String by lazy {
        val told = occasion.data - TIME
        if (told.isEmpty()) "$trigger" else digestOf("$trigger $told")
    }

    /** Whether this and an event of another trigger, heard at the same moment, are one thing that happened. */
    internal fun isAlsoHeardAs(other: RuleEvent): Boolean {
        val own = occasion.data
        val others = other.occasion.data
        val shared = own.keys intersect others.keys
        val agree = if (shared.isEmpty()) own.isEmpty() && others.isEmpty() else shared.all { own[it] == others[it] }
        return trigger != other.trigger && occasion.skip == other.occasion.skip && agree
    }
}

/** Every trigger gives it. */
internal const val TIME = "time"

internal fun timeData(now: Instant, zone: TimeZone) = mapOf(TIME to minuteOf(now, zone))

internal fun digestOf(text: String) = text.encodeUtf8().sha256().hex().take(16)

/** Of all that a waiting run goes by, so that a new name does not end it. */
internal val Rule.digest
    get() = digestOf(Json.encodeToString(copy(name = "", cooldown = null, oncePer = null, quiet = false)))
