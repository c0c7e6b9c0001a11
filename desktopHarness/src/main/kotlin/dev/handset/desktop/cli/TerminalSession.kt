package dev.handset.desktop.cli

import dev.handset.activity.Receipts
import dev.handset.capability.Content
import dev.handset.engine.EngineFailure
import dev.handset.projection.Row
import dev.handset.projection.TurnStatus
import dev.handset.schema.BadInput
import dev.handset.session.Conversation
import dev.handset.session.nextTurn
import dev.handset.sim.StoredPhone
import kotlinx.coroutines.cancelChildren
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.launch

/** An open conversation, as the terminal drives it. */
class TerminalSession(
    val conversation: Conversation,
    val receipts: Receipts,
    private val phone: StoredPhone,
    private val person: TerminalPerson,
    private val terminal: Terminal,
    val interrupts: Interrupts,
    val scripted: Boolean,
) {
    /** What the latest turn did. It also holds after that turn has failed, as on a full disk. */
    var latest: RunReport? = null
        private set

    /** Runs one turn to its end, or until Ctrl-C. With no [content], it goes on with an interrupted task. */
    suspend fun turn(content: List<Content>?, showText: Boolean): RunReport {
        latest = null
        val stopped = RunReport(conversation.id, TurnStatus.Stopped)
        fun notices() = conversation.transcript.value.rows.filterIsInstance<Row.Notice>()
        val known = notices().size
        val turn = unlessStopped { conversation.nextTurn() } ?: return stopped
        notices().drop(known).forEach { terminal.note("! ${it.text.english}") }
        val firstEffect = phone.phone.effects.size
        val files = phone.files.list()
        val printer = TranscriptPrinter(terminal, turn.firstRow, showText)
        person.beforeAsking = { printer.catchUp(conversation.transcript.value) }
        if (content == null && !conversation.transcript.value.canContinue) {
            throw BadInput("Conversation ${conversation.id} has no interrupted task to continue.")
        }
        try {
            coroutineScope {
                launch { conversation.transcript.collect { printer.catchUp(conversation.transcript.value) } }
                unlessStopped { turn.run(content, awaitStop = interrupts::await) }
                coroutineContext.cancelChildren()
            }
        } finally {
            val transcript = conversation.transcript.value.also(printer::catchUp)
            val effects = phone.phone.effects.drop(firstEffect) + phone.files.effectsSince(files)
            latest = reportOf(conversation.id, turn.summary, effects).copy(
                cost = turn.cost,
                scripted = scripted.takeIf { it },
                canContinue = transcript.canContinue.takeIf { it },
            )
        }
        val receipt = receipts.ofConversation(conversation.id).findLast { (it.errand.row ?: -1) >= turn.firstRow }
        return checkNotNull(latest).copy(receipt = receipt?.shown(phone.phone.clock.zone))
    }

    /** Null if Ctrl-C came first. It also reaches an engine that is still starting, and ends it. */
    private suspend fun <T : Any> unlessStopped(work: suspend () -> T): T? {
        try {
            if (!interrupts.takePending()) return work()
        } catch (failure: EngineFailure) {
            if (!interrupts.takePending()) throw failure
        }
        terminal.note("Stopped.")
        return null
    }
}
