package dev.handset.rules.running

import dev.handset.device.Signal
import kotlinx.coroutines.flow.StateFlow
import kotlin.time.Instant

/** Something besides the rules that hears the phone's signals, and shares its one alarm. */
internal interface AlarmSharer {
    /** It is served again after each of these. */
    val changes: StateFlow<*>

    /** Returns when it must next be woken. */
    suspend fun serve(signal: Signal, now: Instant): Instant?
}
