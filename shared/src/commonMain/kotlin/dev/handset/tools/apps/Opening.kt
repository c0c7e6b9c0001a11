package dev.handset.tools.apps

import dev.handset.capability.CallContext
import dev.handset.capability.Content
import dev.handset.capability.Need
import dev.handset.capability.Plan
import dev.handset.capability.ToolResult
import dev.handset.capability.Unmet
import dev.handset.capability.failed
import dev.handset.device.Device
import dev.handset.device.Intent
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Permission
import dev.handset.policy.Scope
import dev.handset.tools.screen.Display
import dev.handset.tools.screen.FIRST_EVENT
import dev.handset.tools.screen.Screens
import dev.handset.tools.screen.closeShade
import dev.handset.tools.screen.lookBehindPanel
import dev.handset.tools.screen.refuseOwn
import dev.handset.tools.screen.unlessShizukuFails
import dev.handset.words.Words
import dev.handset.words.words
import kotlin.time.Duration.Companion.seconds

internal const val WHERE_DOC = "main: where the user sees and hears it. Default: the background, if possible."

/**
 * Checks that some app but Handset takes [intent], and plans to start it and show what came up.
 * [openOnMain] is for an intent that a port of its own sends.
 */
internal suspend fun CallContext.planToStart(
    screens: Screens,
    intent: Intent,
    choice: Display?,
    summary: Words,
    danger: Words? = null,
    openOnMain: (() -> Unit)? = null,
): Plan {
    val apps = screens.device.apps
    val handlers = apps.handlers(intent)
    val others = handlers - apps.ownPackage
    if (others.isEmpty() && handlers.isNotEmpty()) refuseOwn()
    if (others.isEmpty()) {
        val reason = words("failed_no_app", "No app on this phone takes that, so nothing was opened.")
        failed("${whyUntaken(intent)}, so nothing was opened. ${otherRoutes(intent)}", reason)
    }
    askForScreenAccess(screens, intent)
    // Without a package Android might pick Handset, or show a chooser.
    val aimed = intent.copy(packageName = others.singleOrNull())
    val app = aimed.packageName?.let(apps::find)
    val whole = when {
        app == null || intent.action == Intent.MAIN -> summary
        else -> words("intent_in_app", "{action} in {app}", "action" to summary, "app" to app.title)
    }
    // Where Android lets the user choose, the first touch asks for the app that they chose.
    val scopes = app?.let { setOf(Scope.app(it.packageName, it.label)) }
    return Plan(whole, scopes, danger = danger) {
        start(screens, aimed, choice, app?.title ?: "The choice of apps", openOnMain)
    }
}

/** With a line after the screen that it lists. */
internal fun ToolResult.adding(line: String) = copy(content = content + Content.Text("\n$line"))

private fun whyUntaken(intent: Intent) = when {
    intent.packageName == null -> "No installed app takes this"
    intent.action == Intent.MAIN -> "${intent.packageName} has no screen to open"
    else -> "${intent.packageName} does not take this"
}

/**
 * Once another app is in front, a card can float over it only with the accessibility service. So that is asked for
 * first, once in a conversation. An app opens without it too. Where Shizuku stands in, cards need notifications.
 */
private suspend fun CallContext.askForScreenAccess(screens: Screens, intent: Intent) {
    val access = screens.device.access
    val permission = Permission.Accessibility
    val canRead = screens.reach()
    if (!isAttended || access.isConnected(permission) || screens.memoryOf(this).hasAskedForAccess) return
    val need = when {
        canRead && screens.device.startsWithoutService(intent) -> Need.Grant(Permission.PostNotifications)
        access.isGranted(permission) -> Need.Reconnect(permission)
        else -> Need.Grant(permission)
    }
    obtain(need)
    screens.remember(this) { copy(hasAskedForAccess = true) }
}

/** The shell starts only what an icon does, and Android lets Handset start the rest only while it is in front. */
private fun Device.startsWithoutService(intent: Intent) =
    intent.action == Intent.MAIN || screen.read(MAIN_DISPLAY).frontApp?.packageName == apps.ownPackage

/** Null where Shizuku is ready but its service or the display will not start, as on some makers' phones. */
private suspend fun Device.backgroundIfItWorks(): Int? =
    unlessShizukuFails { if (shizuku.connect()) background.open() else null }

private val APP_START = 3.seconds

private suspend fun CallContext.start(
    screens: Screens,
    intent: Intent,
    choice: Display?,
    title: String,
    openOnMain: (() -> Unit)?,
): ToolResult {
    val device = screens.device
    val canRead = screens.reach()
    val hasBackground = device.background.isSupported
    if (choice == Display.Agent && !hasBackground) failed("The background display needs Android 13. Use screen: main.")
    if (choice == Display.Agent && !device.shizuku.connect()) throw Unmet(Need.Shizuku)
    // What opens now is the task's app, even if that is Settings.
    turn.hasSentUserAway = false
    val main = screens.view(this, MAIN_DISPLAY)
    if (canRead && hasCalledUser) main.closeShade()
    // Android would pull the app away from under the user's hands.
    val isInUse = canRead && main.lookBehindPanel().app == intent.packageName
    val prefersBackground = choice == null && hasBackground && device.shizuku.isReady() && canRead && !isInUse
    val background = when {
        choice == Display.Agent -> device.background.open()
        prefersBackground -> device.backgroundIfItWorks()
        else -> null
    }
    val inBackground = background != null
    if (canRead && !inBackground) main.closeShade()
    val view = background?.let { screens.view(this, it) } ?: main
    suspend fun send() {
        if (!inBackground && openOnMain != null) return openOnMain()
        val taken = if (inBackground) device.background.start(intent) else device.apps.start(intent)
        if (!taken) failed("Android refused to open $title.")
    }
    val where = when {
        inBackground -> "on the background display (via Shizuku)"
        prefersBackground -> "on the main display (via an intent, since the background display would not start)"
        else -> "on the main display (via an intent)"
    }
    if (!canRead) return send().let { ToolResult("$title was asked to open $where. The screen cannot be read.") }
    val before = view.look()
    return view.act(before, isWhole = true) {
        suspend fun open() = view.settled(if (before.app == intent.packageName) FIRST_EVENT else APP_START) { send() }
        if (inBackground) screens.background.muting.opening(intent.packageName) { open() } else open()
        val cameUp = intent.packageName == null || view.look().app == intent.packageName
        if (cameUp) "$title is open $where." else "$title was asked to open $where, but another app is in front."
    }
}
