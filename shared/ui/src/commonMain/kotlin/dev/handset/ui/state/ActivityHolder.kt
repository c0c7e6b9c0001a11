package dev.handset.ui.state

import androidx.compose.runtime.Immutable
import dev.handset.activity.Receipt
import dev.handset.core.Core
import dev.handset.tools.files.TrashedFile
import dev.handset.words.inLines
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.map
import kotlinx.datetime.TimeZone

@Immutable
data class ReceiptState(val receipt: Receipt, val canUndo: Boolean)

/** [receipts] is null until they are read. The latest is first. */
@Immutable
data class ActivityState(val receipts: List<ReceiptState>?, val trash: List<TrashedFile>, val zone: TimeZone)

sealed interface ActivityEvent {
    data class RestoreFromTrash(val id: String) : ActivityEvent
}

/** A receipt shows under its turn or its run, and among the rest. */
data class UndoReceipt(val id: Long) :
    ActivityEvent,
    ChatEvent,
    RulesEvent

internal class ActivityHolder(
    private val core: Core,
    private val work: Work,
    private val navigate: (NavigationEvent) -> Unit,
) {
    private val shown = MutableStateFlow(ActivityState(receipts = null, emptyList(), core.device.clock.zone))
    val state: StateFlow<ActivityState> = shown

    fun on(event: ActivityEvent) {
        when (event) {
            is NavigationEvent -> navigate(event)
            is UndoReceipt -> undo(event.id)
            is ActivityEvent.RestoreFromTrash -> work.launch {
                core.trash.restore(event.id)
                reload()
            }
        }
    }

    /** The receipt itself shows what was taken back or left alone, so only a failure needs telling. */
    fun undo(id: Long) = work.launch {
        val failures = core.receipts.undo(id).filter { it.problem != null }
        if (failures.isNotEmpty()) work.tell(failures.map { it.inWords() }.inLines())
    }

    /** Those of one conversation, each time that they change. */
    fun receiptsOf(conversation: String) =
        core.receipts.changes.map { core.receipts.ofConversation(conversation).map(::stateOf) }

    /** Keeps the state fresh until it is cancelled. */
    suspend fun follow() = work.follow { core.receipts.changes.collect { reload() } }

    private suspend fun reload() {
        shown.value = ActivityState(core.receipts.recent().map(::stateOf), core.trash.items(), core.device.clock.zone)
    }

    private fun stateOf(receipt: Receipt) = ReceiptState(receipt, canUndo = core.receipts.obstacleTo(receipt) == null)
}
