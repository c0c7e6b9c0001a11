package dev.handset.tools.screen.recording

import dev.handset.device.Node
import dev.handset.device.WindowKind
import dev.handset.tools.screen.Screen
import dev.handset.tools.screen.View
import dev.handset.tools.screen.picture
import dev.handset.tools.screen.showsOwnApp

/** Runs [action], which is one [step] however many touches it takes. */
internal suspend fun <T> View.recorded(step: ScreenStep?, action: suspend () -> T): T {
    val recorder = recorder ?: return action()
    return recorder.around(this, step, action)
}

/** Follows one conversation's screen calls, which run one at a time. */
internal class TaskRecorder(private val publish: (TaskRecording) -> Unit) {
    private var recording = TaskRecording()
    private var isInStep = false

    /** The look that the last visit stands for. Null once anything but a recorded step may have changed the screen. */
    private var last: Screen? = null

    /** With no [step], what [action] leads to is linked to nothing. */
    suspend fun <T> around(view: View, step: ScreenStep?, action: suspend () -> T): T {
        if (isInStep) return action()
        if (step == null) return action().also { loseTrack() }
        look(view)
        val start = last.also { last = null }
        isInStep = true
        val result = try {
            action()
        } finally {
            isInStep = false
        }
        keep(view, view.read(start), recording.visits, step.takeIf { start != null })
        return result
    }

    fun loseTrack() {
        last = null
    }

    /** A page that has gone on loading, or that [wasAwaited], is where the last step really led. */
    suspend fun look(view: View, wasAwaited: Boolean = false) {
        val known = last
        val screen = view.read(known)
        val visits = recording.visits
        val isSameVisit = known != null && screen.isSamePlace(known) && (wasAwaited || !screen.hasLeft(known))
        when {
            !isSameVisit -> keep(view, screen, visits, reachedBy = null)
            screen.appsTree == visits.last().screen.tree && !wasAwaited -> last = screen
            else -> keep(view, screen, visits.dropLast(1), visits.last().reachedBy)
        }
    }

    private suspend fun keep(view: View, screen: Screen, before: List<ScreenVisit>, reachedBy: ScreenStep?) {
        last = null
        if (before.size >= TaskRecording.MAX_VISITS) return
        val taken = take(view, screen) ?: return
        val isKnown = reachedBy == null && before.lastOrNull()?.screen === taken
        recording = TaskRecording(if (isKnown) before else before + ScreenVisit(taken, reachedBy)).also(publish)
        last = screen
    }

    /** Null for Handset, the shade, and an app that is off limits, which the device does not find. */
    private suspend fun take(view: View, screen: Screen): AppScreen? {
        if (screen.isOwnApp || screen.hasShade) return null
        val app = view.device.apps.find(screen.app) ?: return null
        val tree = screen.appsTree
        val alike = recording.visits.map { it.screen }.filter { it.tree == tree }
        if (alike.isNotEmpty() && !screen.isBlank) return alike.first()
        val picture = if (screen.showsOnlyApps && !screen.showsOwnApp) view.picture() else null
        // With no text in their trees, only their pictures tell two pages apart.
        return alike.find { it.picture?.bytes == picture?.bytes } ?: AppScreen(app, tree, picture)
    }
}

private fun View.read(previous: Screen?) =
    Screen(display, device.screen.read(display), device.apps.ownPackage, previous)

private val Screen.appsTree
    get() = tree.copy(
        windows = tree.windows.filter { it.kind == WindowKind.App && !isOwn(it.root) }
            .map { it.copy(root = it.root.withoutHandles()) },
    )

private fun Node.withoutHandles(): Node = copy(handle = 0, children = children.map { it.withoutHandles() })

/** A keyboard's suggestions or a notification would be in the picture, and in no tree that is searched. */
private val Screen.showsOnlyApps
    get() = tree.windows.all { it.kind == WindowKind.App || tree.isBar(it) || isOwn(it.root) }
