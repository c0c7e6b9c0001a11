package dev.handset.desktop.cli

import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.arguments.optional
import com.github.ajalt.clikt.parameters.groups.provideDelegate
import com.github.ajalt.clikt.parameters.types.choice
import dev.handset.desktop.host.withBareEngine
import dev.handset.engine.EngineFailure
import dev.handset.log.StorageFailure
import dev.handset.projection.Row
import dev.handset.projection.TurnSummary
import dev.handset.projection.describe
import dev.handset.projection.toMarkdown
import dev.handset.provider.ModelChoice
import dev.handset.rules.rulesByConversation
import dev.handset.schema.BadInput
import dev.handset.schema.nearest
import dev.handset.session.Leftovers
import dev.handset.session.Mode
import dev.handset.session.SessionInfo
import dev.handset.session.Sweeper
import dev.handset.session.deleteWhole
import dev.handset.session.exportOf
import dev.handset.session.heldByRules
import kotlinx.coroutines.runBlocking
import kotlinx.datetime.TimeZone
import kotlinx.datetime.toLocalDateTime
import kotlinx.serialization.Serializable
import kotlin.time.Instant

private const val ACTIONS = "show, export (as Markdown), scenario (export as one) or delete an ID, or search for TEXT"

class SessionsCommand(surroundings: Surroundings) :
    Command("sessions", "List, show, export, search or delete the stored conversations.", surroundings) {
    private val action by argument("ACTION", help = ACTIONS)
        .choice("show", "export", "scenario", "delete", "search").optional()
    private val subject by argument("ID_OR_TEXT").optional()
    private val homeFolder by homeOption()
    private val json by jsonOption()
    private val asScenario by ScenarioOptions()

    @Serializable
    private data class Summary(
        val id: String,
        val title: String?,
        val createdAt: String,
        val updatedAt: String,
        val permission: String,
        val mode: String,
        val model: ModelChoice?,
        /** A rule held it, and nobody has gone on with it. */
        val unattended: Boolean,
        /** The id of the rule whose history has it. */
        val rule: String?,
    )

    @Serializable
    private data class Turn(val prompt: String, val result: RunReport)

    @Serializable
    private data class Detail(val session: Summary, val turns: List<Turn>, val queued: List<String>)

    @Serializable
    private data class Match(val session: String, val at: String, val excerpt: String)

    private val home by lazy { homeAt(homeFolder) }

    private val unattended by lazy { home.withSessions { store -> store.heldByRules().map { it.id }.toSet() } }
    private val ruleIds by lazy { home.stores().use { it.rules.rulesByConversation() } }

    override fun run() {
        val all = if (home.hasDatabase) home.withSessions { it.list() } else emptyList()
        if (action == null) return list(all)
        if (action == "search") {
            return search(subject ?: throw BadInput("Say what to find: handset sessions search TEXT."))
        }
        val wanted = subject ?: throw BadInput("Name the conversation: handset sessions $action ID.")
        val stored = all.find { it.id == wanted } ?: throw BadInput(
            "There is no conversation \"$wanted\" in ${home.folder}." +
                nearest(wanted, all.map { it.id })?.let { " Did you mean \"$it\"?" }.orEmpty(),
        )
        if (action == "delete") return delete(wanted)
        val transcript = home.withSessions { it.exportOf(wanted) }
        val info = stored.copy(title = transcript.title)
        if (action == "scenario") return asScenario.export(info, transcript, home, terminal, json)
        val queued = transcript.queued.map { it.text }
        when {
            action == "export" && json -> terminal.json(mapOf("markdown" to transcript.toMarkdown()))
            action == "export" -> terminal.stream(transcript.toMarkdown())
            json -> terminal.json(Detail(summaryOf(info), turnsOf(wanted, transcript.rows), queued))
            else -> (transcript.rows.mapNotNull(::describe) + queued.map { "Queued: $it" }).forEach(terminal::line)
        }
    }

    private fun list(all: List<SessionInfo>) {
        if (json) return terminal.json(all.map(::summaryOf))
        if (all.isEmpty()) return terminal.line("No conversations yet. Start one with handset run.")
        val (ofRules, chats) = all.partition { it.id in unattended }
        fun rowOf(info: SessionInfo) = listOf(info.id, localMinute(info.updatedAt), info.title.orEmpty())
        val heading = listOf("ID", "UPDATED", "TITLE")
        if (chats.isNotEmpty()) terminal.line(table(listOf(heading) + chats.map(::rowOf)))
        if (ofRules.isEmpty()) return
        if (chats.isNotEmpty()) terminal.line("")
        val rows = ofRules.map { listOf(ruleIds[it.id] ?: "-") + rowOf(it) }
        terminal.line(table(listOf(listOf("RULE") + heading) + rows))
    }

    private fun search(text: String) {
        val hits = if (home.hasDatabase) home.withSessions { it.search(text) } else emptyList()
        if (json) return terminal.json(hits.map { Match(it.sessionId, "${it.at}", it.excerpt) })
        if (hits.isEmpty()) return terminal.line("No message holds that.")
        terminal.line(table(hits.map { listOf(it.sessionId, localMinute(it.at), it.excerpt) }))
    }

    private fun delete(id: String) {
        home.lock().use {
            home.withSessions {
                runBlocking { it.deleteWhole(id, home.looseFiles) { forgetNotes(id) } }
                home.looseFiles.emptyCaches()
                sweep(it.leftovers)
            }
            home.looseFiles.reserve.fill()
        }
        if (json) terminal.json(mapOf("deleted" to id)) else terminal.line("Deleted $id.")
    }

    private suspend fun forgetNotes(id: String) = try {
        home.notes.forget(id)
    } catch (damaged: BadInput) {
        terminal.note("Its app notes stay. ${damaged.message}")
    }

    private fun sweep(leftovers: Leftovers) = try {
        runBlocking { withBareEngine(home, environment) { Sweeper(leftovers).sweep(it) } }
    } catch (failure: EngineFailure) {
        terminal.note("The engine's copy stays until the engine next runs. ${failure.message}")
    } catch (failure: StorageFailure) {
        terminal.note("Its words stay in the search index until the engine next runs with room. ${failure.message}")
    }

    private fun localMinute(time: Instant) =
        time.toLocalDateTime(TimeZone.currentSystemDefault()).toString().take(16).replace('T', ' ')

    private fun summaryOf(info: SessionInfo) = with(info) {
        val permission = Mode.Permission.entries.first { it.preset == options.preset }.word
        val (_, mode, model) = options
        Summary(id, title, "$createdAt", "$updatedAt", permission, mode, model, id in unattended, ruleIds[id])
    }

    private fun turnsOf(id: String, rows: List<Row>): List<Turn> {
        val starts = rows.indices.filter { it == 0 || rows[it - 1] is Row.TurnEnd } + rows.size
        return starts.zipWithNext(rows::subList).map { turn ->
            Turn(turn.filterIsInstance<Row.Prompt>().joinToString("\n\n") { it.text }, reportOf(id, TurnSummary(turn)))
        }
    }

    private fun describe(row: Row): String? = when (row) {
        is Row.Prompt -> "> ${row.text}" + " [image]".repeat(row.images.size)
        is Row.Reply -> row.text.ifBlank { null }
        is Row.Step -> row.describe()
        is Row.Notice -> "! ${row.text.english}"
        is Row.TurnEnd -> row.ending.describe()?.let { "${it.english}\n" }.orEmpty()
    }
}
