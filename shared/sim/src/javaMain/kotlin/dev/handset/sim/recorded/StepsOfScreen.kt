package dev.handset.sim.recorded

import dev.handset.tools.files.counted
import org.jsoup.nodes.Element

/** Gathers what was done on the screen [id]. One control may have been tapped many times, at several points. */
internal class StepsOfScreen(private val id: String, hierarchy: Element) {
    private val spots = TouchSpots(treeOf(xmlOf(hierarchy)))
    private val ends = linkedMapOf<PagePath, MutableList<PagePath>>()

    /** [ended] is [step] with where it led, or null if that is no page. */
    fun add(step: PagePath, ended: PagePath?) {
        val known = ends.keys.find { it == step || isSameTap(it.tap, step.tap) || isSameTap(it.hold, step.hold) }
        ends.getOrPut(known ?: step, ::mutableListOf) += listOfNotNull(ended)
    }

    /** A simulated app has none of the hidden state that gives a step several ends, so it keeps the first that moved. */
    val paths: List<PagePath>
        get() = ends.values.mapNotNull { all -> all.find { it.leaves || it.to != id } ?: all.firstOrNull() }

    val lost get() = ends.values.count { it.isEmpty() }

    val varied get() = ends.values.count { all -> all.distinctBy { if (it.leaves) null else it.to }.size > 1 }

    private fun isSameTap(one: String?, other: String?): Boolean {
        return spots.isSameTap(one?.let(::pointIn) ?: return false, other?.let(::pointIn) ?: return false)
    }
}

internal fun notesOn(screens: Collection<StepsOfScreen>): List<String> = buildList {
    val lost = screens.sumOf { it.lost }
    val varied = screens.sumOf { it.varied }
    if (lost > 0) add("Left out ${counted(lost, "step")} that led to the shade, or to a screen that was not saved.")
    if (varied > 0) add("Kept the first end of ${counted(varied, "step")} that had several.")
}
