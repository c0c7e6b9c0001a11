package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.ProgramResult
import com.github.ajalt.clikt.core.UsageError
import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.arguments.optional
import com.github.ajalt.clikt.parameters.options.flag
import com.github.ajalt.clikt.parameters.options.multiple
import com.github.ajalt.clikt.parameters.options.option
import dev.handset.capability.Content
import dev.handset.desktop.scripted.Demo
import dev.handset.projection.TurnStatus
import dev.handset.schema.BadInput
import dev.handset.session.attach
import dev.handset.sim.describeEffect
import dev.handset.sim.simPictures
import kotlinx.coroutines.runBlocking
import okio.FileSystem
import okio.Path.Companion.toPath

class RunCommand(surroundings: Surroundings) :
    ConversationCommand("run", "Run one task on the simulated phone.", surroundings) {
    private val prompt by argument(help = "What you want, in quotes").optional()
    private val goOn by option("--continue", help = "Go on with the interrupted task of --session").flag()
    private val image by option(metavar = "FILE", help = "Attach a PNG, JPEG, WebP, GIF or BMP").multiple()
    private val json by jsonOption()

    override fun run() {
        if (goOn && (prompt != null || session == null)) throw BadInput("--continue takes --session, and no prompt.")
        if (!goOn && prompt == null) throw UsageError("missing argument <prompt>").also { it.context = currentContext }
        if (prompt?.isBlank() == true) throw BadInput("The prompt is empty.")
        val content = prompt?.let { text -> listOf(Content.Text(text)) + pictures() }
        var isStored = false
        var opened: TerminalSession? = null
        val report = try {
            converse { session ->
                opened = session
                if (session.scripted) terminal.note(Demo.introduction + "\n")
                session.turn(content, showText = !json)
                    .also { isStored = session.conversation.transcript.value.nextSeq > 0 }
            }
        } catch (failure: Exception) {
            // A caller that heard of no call would do them all again.
            val soFar = opened?.latest?.takeIf { it.toolCalls.isNotEmpty() || it.effects.isNotEmpty() } ?: throw failure
            val error = errorOf(failure).also { terminal.note(it.message) }
            soFar.copy(status = TurnStatus.Failed, error = error)
        }
        if (json) {
            terminal.json(report)
        } else {
            report.effects.forEach { terminal.note(describeEffect(it)) }
            showReceipt(report.receipt)
            val hint = howToContinue(checkNotNull(report.session))
            when {
                report.error?.code == "INTERRUPTED" -> terminal.note("$hint --continue")
                report.error == null && isStored -> terminal.note(hint)
            }
        }
        if (report.status != TurnStatus.Completed) throw ProgramResult(EXIT_FAILED)
    }

    private fun pictures() = runBlocking { image.flatMap { simPictures.attach(FileSystem.SYSTEM, it.toPath()) } }
}
