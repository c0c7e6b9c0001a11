package dev.handset.sim.recorded

import dev.handset.schema.BadInput
import dev.handset.schema.at
import dev.handset.schema.decodeText
import dev.handset.schema.listAt
import dev.handset.schema.parseJsonOrNull
import dev.handset.schema.readWhole
import dev.handset.schema.textAt
import dev.handset.sim.screen.droidBotHierarchy
import dev.handset.tools.files.counted
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import okio.FileSystem
import okio.Path

internal class DroidBotState(val file: Path, json: JsonElement, val screenshot: Path?) {
    val id = json.textAt("state_str") ?: file.name
    val activity = json.textAt("foreground_activity").orEmpty()
    val views = json.listAt("views")
    val hierarchy = droidBotHierarchy(json)

    /** Of the window that was read, which may lie over the [activity]'s. */
    val packageName = views.first().textAt("package") ?: activity.substringBefore('/')
}

/** An event, and the state that followed it. */
internal class DroidBotMove(val event: DroidBotEvent, val to: String)

/** The files that DroidBot left in [folder]. Throws [BadInput], which names the file that is at fault. */
internal class DroidBotFolder(private val folder: Path) {
    private val disk = FileSystem.SYSTEM
    val notes = mutableListOf<String>()

    /** In the order in which they were first seen. */
    val states: List<DroidBotState> = readStates()

    private val graph = readGraph()

    /** From `events/`, in order. Each ends in the state of the moment after, when the app may still be on its way. */
    val log: List<DroidBotMove> = readLog()

    /** From `utg.js`. Each ends in the state that had come by the next event. What changed nothing is not there. */
    val edges: List<DroidBotMove> = graph.listAt("edges").flatMap { edge ->
        edge.listAt("events").mapNotNull { event ->
            val name = event.textAt("event_str") ?: return@mapNotNull null
            val done = DroidBotEvent.named(edge.textAt("from").orEmpty(), name, event.textAt("event_type").orEmpty())
            DroidBotMove(done, edge.textAt("to").orEmpty())
        }
    }

    val packageName: String? = graph.textAt("app_package") ?: (log + edges).firstNotNullOfOrNull { it.event.started }

    init {
        if (graph == null && log.isEmpty()) {
            throw BadInput("$folder has neither utg.js nor events/event_*.json, so nothing says where a tap leads.")
        }
        val lost = graph.listAt("nodes").mapNotNull { it.textAt("id") } - states.map { it.id }.toSet()
        if (lost.isNotEmpty()) notes += "utg.js names ${counted(lost.size, "screen")} that states/ does not have."
    }

    private fun filesIn(folder: Path, prefix: String) =
        disk.listOrNull(folder).orEmpty().filter { it.name.startsWith(prefix) && it.name.endsWith(".json") }

    private fun readStates(): List<DroidBotState> {
        if (!folder.toFile().isDirectory) throw BadInput("$folder is not a folder. Name the one that DroidBot wrote.")
        val files = filesIn(folder / "states", "state_").ifEmpty {
            val inner = disk.list(folder).find { disk.exists(it / "states") }
            val hint = inner?.let { " Name one app's folder, such as $it." }.orEmpty()
            throw BadInput("$folder is no DroidBot recording, or one of no screen: it has no states/state_*.json.$hint")
        }
        if (files.size > MAX_STATES) throw BadInput("$folder has ${files.size} screens, and the limit is $MAX_STATES.")
        val read = files.mapNotNull(::readState)
        if (read.size < files.size) notes += "Left out ${counted(files.size - read.size, "screen")} with no tree."
        return read.distinctBy { it.id }.ifEmpty { throw BadInput("No screen in ${folder / "states"} has a tree.") }
    }

    private fun readState(file: Path): DroidBotState? {
        val json = parseJsonOrNull(disk.readWhole(file, MAX_DUMP_MIB).decodeText()) as? JsonObject
        if (json == null || "views" !in json) {
            throw BadInput("$file is cut short, or is no state of DroidBot's. Remove it to import the rest.")
        }
        if (json.listAt("views").isEmpty()) return null
        val stem = "screen_" + file.name.removePrefix("state_").removeSuffix(".json")
        val screenshot = listOf("jpg", "png", "jpeg").map { folder / "states" / "$stem.$it" }.find(disk::exists)
        return DroidBotState(file, json, screenshot).also { state ->
            try {
                treeOf(xmlOf(state.hierarchy))
            } catch (bad: BadInput) {
                throw BadInput("$file ${bad.message}. Remove it to import the rest.")
            }
        }
    }

    private fun readGraph(): JsonElement? {
        val file = (folder / "utg.js").takeIf(disk::exists) ?: return null
        // It is JSON that is given to a variable.
        val json =
            parseJsonOrNull(disk.readWhole(file, MAX_GRAPH_MIB).decodeText().substringAfter('=').trim().trimEnd(';'))
        return json?.takeIf { it.at("edges") != null }
            ?: throw BadInput(
                "$file is cut short, or is no graph of DroidBot's. Remove it to import from events/ alone.",
            )
    }

    private fun readLog(): List<DroidBotMove> {
        val moves = filesIn(folder / "events", "event_").associateWith { file ->
            val json = parseJsonOrNull(disk.readWhole(file, MAX_DUMP_MIB).decodeText())
            val details = json.at("event") ?: return@associateWith null
            val event =
                DroidBotEvent(json.textAt("start_state").orEmpty(), json.textAt("event_str") ?: "$details", details)
            DroidBotMove(event, json.textAt("stop_state").orEmpty())
        }
        val damaged = moves.filterValues { it == null }.keys
        if (damaged.isNotEmpty()) {
            notes +=
                "Left out ${counted(damaged.size, "damaged event")}, from ${damaged.first()} on."
        }
        return moves.values.filterNotNull()
    }

    private companion object {
        const val MAX_STATES = 2_000
        const val MAX_GRAPH_MIB = 64
    }
}
