package dev.handset.sim.apps

import dev.handset.device.MAIN_DISPLAY
import dev.handset.sim.SimPhone

const val BACKGROUND_DISPLAY = 2
const val OWN_PACKAGE = "dev.handset"
internal const val LAUNCHER = "com.android.launcher3"
internal const val SYSTEM_UI = "com.android.systemui"

/** The installed apps, and the stack of open pages on each display. */
class AppStacks internal constructor(private val phone: SimPhone) {
    /** A user's app replaces a built-in one with its package. */
    val apps: Map<String, SimApp> by lazy { (BUILT_IN_APPS + phone.ui.apps).associateBy { it.packageName } }

    internal val now get() = phone.clock.now().toEpochMilliseconds()

    fun stack(display: Int): List<OpenPage> = when (display) {
        MAIN_DISPLAY -> phone.ui.main.ifEmpty { listOf(visit(LAUNCHER)) }
        else -> checkNotNull(phone.ui.background?.takeIf { display == BACKGROUND_DISPLAY }) { "No display $display." }
    }

    fun front(display: Int): OpenPage? = stack(display).lastOrNull()

    fun changeFront(display: Int, change: OpenPage.() -> OpenPage) =
        setStack(display, stack(display).let { it.dropLast(1) + listOfNotNull(it.lastOrNull()?.change()) })

    fun close(display: Int, pages: Int) = setStack(display, stack(display).dropLast(pages))

    fun closeAllOf(app: String) = phone.changeUi {
        copy(main = main.filter { it.app != app }, background = background?.filter { it.app != app })
    }

    /** For a bottom bar, and for a recording, whose Back is a path like any other. */
    internal fun replaceFront(display: Int, page: String) = changeFront(display) { visit(app, page) }

    /** Opens the front page's pop-up, if its time has come. */
    internal fun popUp(display: Int) {
        val visit = front(display)?.takeUnless { it.hasPoppedUp || it.picker != null } ?: return
        val app = apps[visit.app] ?: return
        val popup = app.pages[visit.page]?.popup?.takeIf { now >= visit.readyAt + it.after } ?: return
        val name = "${visit.app}/${popup.page}"
        if (!popup.always && name in phone.ui.poppedUp) return
        if (!Script(phone, app, display, visit.values).holds(popup.onlyIf, popup.unless)) return
        phone.changeUi { copy(poppedUp = poppedUp + name) }
        changeFront(display) { copy(hasPoppedUp = true, focus = null) }
        setStack(display, stack(display) + visit(visit.app, popup.page, visit.values - ERROR))
    }

    internal fun leave(app: String, opensOn: String?) {
        if (opensOn != null) phone.changeUi { copy(opensOn = this.opensOn + (app to opensOn)) }
        closeAllOf(app)
    }

    /** Brings the app's open pages to the front, from either display, and then opens [page] over them. */
    fun open(display: Int, app: String, page: String? = null, values: Values = emptyMap()) {
        fun List<OpenPage>.others() = filter { it.app != app && it.app != SYSTEM_UI }
        val task = (phone.ui.main + phone.ui.background.orEmpty()).filter { it.app == app && app != SYSTEM_UI }
        val opened = if (page != null || task.isEmpty()) listOf(visit(app, page, values)) else emptyList()
        phone.changeUi { copy(main = main.others(), background = background?.others()) }
        setStack(display, stack(display).filter { it.app != app } + task.map { it.copy(focus = null) } + opened)
    }

    private fun visit(app: String, name: String? = null, values: Values = emptyMap()): OpenPage {
        val pages = apps[app]?.pages ?: return OpenPage(app, OpenPage.DUMP)
        val shown = (name ?: phone.ui.opensOn[app])?.takeIf { it in pages } ?: pages.keys.first()
        val page = pages.getValue(shown)
        fun valueOf(name: String) = values[name] ?: PHONE_VALUES[name]?.get?.invoke(phone)
        val defaults = page.values.mapValues { fill(it.value, ::valueOf) }
        val readyAt = if (page.loads == 0 && page.popup == null) 0 else now + page.loads
        return OpenPage(app, shown, defaults + values, readyAt = readyAt)
    }

    private fun setStack(display: Int, stack: List<OpenPage>) =
        phone.changeUi { if (display == MAIN_DISPLAY) copy(main = stack) else copy(background = stack) }
}
