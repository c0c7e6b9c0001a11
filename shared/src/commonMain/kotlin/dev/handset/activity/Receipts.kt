package dev.handset.activity

import dev.handset.capability.ActivityLine
import dev.handset.capability.ActivityLog
import dev.handset.capability.Call
import dev.handset.capability.CallContext
import dev.handset.capability.CallPhase
import dev.handset.capability.Errand
import dev.handset.capability.Tool
import dev.handset.capability.TurnState
import dev.handset.capability.takingBack
import dev.handset.device.WakeLock
import dev.handset.schema.BadInput
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.coroutines.flow.StateFlow
import kotlinx.serialization.json.JsonNull

private const val MAX_LISTED_LINES = 5_000

/** What Handset has done, and the person's way to take it back. It throws [BadInput] and a StorageFailure. */
class Receipts internal constructor(
    private val log: ActivityLog,
    tools: List<Tool>,
    private val wakeLock: WakeLock,
    private val newId: () -> String,
) {
    internal val undoing = Undoing(log, tools)

    val changes: StateFlow<Long> get() = log.changes

    /** Those of the last [MAX_LISTED_LINES] lines, the latest first. */
    fun recent(): List<Receipt> = log.store.last(MAX_LISTED_LINES).asReceipts().asReversed()

    /** The oldest first. */
    fun ofConversation(id: String): List<Receipt> = log.store.ofConversation(id).asReceipts()

    fun find(id: Long): Receipt = log.store.find(id)?.let { Receipt(log.store.ofErrand(it.errand.id)) }
        ?: throw BadInput(words("receipt_none", "There is no receipt {id}.", "id" to id))

    internal fun ofErrand(id: String): Receipt? = log.store.ofErrand(id).ifEmpty { null }?.let(::Receipt)

    /** The one that an undo means if it names none. */
    fun latest(conversation: String? = null): Receipt? =
        (conversation?.let { ofConversation(it).asReversed() } ?: recent()).find { it.awaitsUndo }

    /** A conversation that has done nothing yet means the last task on this phone. */
    internal fun latestFor(conversation: String): Receipt? {
        val own = ofConversation(conversation)
        if (own.isNotEmpty()) return own.findLast { it.awaitsUndo }
        return recent().find { it.awaitsUndo && it.phone == log.phone && !it.errand.isRule }
    }

    /** Null if some of it can be taken back here. */
    fun obstacleTo(receipt: Receipt): Words? = when {
        receipt.all.none { it.change != null } -> words("undo_nothing", "Nothing of that can be taken back.")
        receipt.toTakeBack.isEmpty() -> words("undo_already", "That has been taken back already.")
        receipt.phone != log.phone -> words("undo_other_phone", "That was done on another simulated phone.")
        log.clock.now() - receipt.at > UNDO_PERIOD ->
            words("undo_too_old", "That is over {days} days old.", "days" to UNDO_PERIOD.inWholeDays)
        else -> null
    }

    /** The person's tap or command is all the leave that it needs. It gets a receipt of its own. */
    suspend fun undo(id: Long): List<UndoneLine> {
        val receipt = find(id)
        if (!receipt.hasChangesInForce) return receipt.lines.map(::UndoneLine)
        obstacleTo(receipt)?.let { throw BadInput(it) }
        return takeBack(receipt, byRule = false)
    }

    internal suspend fun takeBack(
        receipt: Receipt,
        byRule: Boolean,
        obstacleTo: (ActivityLine) -> Words? = {
            null
        },
    ): List<UndoneLine> {
        val title = reversalOf(receipt.errand.title)
        // In that conversation, so that deleting it leaves none of its words behind.
        val errand = Errand("undo_${newId()}", title, receipt.errand.conversation, isRule = byRule)
        val call = Call(errand.id, errand.id, UNDO, UNDO, JsonNull)
        val record = log.recordOf(errand, UNDO)
        val context = CallContext(call, CallPhase.Approved, TurnState(), attendant = null, record) { false }
        return wakeLock.during { undoing.takeBack(receipt, context, obstacleTo) }
    }
}

private fun reversalOf(title: Words) = when (title.key) {
    takingBack(title).key -> words("undo_redo", "Redo: {what}", "what" to title.args.getValue("what"))
    else -> takingBack(title)
}
