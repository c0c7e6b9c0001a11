package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.ProgramResult
import com.github.ajalt.clikt.core.subcommands
import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.arguments.optional
import com.github.ajalt.clikt.parameters.options.option
import com.github.ajalt.clikt.parameters.types.long
import dev.handset.activity.Receipts
import dev.handset.desktop.host.Home
import dev.handset.desktop.host.onStoredPhone
import dev.handset.desktop.host.withCore
import dev.handset.schema.BadInput
import dev.handset.schema.suggest
import dev.handset.sim.StoredPhone
import dev.handset.tools.files.TrashBin
import dev.handset.tools.files.TrashedFile
import dev.handset.words.Words
import kotlinx.coroutines.runBlocking
import kotlinx.datetime.TimeZone
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonPrimitive
import okio.FileSystem
import kotlin.time.Instant

class ActivityCommand(surroundings: Surroundings) :
    ListingCommand("activity", "List by day what tasks and rules changed or sent, and the trash.", surroundings) {
    private val session by option(metavar = "ID", help = "Only this conversation's")

    init {
        subcommands(RestoreFromTrash(surroundings))
    }

    override fun list(home: Home) {
        session?.let(home::checkHasConversation)
        val all = home.readReceipts { session?.let { ofConversation(it).asReversed() } ?: recent() }.orEmpty()
        val phones = (all.map { it.phone } + listOfNotNull("".takeIf { session == null })).distinct()
        val zones = phones.associateWith(home::zoneOf)
        val receipts = all.map { it.shown(zones.getValue(it.phone)) }
        val trash = phones.flatMap(home::trashOf).map(::ShownTrash)
        if (json) return terminal.json(ShownActivity(receipts, trash))
        for ((day, ofDay) in receipts.groupBy { it.localTime.date }) {
            terminal.line("$day")
            ofDay.forEach { terminal.line("${it.heading()}\n${it.describeLines()}") }
        }
        if (receipts.isEmpty()) terminal.line("Nothing has been changed or sent.")
        if (trash.isNotEmpty()) terminal.line("\nIn the trash")
        trash.forEach { terminal.line("  ${it.id} ${JsonPrimitive(it.path)} (${it.size})") }
    }
}

private fun ShownReceipt.heading(): String {
    val who = if (byRule) "the rule ${JsonPrimitive(title.english)}" else "${JsonPrimitive(title.english)}"
    return "${"${localTime.time}".take(5)} Receipt $id, for $who"
}

private class RestoreFromTrash(surroundings: Surroundings) :
    Command("restore", "Bring a file or folder back from the trash.", surroundings) {
    private val id by argument()
    private val homeFolder by homeOption()

    override fun run() {
        val home = homeAt(homeFolder)
        val phones = home.readReceipts { recent() }.orEmpty().map { it.phone } + ""
        val phone = phones.distinct().find { name -> home.trashOf(name).any { it.id == id } }
            ?: throw BadInput("The trash has no item ${JsonPrimitive(id)}. handset activity lists them.")
        terminal.line("Restored ${JsonPrimitive(home.onStoredPhone(phone) { finish { core.trash.restore(id) } })}.")
    }
}

class UndoCommand(surroundings: Surroundings) :
    Command("undo", "Take back the last task's changes, or those of one receipt.", surroundings) {
    private val id by argument(help = "A receipt, from `handset activity`").long().optional()
    private val session by option(metavar = "ID", help = "The last changes of this conversation")
    private val homeFolder by homeOption()
    private val json by jsonOption()

    override fun run() {
        if (id != null && session != null) throw BadInput("Give a receipt or --session, not both.")
        val home = homeAt(homeFolder)
        session?.let(home::checkHasConversation)
        val receipt = home.readReceipts { id?.let(::find) ?: latest(session) }
        if (receipt == null) {
            id?.let { throw BadInput("There is no receipt $it.") }
            return if (json) terminal.json(ShownUndo(null, emptyList())) else terminal.line(NOTHING_TO_UNDO)
        }
        val lines = home.onStoredPhone(receipt.phone) { finish { core.receipts.undo(receipt.id) } }
        if (json) terminal.json(ShownUndo(receipt.id, lines.map { it.shown() })) else terminal.line(describeUndo(lines))
        if (lines.any { it.problem != null }) throw ProgramResult(EXIT_FAILED)
    }
}

private fun Home.checkHasConversation(id: String) {
    val known = if (hasDatabase) withSessions { it.list() }.map { it.id } else emptyList()
    if (id !in known) throw BadInput("There is no conversation ${JsonPrimitive(id)}. ${suggest(id, known)}".trim())
}

/** Null in a home that has stored nothing, which it leaves so. */
private fun <T> Home.readReceipts(read: Receipts.() -> T): T? = if (hasDatabase) withCore { receipts.read() } else null

private fun Home.glanceAt(phone: String) = StoredPhone.glanceAt(FileSystem.SYSTEM, phoneNamed(phone))

private fun Home.zoneOf(phone: String) = glanceAt(phone)?.clock?.zone ?: TimeZone.currentSystemDefault()

private fun Home.trashOf(phone: String) = runBlocking {
    glanceAt(phone)?.run { TrashBin(storage, clock).items() }
}.orEmpty()

@Serializable
private class ShownActivity(val receipts: List<ShownReceipt>, val trash: List<ShownTrash>)

@Serializable
private class ShownTrash(val id: String, val path: String, val size: Words, val at: Instant) {
    constructor(file: TrashedFile) : this(file.id, file.path, file.extent, file.at)
}

@Serializable
private class ShownUndo(val receipt: Long?, val lines: List<ShownLine>)
