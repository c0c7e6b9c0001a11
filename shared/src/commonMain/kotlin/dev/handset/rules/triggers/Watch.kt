package dev.handset.rules.triggers

import dev.handset.device.AppsPort
import dev.handset.rules.Skip
import dev.handset.rules.TriggerData
import kotlinx.serialization.Serializable
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

/** What a rule has seen of its signal. */
@Serializable
data class Watch(
    /** Whether the phone is in the state that triggers it. Null until that is known. */
    val isIn: Boolean? = null,
    /** The network or device of [isIn]. */
    val subject: String = "",
    /** When it last went in or out. */
    val changes: List<Instant> = emptyList(),
    /** A firing that waits for the state to hold. */
    val pending: Occasion? = null,
    /** When it must get a signal, if none comes before. */
    val wakeAt: Instant? = null,
    val heard: List<HeardNotification> = emptyList(),
    val calendar: CalendarWatch? = null,
)

/** A reason to run. [causes] names the rules whose runs led to it, in order. */
@Serializable
data class Occasion(
    val at: Instant,
    val data: TriggerData = emptyMap(),
    val causes: List<String> = emptyList(),
    val skip: Skip? = null,
    /** How many times in a row its sender has answered a rule's answer at once. */
    val volleys: Int = 0,
)

/** The [watch] after a signal, and the [occasions] that need not wait. */
data class Watched(val watch: Watch, val occasions: List<Occasion> = emptyList()) {
    constructor(watch: Watch, occasion: Occasion) : this(watch, listOf(occasion))
}

/** How long a connection or a place must hold before it counts. */
internal val HOLD = 5.seconds
internal val FLAP_WINDOW = 10.minutes
internal const val MAX_CHANGES = 4

/** After the phone has gone into the state that triggers it, or out of it. Going in fires once it has held. */
internal fun Watch.changed(isIn: Boolean, cause: Occasion): Watch {
    val recent = changes.filter { (cause.at - it).absoluteValue < FLAP_WINDOW }.takeLast(MAX_CHANGES) + cause.at
    val skip = if (recent.size > MAX_CHANGES) Skip.Flapping else null
    val pending = if (isIn) cause.copy(at = cause.at + HOLD, skip = skip) else null
    return copy(isIn = isIn, changes = recent, pending = pending)
}

/** The label of [packageName]. Null if [wanted], a label or a package, names another app. */
internal fun AppsPort.labelIfWanted(packageName: String, wanted: String?): String? {
    val label = find(packageName)?.label ?: packageName
    if (wanted == null) return label
    val isWanted = wanted.equals(label, ignoreCase = true) || wanted.equals(packageName, ignoreCase = true)
    return if (isWanted) label else null
}
