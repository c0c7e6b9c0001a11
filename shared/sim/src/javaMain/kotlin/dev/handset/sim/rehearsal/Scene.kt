package dev.handset.sim.rehearsal

import dev.handset.capability.ToolFailure
import dev.handset.device.PermissionMissing
import dev.handset.device.ServiceDown
import dev.handset.device.Signal
import dev.handset.rules.TriggerData
import dev.handset.rules.triggers.Occasion
import dev.handset.rules.triggers.SignalTrigger
import dev.handset.rules.triggers.Trigger
import dev.handset.rules.triggers.Watch
import dev.handset.rules.wording.exactPatternInWords
import dev.handset.words.WordedException
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.json.JsonPrimitive
import kotlin.time.Instant

/** The trigger would pass over the data that was given, or with [isHopeless], over all that could ever come. */
internal class NotFiring(why: Words, val isHopeless: Boolean = false) : WordedException(why)

/** The phone on which a trigger is staged, and the data that the person has [given] for it. */
internal class Scene(sandbox: Sandbox, val given: TriggerData) {
    val phone = sandbox.phone
    val device = sandbox.core.device
    val offLimits = sandbox.core.offLimits

    fun goTo(time: Instant) = phone.setClockOn(time - phone.clock.now())

    /** As the trigger itself reads [signal]. Null if it does not fire. */
    fun dataOf(trigger: SignalTrigger, signal: Signal): TriggerData? {
        val watched = trigger.see(signal, Watch(), Occasion(phone.clock.now()), device)
        return (watched.occasions.firstOrNull() ?: watched.watch.pending)?.takeIf { it.skip == null }?.data
    }

    /** [names] are of the data that the trigger passes over. */
    fun misfit(trigger: Trigger, vararg names: String): Nothing {
        val shown = names.filter { it in given }.map { "$it ${JsonPrimitive(given[it])}" }
        if (shown.isEmpty()) {
            val never =
                words("preview_never_fires", "Nothing can set it off {trigger}.", "trigger" to trigger.inWords())
            throw NotFiring(never, isHopeless = true)
        }
        val verb = if (shown.size == 1) "does" else "do"
        val why = verbatim("It fires only ${trigger.inWords()}, and ${shown.joinToString(" and ")} $verb not fit.")
        throw NotFiring(listOfNotNull(why, trigger.exactPatternInWords()).inSequence())
    }

    /** A name that no app has stands for itself. */
    fun packageOf(name: String): String = device.apps.find(name)?.packageName
        ?: ifReadable { device.apps.installed() }.find { it.label.equals(name, ignoreCase = true) }?.packageName
        ?: offLimits.packages.find { offLimits.labelOf(it).equals(name, ignoreCase = true) }
        ?: name

    /** What may not be read gives no sample, and a made-up one does instead. */
    fun <T> ifReadable(read: () -> List<T>): List<T> = try {
        read()
    } catch (failure: Exception) {
        val isClosed = failure is PermissionMissing || failure is ServiceDown || failure is ToolFailure
        if (isClosed) emptyList() else throw failure
    }
}
