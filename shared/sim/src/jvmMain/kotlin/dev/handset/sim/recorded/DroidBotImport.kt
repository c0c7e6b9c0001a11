package dev.handset.sim.recorded

import dev.handset.device.Bounds
import dev.handset.device.isPackageName
import dev.handset.schema.BadInput
import dev.handset.sim.apps.SYSTEM_UI
import dev.handset.tools.files.counted
import okio.Path

/** Throws [BadInput] for a folder that is no recording, or has a damaged part that it cannot do without. */
fun readDroidBotRecording(folder: Path): AppRecording = DroidBotImport(folder, DroidBotFolder(folder)).run()

/** Makes one app of all that DroidBot saw and did. */
private class DroidBotImport(private val folder: Path, private val files: DroidBotFolder) {
    private val states = files.states.associateBy { it.id }
    private val app = files.packageName?.takeIf(::isPackageName)
        ?: throw BadInput(
            "$folder does not say which app was recorded: it has no app_package and no event that starts one.",
        )
    private val notes = files.notes.toMutableList()

    /** What was in front before DroidBot began is the phone's, as its home screen is. */
    private val before = files.states.first().takeUnless { it.isOwn }?.activity?.ifEmpty { null }

    private val DroidBotState.isOwn get() = app == packageName || app == activity.substringBefore('/')
    private val DroidBotState.isHome get() = !isOwn && (activity == before || isHomeActivity(activity))

    /** The shade is no part of an app, and is full of other people's words. */
    private val DroidBotState.isPage get() = !isHome && packageName != SYSTEM_UI

    private val settled = files.edges.groupBy({ it.event.from to it.event.name }, { it.to })

    /** The log's moves as they had ended by the next event, and then those that only the graph has. */
    private val moves: List<DroidBotMove> = files.log.mapIndexed { index, move ->
        val ends = settled[move.event.from to move.event.name].orEmpty()
        val next = files.log.getOrNull(index + 1)?.event?.from
        val end = listOf(next, move.to).find { it in ends } ?: ends.firstOrNull().takeIf { move.to != move.event.from }
        DroidBotMove(move.event, end ?: move.to)
    }.let { logged ->
        val events = logged.associateBy({ it.event.from to it.event.name }, { it.event })
        logged + files.edges.map { DroidBotMove(events[it.event.from to it.event.name] ?: it.event, it.to) }
    }

    fun run(): AppRecording {
        val first = moves.filter { it.event.started == app }.firstNotNullOfOrNull { pageAt(it.to) }
            ?: files.states.find { it.isOwn && it.isPage }
            ?: throw BadInput("$folder has no screen of $app. It may have crashed as it started.")
        sizeDisplays()
        val paths = pathsByState()
        val own = listOf(first) + files.states.filter { it.isOwn && it.isPage }
        // Another app's screen belongs here only if this app led to it.
        val kept = withAllTheyLeadTo(own.map { it.id }) { paths[it].orEmpty() }
        val screens = kept.map(states::getValue).map { state ->
            val picture = state.screenshot?.let(::pictureAt)
            TakenScreen(state.id, state.activity, state.hierarchy, picture, paths[state.id].orEmpty())
        }
        return AppRecording(app, screens, notes)
    }

    private fun pageAt(id: String?) = states[id]?.takeIf { it.isPage }

    private fun pathsByState(): Map<String, List<PagePath>> {
        val steps = mutableMapOf<String, StepsOfScreen>()
        val untakeable = mutableSetOf<Pair<String, String>>()
        for ((index, move) in moves.withIndex()) {
            val state = pageAt(move.event.from)?.takeIf { move.event.isStep } ?: continue
            val step = move.event.pathIn(state.views)
            if (step == null) {
                untakeable += state.id to move.event.name
            } else {
                steps.getOrPut(state.id) { StepsOfScreen(state.id, state.hierarchy) }.add(step, ended(step, index))
            }
        }
        if (untakeable.isNotEmpty()) {
            notes += "Left out ${counted(untakeable.size, "step")} that no screen tool can take."
        }
        notes += notesOn(steps.values)
        return steps.mapValues { it.value.paths }
    }

    private fun ended(step: PagePath, index: Int): PagePath? {
        val end = states[moves[index].to] ?: return null
        if (!end.isHome) return step.copy(to = end.id).takeIf { end.isPage }
        val restart = moves.getOrNull(index + 1)?.takeIf { index + 1 < files.log.size && it.event.started == app }
        return step.copy(leaves = true, to = pageAt(restart?.to)?.id)
    }

    /** A dialog's tree does not say how large the display is, and DroidBot's own width and height may be swapped. */
    private fun sizeDisplays() {
        val roots = files.states.associateWith { treeOf(xmlOf(it.hierarchy)).windows.first().root.bounds }
        val whole = roots.values.filter { it.left == 0 && it.top == 0 && !it.isEmpty }
        fun Bounds.isUpright() = height >= width
        var turned = whole.firstOrNull() ?: return
        for ((state, root) in roots) {
            val largest = whole.filter { it.isUpright() == root.isUpright() }.maxByOrNull { it.width * it.height }
            // A small window in the corner says nothing of how the phone is held.
            if (root in whole && root.width == largest?.width) turned = largest
            state.hierarchy.attr("width", "${turned.width}").attr("height", "${turned.height}")
        }
    }
}

internal fun isHomeActivity(activity: String): Boolean {
    val (packageName, name) = activity.substringBefore('/') to activity.substringAfterLast('.')
    return isHomePackage(packageName) && HOME_ACTIVITIES.containsMatchIn(name)
}

private val HOME_ACTIVITIES = Regex("Launcher|Home")
