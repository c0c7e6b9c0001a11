package dev.handset.tools.screen

import dev.handset.capability.Consequence
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.ToolFacts
import dev.handset.capability.failed
import dev.handset.capability.plannedTool
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.NodeAction
import dev.handset.device.SystemKey
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.tools.judging.COMMITS_DOC
import dev.handset.tools.screen.recording.ScreenStep
import dev.handset.tools.screen.recording.recorded
import dev.handset.tools.word
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
internal enum class Key(val system: SystemKey?, val wording: Words, val step: ScreenStep? = null) {
    @SerialName("back")
    Back(SystemKey.Back, words("key_back", "back"), ScreenStep.Back),

    @SerialName("home")
    Home(SystemKey.Home, words("key_home", "home")),

    @SerialName("recents")
    Recents(SystemKey.Recents, words("key_recents", "recents")),

    @SerialName("notifications")
    Notifications(SystemKey.Notifications, words("key_notifications", "notifications")),

    @SerialName("quick_settings")
    QuickSettings(SystemKey.QuickSettings, words("key_quicksettings", "quicksettings")),

    @SerialName("enter")
    Enter(null, words("key_enter", "enter"), ScreenStep.Enter),
}

@Serializable
internal data class PressKey(
    val key: Key,
    @Doc(COMMITS_DOC) @Means(Meaning.Gesture) val commits: Boolean = false,
    @Doc(DISPLAY_DOC) @Means(Meaning.Gesture) val screen: Display? = null,
)

internal fun screenKey(screens: Screens) = plannedTool<PressKey>(
    name = "screen_key",
    group = Group.Screen,
    risk = Risk.Write,
    description = "Press a system key, or enter in the focused field.",
    needsUnlock = true,
    facts = ToolFacts(causes = setOf(Consequence.AppInFront)),
    summary = { pressing(it.key) },
) { request ->
    val key = request.key
    with(screens.view(this, request.screen)) {
        val screen = lookAtTask()
        val reachesApp = key == Key.Back || key == Key.Enter
        if (reachesApp && screen.isOwnApp) refuseOwn()
        if (!reachesApp && display != MAIN_DISPLAY) failed("That key is not on this display. Pass screen: main.")
        val field = screen.focusedField
        if (key == Key.Enter && field == null && !screen.isBlank) {
            failed("No field has the focus. Tap the field first, or give submit: true to screen_type.")
        }
        sighting.goesBack = key == Key.Back
        val planner = TouchPlanner(this, screen)
        val window = field?.window.takeIf { key == Key.Enter }
        val action = if (reachesApp) planner.inApp(window, pressing(key)) else pressing(key)
        val judgement = when {
            key == Key.Enter -> planner.touches.enter(field).declared(request.commits)
            else -> if (request.commits) planner.touches.declaredKey() else null
        }
        val plan = planner.plan(window, action, judgement) {
            act(screen, presses = key == Key.Enter) {
                val path = recorded(key.step) { key.system?.let { press(it) } ?: submit(screen, field) }
                "Pressed ${key.word} ($path)."
            }
        }
        // These do the same on every page.
        val anywhere = plan.copy { plan.act().let { it.with(it.details?.copy(page = null)) } }
        when (key) {
            Key.Enter -> plan.copy(carries = planner.carriedByEnter(field))
            // Leaving an app needs no leave to use it.
            Key.Back -> plan.copy(scopes = emptySet())
            Key.Home, Key.Recents -> anywhere.copy(scopes = emptySet())
            Key.Notifications, Key.QuickSettings -> anywhere.copy(scopes = setOf(SHADE))
        }
    }
}

private fun pressing(key: Key) = words("screen_key", "Press the {key} key", "key" to key.wording)

private suspend fun View.press(key: SystemKey): String = settled {
    if (display == MAIN_DISPLAY && device.screen.press(key)) return@settled viaPort
    if (key != SystemKey.Back || !device.shizuku.connect()) failed("Android did not take the key.")
    input("keyevent", "KEYCODE_BACK")
    "via Shizuku"
}

internal suspend fun View.submit(screen: Screen, field: Element?): String = settled {
    if (field != null && perform(screen, field, NodeAction.Submit)) return@settled viaPort
    if (!device.shizuku.connect()) failed("The field did not take enter. Tap the page's own button instead.")
    input("keyevent", "KEYCODE_ENTER")
    "via Shizuku"
}
