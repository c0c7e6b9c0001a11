package dev.handset.desktop.cli

import dev.handset.capability.Content
import dev.handset.desktop.scripted.Demo
import dev.handset.engine.EngineFailure
import dev.handset.schema.BadInput
import dev.handset.sim.describeEffect

class ChatCommand(surroundings: Surroundings) :
    ConversationCommand("chat", "Talk to the agent on the simulated phone, a line at a time.", surroundings) {
    override fun run() = converse { session ->
        terminal.line("Handset, on a simulated phone. Ctrl-C stops a turn, /compact summarises, and Ctrl-D leaves.")
        if (session.scripted) terminal.line(Demo.introduction)
        while (!session.interrupts.terminated) {
            val line = nextLine(session.interrupts)?.trim() ?: break
            when (line) {
                "" -> continue
                "/compact" -> terminal.note(session.compact())
                "/undo" -> terminal.note(session.undo())
                "/continue" -> when {
                    session.conversation.transcript.value.canContinue -> session.show(content = null)
                    else -> terminal.note("There is no interrupted task.")
                }
                else -> session.show(listOf(Content.Text(line)))
            }
            session.interrupts.takePending()
        }
        if (session.conversation.transcript.value.rows.isNotEmpty()) {
            terminal.note("\n" + howToContinue(session.conversation.id))
        }
    }

    /** A failure leaves the history as it was, so the chat goes on. */
    private suspend fun TerminalSession.compact() = try {
        if (conversation.compact()) "Summarised." else "There is nothing to summarise."
    } catch (failure: EngineFailure) {
        failure.message
    }

    private suspend fun TerminalSession.undo() = try {
        receipts.latest(conversation.id)?.let { describeUndo(receipts.undo(it.id)) } ?: NOTHING_TO_UNDO
    } catch (refused: BadInput) {
        refused.message
    }

    private suspend fun TerminalSession.show(content: List<Content>?) {
        val report = try {
            turn(content, showText = true)
        } finally {
            latest?.effects?.forEach { terminal.note(describeEffect(it)) }
        }
        showReceipt(report.receipt, howToUndo = "/undo")
        if (report.canContinue == true) terminal.note("/continue goes on with it.")
    }

    /** Null at the end of the input, or on Ctrl-C. */
    private suspend fun nextLine(interrupts: Interrupts): String? =
        interrupts.unlessInterrupted { terminal.readLine(if (terminal.interactive) "\n> " else "") }
}
