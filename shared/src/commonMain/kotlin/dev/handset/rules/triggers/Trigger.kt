package dev.handset.rules.triggers

import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.PhoneClock
import dev.handset.device.Signal
import dev.handset.policy.Reads
import dev.handset.rules.TriggerData
import dev.handset.schema.Place
import dev.handset.words.Words
import kotlinx.datetime.TimeZone
import kotlinx.datetime.toLocalDateTime
import kotlinx.serialization.Serializable
import kotlin.time.Duration
import kotlin.time.Instant

/** What sets a rule off. In files and for the model it is one flat object, whose `type` names the class. */
@Serializable
sealed interface Trigger {
    /** What `{trigger.NAME}` can give, besides `time`. */
    val dataNames: Set<String> get() = emptySet()

    /** What Android wants before it tells an app in the background of this. */
    val permissions: List<Permission> get() = emptyList()

    /** Whether each of its events is still worth a run hours later. */
    val bringsMessages: Boolean get() = false

    /** Whether only someone whom it names can set it off. */
    val namesSender: Boolean get() = false

    /** What its data is, if a stranger may have written it. A run has read that before it begins. */
    val reads: Reads?

    /** Tells the sender of the event with this [data] from other senders. Null if it has none. */
    fun senderIn(data: TriggerData): String? = null

    /** Such as "every day at 07:30". It completes "The rule fires …". */
    fun inWords(): Words

    /** Checks what a schema cannot, and writes the fields in one form. Throws `InvalidValue`. */
    fun checked(zone: TimeZone): Trigger = this

    /** Its firings by the clock, strictly after [now]. */
    fun slotsAfter(now: Instant, zone: TimeZone): Sequence<Slot>
}

/** It waits for the phone's one alarm. */
@Serializable
sealed interface TimeTrigger : Trigger {
    /** The longest time from one slot to the next. */
    val period: Duration

    override val reads: Reads? get() = null

    /** With whatever counts from the moment of saving written down. */
    fun anchored(clock: PhoneClock): TimeTrigger = this

    /** Throws `InvalidValue` if it will never fire again. */
    fun checkStillToCome(clock: PhoneClock) = Unit
}

/** It watches what the platform tells of the phone. */
@Serializable
sealed interface SignalTrigger : Trigger {
    /** Called with every signal. [cause] is the occasion, with no data yet, that this signal would be. */
    fun see(signal: Signal, watch: Watch, cause: Occasion, device: Device): Watched

    override fun slotsAfter(now: Instant, zone: TimeZone): Sequence<Slot> = emptySequence()
}

/** Within its trigger, whose own place the rule adds. */
internal fun placeOfField(name: String) = Place() + name

/** A time as a trigger's data has it, such as 2027-01-11T10:00. */
internal fun minuteOf(time: Instant, zone: TimeZone) = "${time.toLocalDateTime(zone)}".take("2027-01-11T10:00".length)
