package dev.handset.sim.recorded

import dev.handset.device.InstalledApp
import dev.handset.tools.screen.recording.AppScreen
import dev.handset.tools.screen.recording.ScreenStep
import dev.handset.tools.screen.recording.ScreenVisit
import okio.Buffer

/** Sorts a task's [visits] into the apps that it opened. Each has its own screens, and those that they led to. */
internal class TaskApps(private val visits: List<ScreenVisit>) {
    private val screens = visits.map { it.screen }.distinct().filterNot { it.isHome }
    private val ids = screens.withIndex().associate { (index, screen) -> screen to "$index" }
    private val hierarchies = screens.associateWith { hierarchyOf(it.tree) }
    private val steps = screens.associateWith { StepsOfScreen(ids.getValue(it), hierarchies.getValue(it)) }

    init {
        for (index in 1..<visits.size) addStepTo(index)
    }

    private val taken: Map<String, TakenScreen> = screens.map { screen ->
        val picture = screen.picture?.let { TakenPicture { Buffer().write(it.bytes) } }
        val paths = steps.getValue(screen).paths
        TakenScreen(ids.getValue(screen), "${screen.app.packageName}/", hierarchies.getValue(screen), picture, paths)
    }.associateBy { it.id }

    val recordings: Map<InstalledApp, AppRecording> = buildMap {
        val covered = mutableSetOf<String>()
        for (first in screens) {
            if (ids.getValue(first) in covered) continue
            val own = listOf(first) + screens.filter { it.app == first.app }
            val kept = withAllTheyLeadTo(own.map(ids::getValue)) { taken.getValue(it).paths }
            covered += kept
            put(first.app, AppRecording(first.app.packageName, kept.map(taken::getValue), notes = emptyList()))
        }
    }

    private fun addStepTo(index: Int) {
        val (end, step) = visits[index]
        val start = visits[index - 1].screen
        val path = pathOf(step ?: return)
        // A list that refuses its own action is swiped next.
        val next = visits.getOrNull(index + 1)?.reachedBy?.let(::pathOf)
        if (end === start && path.scroll != null && next?.scroll == path.scroll) return
        val isBackOut = step == ScreenStep.Back && end.app != start.app && !ledHere(end, start)
        val ended = if (end.isHome || isBackOut) path.copy(leaves = true) else path.copy(to = ids[end])
        steps[start]?.add(path, ended)
        // Another run may type without first tapping the field.
        val tap = visits[index - 1].reachedBy as? ScreenStep.Press
        if (step !is ScreenStep.Typing || tap == null) return
        val untouched = visits[index - 2].screen
        if (TouchSpots(untouched.tree).fieldAt(tap.point) == null) return
        val within = placeAt(tap.point)
        steps[untouched]?.add(path.copy(within = within), ended.copy(within = within))
    }

    /** Whether a step in [caller]'s app opened [opened]'s, as one opens a file picker. */
    private fun ledHere(caller: AppScreen, opened: AppScreen) = visits.zipWithNext().any { (from, to) ->
        from.screen.app == caller.app && to.screen.app == opened.app &&
            to.reachedBy.let { it != null && it != ScreenStep.Back }
    }

    private fun pathOf(step: ScreenStep): PagePath = when (step) {
        is ScreenStep.Press -> placeAt(step.point).let { if (step.isHeld) PagePath(hold = it) else PagePath(tap = it) }
        is ScreenStep.Stroke -> PagePath(scroll = PathScroll.ofStroke(step.from, step.to), within = placeAt(step.from))
        is ScreenStep.Typing -> PagePath(type = step.text, within = placeAt(step.field))
        ScreenStep.Back -> PagePath(key = PathKey.Back)
        ScreenStep.Enter -> PagePath(key = PathKey.Enter)
    }
}

private val AppScreen.isHome get() = !app.hasLauncherIcon && isHomePackage(app.packageName)
