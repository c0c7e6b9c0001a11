package dev.handset.capability

import dev.handset.policy.History
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

/** How far a call has got. */
internal enum class CallPhase {
    /** It is planned only to be judged, and will be planned again. */
    Preview,

    /** It runs, and the user has just allowed it on a card. */
    Approved,

    /** It runs with no card. */
    Unasked,
}

/** One call while it runs: whose it is, and its way to the user. */
class CallContext internal constructor(
    val call: Call,
    internal val phase: CallPhase,
    internal val turn: TurnState,
    private val attendant: Attendant?,
    internal val record: CallRecord,
    private val isMet: (Need) -> Boolean,
) {
    /** What the user is being asked to do, which is then the reason if the budget runs out. */
    internal var waitingFor: String? = null
        private set

    /** Whether the user has left what they were doing for this call, to answer its card or to meet its need. */
    internal var hasCalledUser = phase == CallPhase.Approved
        private set

    /** What it is doing, once it acts. */
    internal var step: Words? = null

    /** What its conversation has read. */
    internal var history: History? = null

    /** Where the text that its conversation has met came from. */
    internal lateinit var provenance: suspend () -> Provenance

    /** Set once its result describes a screen from the top, and not by its changes. */
    internal var showsWholePage = false

    internal val sighting = Sighting()

    val isAttended get() = attendant != null

    /** Gives the phone to the user, and returns when they give it back. */
    suspend fun handOver(instruction: Words): HandoverAnswer =
        waiting("take over the screen") { attendant?.takeOver(Handover(instruction)) }
            ?: throw ToolFailure(ErrorCode.NeedsUser, "Only the user can do this, and nobody is there: $instruction")

    /** Asks the user to do something whose end Handset can see. Returns when it [isDone] or they have answered. */
    suspend fun askUntil(instruction: Words, isDone: () -> Boolean) {
        if (attendant == null) return
        waiting(instruction.english.replaceFirstChar { it.lowercase() }.trimEnd('.')) {
            coroutineScope {
                val card = launch { attendant.takeOver(Handover(instruction)) }
                while (card.isActive && !isDone()) withTimeoutOrNull(POLL) { card.join() }
                card.cancel()
            }
        }
    }

    /** For what a tool can do without. False if the user declines or is not there. */
    suspend fun obtain(need: Need): Boolean = isMet(need) ||
        try {
            await(need)
            true
        } catch (_: ToolFailure) {
            waitingFor = null
            false
        }

    /** Returns once [need] is met, and throws [ToolFailure] if the user will not see to it. */
    internal suspend fun await(need: Need) {
        if (attendant == null) {
            val code = if (need == Need.Unlock) ErrorCode.DeviceLockedTimeout else need.code
            val why = "obstacle" to need.obstacle
            throw ToolFailure(code, words("run_nobody", "{obstacle} and nobody is there, so nothing was done.", why))
        }
        if (need != Need.Unlock) {
            hasCalledUser = true
            turn.hasSentUserAway = true
        }
        waiting(need.request.english) {
            coroutineScope {
                val card = launch { throw failure(need, attendant.askFor(need)) }
                // Also when it seems met already, so that a port which disagrees cannot make the hub spin.
                do delay(POLL) while (!isMet(need))
                card.cancel()
            }
        }
        if (need !is Need.Grant) return
        // Android connects a service a moment after its switch is turned on.
        withTimeoutOrNull(CONNECTING) { while (!isMet(Need.Reconnect(need.permission))) delay(POLL) }
    }

    private fun failure(need: Need, refusal: Attendant.Refusal): ToolFailure {
        val advice = when (refusal) {
            Attendant.Refusal.Declined -> "The user declined to ${need.request}."
            Attendant.Refusal.NobodyThere -> "Ask the user to ${need.request}."
        }
        return ToolFailure(need.code, "${need.obstacle}, so nothing was done. $advice")
    }

    /** A wait that is cancelled leaves [waitingFor] set. */
    private suspend fun <T> waiting(request: String, wait: suspend () -> T): T {
        waitingFor = request
        return wait().also { waitingFor = null }
    }

    private companion object {
        val POLL = 250.milliseconds
        val CONNECTING = 3.seconds
    }
}
