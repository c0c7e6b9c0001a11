package dev.handset.tools.screen

import dev.handset.capability.Carried
import dev.handset.capability.Plan
import dev.handset.capability.ToolResult
import dev.handset.capability.destinationAt
import dev.handset.device.Intent
import dev.handset.device.Point
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.device.WindowKind
import dev.handset.log.CommittedTouch
import dev.handset.log.ResultDetails
import dev.handset.policy.Commitment
import dev.handset.policy.Scope
import dev.handset.policy.Topic
import dev.handset.tools.judging.Judgement
import dev.handset.tools.judging.TargetShape
import dev.handset.tools.judging.isHarmless
import dev.handset.tools.judging.isPublicAct
import dev.handset.tools.judging.leadsOut
import dev.handset.words.Words
import dev.handset.words.words

/** Says of a touch on [screen] whose app it is in, what it may commit to, and what it could carry out. */
internal class TouchPlanner(private val view: View, private val screen: Screen) {
    private val trails = view.screens.trails
    private val browsers by lazy { view.device.apps.handlers(Intent(Intent.VIEW, data = "https://example.com")) }
    val touches = Touches(screen, trails) { it in browsers }

    /** The window that a touch here acts in. The keyboard types into another. */
    fun windowAt(point: Point): Window? = screen.windowAt(point).let { window ->
        if (window?.kind == WindowKind.Keyboard) screen.focusedField?.window else window
    }

    /** With no [window], it is the app in front. */
    fun appName(window: Window?): Words = view.appName(window?.packageName ?: screen.app)

    fun inApp(window: Window?, action: Words) =
        words("screen_in_app", "{action} in {app}", "action" to action, "app" to appName(window))

    /** [action] names its app. With no [judgement], nothing is pressed. */
    fun plan(
        window: Window?,
        action: Words,
        judgement: Judgement?,
        aim: LastingAim? = null,
        act: suspend () -> ToolResult,
    ): Plan {
        val app = Scope.app(window?.packageName ?: screen.app, appName(window).english)
        val plan = judgement?.plan(app, action, ::showing, act) ?: Plan(action, act = act)
        val scopes = when {
            window?.kind != WindowKind.System -> setOf(app)
            // A touch on the status bar pulls the shade down.
            screen.tree.isBar(window) -> if (window.root.bounds.top <= 0) setOf(SHADE) else setOf(app)
            else -> setOf(app, SHADE)
        }
        val pacedIn = (window?.packageName ?: screen.app).takeIf { judgement?.isPublicAct == true }
        return plan.copy(scopes = scopes, pacedIn = pacedIn) { act().forRepeating(window, aim, plan.commitment) }
    }

    private fun ToolResult.forRepeating(window: Window?, aim: LastingAim?, commitment: Commitment?) = with(
        (details ?: ResultDetails()).copy(
            target = aim?.arguments.orEmpty(),
            page = screen.marksOf(window, aim),
            committed = commitment?.let { CommittedTouch(it.place.id, it.control, it.amounts) },
        ),
    )

    fun carriedByTyping(field: Element?, text: String): Carried? {
        val window = field?.window ?: screen.tree.frontApp ?: return Carried.Typed(text)
        val reading = touches.readingOf(window)
        if (field != null && field === reading.addressBar) return Carried.Address(text).takeIf { text.isNotBlank() }
        return Carried.Typed(
            text,
            beside = reading.fields.filterKeys { it !== field }.values.map { it.value },
            page = pageIn(reading).takeIf { reading.isOnPage(field) },
            isPassword = field?.role == Role.Password,
        )
    }

    fun carriedByEnter(field: Element?): Carried? {
        val reading = touches.readingOf(field?.window ?: screen.tree.frontApp ?: return null)
        return when {
            field != null && field === reading.addressBar -> Carried.Address(field.value)
            reading.isOnPage(field) -> Carried.Choice(pageIn(reading))
            else -> null
        }
    }

    /** While an address is being written, a browser offers suggestions and buttons that send it. */
    fun carriedByTap(point: Point, judgement: Judgement): Carried? {
        val window = screen.windowAt(point) ?: return null
        if (window.kind == WindowKind.Keyboard) return carriedByEnter(screen.focusedField)
        val reading = touches.readingOf(window)
        val isOnPage = window.root.walk().any { it.isWebView && point in it.bounds }
        val isIdle = judgement.target.run { shape == TargetShape.Field || leadsOut }
        val written = reading.addressBar?.takeIf { it.isField && it.value.isNotBlank() }
            ?.takeIf { Trait.Focused in it.node.traits || (!isOnPage && trails.wasTyped(it.value)) }
        return when {
            isIdle && !isOnPage -> null
            written != null -> Carried.Address(written.value)
            !reading.isBrowser || (!isOnPage && judgement.target.isHarmless) -> null
            else -> Carried.Choice(pageIn(reading))
        }
    }

    /** The site that the address bar shows, or else all the pages of the app. A link does not say where it leads. */
    private fun pageIn(reading: WindowReading): Scope {
        val bar = reading.addressBar?.takeUnless { Trait.Focused in it.node.traits }
        val address = bar?.let { if (it.isField) it.value else it.name }?.takeIf { '.' in it && ' ' !in it }
        val window = reading.window
        return address?.let(::destinationAt) ?: Scope.destination("app:${window.packageName}", appName(window).english)
    }
}

internal val SHADE = Topic.Notifications.scope

private fun showing(action: Words, shown: String) =
    words("screen_shows", "{action}, on a screen that shows {shown}", "action" to action, "shown" to shown)
