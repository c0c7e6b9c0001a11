package dev.handset.desktop.cli

import dev.handset.capability.Content
import dev.handset.desktop.sim.StoredPhone
import dev.handset.engine.EngineFailure
import dev.handset.projection.Row
import dev.handset.scenario.Status
import dev.handset.schema.BadInput
import dev.handset.session.Conversation
import kotlinx.coroutines.cancelChildren
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.launch

/** An open conversation, as the terminal drives it. */
class TerminalSession(
    val conversation: Conversation,
    private val phone: StoredPhone,
    private val person: TerminalPerson,
    private val terminal: Terminal,
    val interrupts: Interrupts,
    val scripted: Boolean,
) {
    /** Runs one turn to its end, or until Ctrl-C. With no [content], it goes on with an interrupted task. */
    suspend fun turn(content: List<Content>?, showText: Boolean): RunReport {
        val stopped = RunReport(conversation.id, Status.Stopped)
        fun notices() = conversation.transcript.value.rows.filterIsInstance<Row.Notice>()
        val known = notices().size
        if (!unlessStopped { conversation.catchUp() }) return stopped
        notices().drop(known).forEach { terminal.note("! ${it.text}") }
        val firstRow = conversation.transcript.value.rows.size
        val firstEffect = phone.phone.effects.size
        val files = phone.files.list()
        val printer = TranscriptPrinter(terminal, firstRow, showText)
        person.beforeAsking = { printer.catchUp(conversation.transcript.value) }
        if (content == null && !conversation.transcript.value.canContinue) {
            throw BadInput("Conversation ${conversation.id} has no interrupted task to continue.")
        }
        coroutineScope {
            launch { conversation.transcript.collect { printer.catchUp(conversation.transcript.value) } }
            if (unlessStopped { content?.let { conversation.send(it) } ?: conversation.continueTask() }) awaitEnd()
            coroutineContext.cancelChildren()
        }
        val transcript = conversation.transcript.value.also(printer::catchUp)
        val effects = phone.phone.effects.drop(firstEffect) + phone.files.effectsSince(files)
        return reportOf(conversation.id, transcript.rows.drop(firstRow), effects)
            .copy(scripted = scripted.takeIf { it }, canContinue = transcript.canContinue.takeIf { it })
    }

    /** False if Ctrl-C came first. It also reaches an engine that is still starting, and ends it. */
    private suspend fun unlessStopped(start: suspend () -> Unit): Boolean {
        try {
            if (!interrupts.takePending()) return true.also { start() }
        } catch (failure: EngineFailure) {
            // An engine that died with the message in hand is started again.
            if (conversation.state.value.isBusy) return true
            if (!interrupts.takePending()) throw failure
        }
        terminal.note("Stopped.")
        return false
    }

    private suspend fun awaitEnd() = coroutineScope {
        val stopper = launch {
            interrupts.await()
            conversation.stop()
        }
        conversation.awaitIdle()
        stopper.cancel()
    }
}
