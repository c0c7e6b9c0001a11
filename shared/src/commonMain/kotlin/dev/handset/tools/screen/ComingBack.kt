package dev.handset.tools.screen

import dev.handset.capability.CallPhase
import dev.handset.capability.refuse
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.SETTINGS_APP
import dev.handset.tools.becomes
import kotlinx.coroutines.delay
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

// The user has the same screen as the agent. They cover a task's app with Handset or the shade to answer a card, or
// just to look. This is how the task gets its app back.

/** How long the user is left in peace after their last touch. */
private val PAUSE = 5.seconds
private val POLL = 250.milliseconds
private val ANIMATION = 300.milliseconds
private const val MAX_SETTINGS_PAGES = 5

/** The screen that a call is to work on. Every screen tool starts with this. A tap gives its label as [tapped]. */
internal suspend fun View.lookAtTask(tapped: String? = null): Screen {
    val screen = withOcr(lookAtTasksApp()) { lookAtTasksApp() }
    return context.call.expects?.let { awaitPage(it, screen, tapped) } ?: screen
}

/** For a call that lists nothing, and so has no use for OCR. */
internal suspend fun View.lookAtTasksTree(): Screen =
    if (context.call.expects == null) lookAtTasksApp() else lookAtTask()

private suspend fun View.lookAtTasksApp(): Screen {
    if (display != MAIN_DISPLAY) return look()
    val approved = memory.preview?.takeIf { it.call == context.call && context.phase == CallPhase.Approved }
    if (approved != null) return lookAtApproved(approved.screen)
    return lookPastUser().also { if (context.phase == CallPhase.Preview) screens.rememberPreview(context, it) }
}

/** The card named an app, so the action runs in no other. */
private suspend fun View.lookAtApproved(planned: Screen): Screen {
    if (planned.isOwnApp) return look()
    val screen = returnTo(planned)
    if (screen.app != planned.app) refuse(screen, "${appName(planned)} did not come back to the front")
    return screen
}

private suspend fun View.lookPastUser(): Screen {
    if (context.turn.hasSentUserAway) undoErrand()
    val now = lookBehindPanel()
    val left = memory.lastInApp
    if (left != null && context.hasCalledUser && left.turn.isActive) return returnTo(left.screen)
    val isInHandset = left != null && now.isOwnApp
    if (!isInHandset && !isUsersShade(now)) return now
    // The card can be answered where the user is. The call is planned again before it acts.
    if (isInHandset && context.phase == CallPhase.Preview && left.screen === memory.seen) return left.screen
    // The shade does not tell whether it is being read, so there the pause starts now.
    withTimeoutOrNull(PAUSE) { while (isUsersShade(look())) delay(POLL) }
    while (isInHandset && look().isOwnApp && device.sharedScreen.idleTime() < PAUSE) delay(POLL)
    return lookOnceUncovered()
}

/** The user was sent to Settings for a permission or a switch, and may have stayed there. */
private suspend fun View.undoErrand() {
    val left = memory.lastInApp
    if (left != null && left.turn.isActive) {
        returnTo(left.screen)
    } else {
        // The task has not seen its app yet. Going back leads to where the user came from.
        closeShade()
        repeat(MAX_SETTINGS_PAGES) {
            if (look().app == SETTINGS_APP) {
                settled(ANIMATION) { device.sharedScreen.goBack() }
            }
        }
    }
    context.turn.hasSentUserAway = false
}

/** Takes Handset and the shade off the task's app. Another app in front is left there. */
internal suspend fun View.lookOnceUncovered(): Screen {
    if (display != MAIN_DISPLAY) return look()
    if (isUsersShade(look())) settled(ANIMATION) { closeShade() }
    val now = look()
    val left = memory.lastInApp?.screen
    return if (left != null && now.isOwnApp) returnTo(left) else now
}

/** For a task that has come to the main display, where the user has since answered its card. */
internal suspend fun View.uncover() {
    closeShade()
    if (look().isOwnApp) stepAside()
}

/** What is asked in the quick panel is about the app behind it. */
internal suspend fun View.lookBehindPanel(): Screen {
    val now = look()
    val shared = device.sharedScreen
    if (!now.isOwnApp || !shared.isQuickPanelInFront()) return now
    while (!context.hasCalledUser && shared.isQuickPanelInFront() && shared.idleTime() < PAUSE) delay(POLL)
    if (shared.isQuickPanelInFront()) stepAside()
    return look()
}

internal suspend fun View.closeShade() {
    if (!look().hasShade) return
    device.sharedScreen.closeShade()
    becomes { !look().hasShade }
}

/** One that the task has not opened. Before its first look, only Handset's own notification in it says so. */
private fun View.isUsersShade(now: Screen): Boolean {
    val left = memory.lastInApp?.screen
    return now.hasShade && if (left == null) now.ownParts.isNotEmpty() else !left.hasShade
}

private suspend fun View.returnTo(task: Screen): Screen {
    val now = look()
    if (now.app == task.app && (task.hasShade || !now.hasShade)) return now
    if (!task.hasShade) closeShade()
    if (look().isOwnApp) stepAside()
    // Someone who opened Handset by its icon has the launcher behind it.
    if (task.app.isNotEmpty() && look().app != task.app) {
        device.sharedScreen.bringBack(task.app)
        becomes { look().app == task.app }
    }
    settled(ANIMATION) {}
    return look()
}

/** Between two apps, no window is reported. */
private suspend fun View.stepAside() {
    device.sharedScreen.stepAside()
    becomes { look().run { !isOwnApp && app.isNotEmpty() } }
}
