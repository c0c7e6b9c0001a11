package dev.handset.sim.screen

import dev.handset.device.Bounds
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.OverlayMode
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.device.WindowKind
import dev.handset.sim.SimPhone
import dev.handset.sim.apps.OWN_PACKAGE
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.apps.PHONE_VALUES
import dev.handset.sim.apps.SYSTEM_UI
import dev.handset.sim.screen.paint.KEYBOARD_PAINTING
import dev.handset.sim.screen.paint.statusBarPainting
import okio.Path.Companion.toPath

internal const val STATUS_BAR = 100
internal const val KEYBOARD_TOP = 1600

/** All the windows of one display, from the phone's state. Their nodes are numbered from [firstHandle]. */
internal fun SimPhone.compose(display: Int, firstHandle: Int = 0): Frame {
    sharedScreen.catchUp()
    if (!state.locked) tasks.popUp(display)
    val visit = tasks.front(display).takeUnless { state.locked }
    val page = tasks.apps[visit?.app]?.pages?.get(visit?.page)
    val whole = Bounds(0, 0, Frame.WIDTH, Frame.HEIGHT)
    return Frame(visit, firstHandle).apply {
        val hasKeyboard = display == MAIN_DISPLAY && visit?.focus != null
        when {
            state.locked -> windows += lockScreen(whole)
            display == MAIN_DISPLAY && sharedScreen.isShadeDown -> windows += shade(whole)
            visit == null -> Unit
            visit.page == OpenPage.DUMP -> {
                checkNotNull(dump).addTo(this, visit) { tasks.changeFront(display, it) }
                screenshot = ui.picture?.toPath()
            }
            page?.dump != null -> recordedPages.addTo(this, display, visit, page)
            else -> {
                PageLayout(this@compose, display, this, visit, if (hasKeyboard) KEYBOARD_TOP else height).add()
                if (hasKeyboard) windows += keyboard(whole.copy(top = KEYBOARD_TOP))
                if (display == MAIN_DISPLAY) windows += statusBar(this@compose)
            }
        }
        if (display == MAIN_DISPLAY && state.screen?.card == true) windows += ownCard(this@compose)
        if (display == MAIN_DISPLAY && showsTaskOverlay()) windows += taskOverlay(this@compose)
    }
}

internal const val KEYBOARD = "com.android.inputmethod.latin"

private fun Frame.lockScreen(bounds: Bounds) =
    Window(SYSTEM_UI, WindowKind.System, group(bounds, listOf(text("Enter PIN", bounds))))

private fun Frame.keyboard(bounds: Bounds): Window {
    val root = group(bounds, emptyList())
    paintings[root.handle] = KEYBOARD_PAINTING
    return Window(KEYBOARD, WindowKind.Keyboard, root)
}

private fun Frame.statusBar(phone: SimPhone): Window {
    val clock = text(PHONE_VALUES.getValue("phone.time").get(phone), Bounds(0, 0, 240, STATUS_BAR))
    val battery = text("${phone.state.battery}%", Bounds(width - 180, 0, width, STATUS_BAR))
    val root = group(Bounds(0, 0, width, STATUS_BAR), listOf(clock, battery))
    paintings[root.handle] = statusBarPainting(clock, battery, statusInk)
    return Window(SYSTEM_UI, WindowKind.System, root)
}

/** As the person left it after answering a card there. */
private fun Frame.shade(bounds: Bounds): Window {
    val place = bounds.copy(top = 300, bottom = 600)
    val row = add(view("FrameLayout", place, Trait.Clickable).copy(children = listOf(text("Handset", place))))
    val heading = text("Notifications", bounds.copy(bottom = place.top))
    return Window(SYSTEM_UI, WindowKind.System, group(bounds, listOf(heading, row)))
}

private fun SimPhone.showsTaskOverlay() = state.sharedScreen && !state.locked && sharedScreen.canFloatCards &&
    !sharedScreen.isOwnInFront && sharedScreen.work.value.overlay != OverlayMode.Hidden

/** It takes the touches that it gets, so a tap that does not get past it is lost. */
private fun Frame.taskOverlay(phone: SimPhone): Window {
    val bounds = Bounds(60, height - 330, width - 60, height - 190)
    val step = text(phone.sharedScreen.work.value.steps.values.lastOrNull()?.english ?: "Working", bounds)
    return Window(OWN_PACKAGE, WindowKind.TaskOverlay, group(bounds, listOf(step)))
}

/** Stands for an approval that floats over another app. */
private fun Frame.ownCard(phone: SimPhone): Window {
    val bounds = Bounds(0, height - 300, width, height)
    val allow = add(
        view("Button", bounds.copy(left = width / 2), Trait.Clickable).copy(text = "Allow"),
        Behaviour(tap = { phone.change { copy(screen = screen?.copy(card = false)) } }),
    )
    val question = text("Handset asks", bounds.copy(right = width / 2))
    return Window(OWN_PACKAGE, WindowKind.Overlay, group(bounds, listOf(question, allow)))
}
