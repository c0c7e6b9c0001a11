package dev.handset.android.overlay

import android.app.NotificationManager
import android.content.Context
import android.view.WindowManager
import androidx.compose.runtime.collectAsState
import dev.handset.android.app.Handset
import dev.handset.android.device.HandsetAccessibility
import dev.handset.android.device.service
import dev.handset.android.entry.MainActivity
import dev.handset.android.work.watched
import dev.handset.device.OverlayMode
import dev.handset.ui.routes.FloatingTask
import dev.handset.ui.state.Card
import dev.handset.ui.state.CardEvent
import dev.handset.ui.state.NeedEvent
import dev.handset.ui.state.OverlayEvent
import dev.handset.ui.state.OverlayState
import dev.handset.ui.state.overlayOf
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.collectLatest
import kotlinx.coroutines.flow.combine
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.flow.filterNotNull
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.flatMapLatest
import kotlinx.coroutines.flow.flowOf
import kotlinx.coroutines.flow.map
import kotlinx.coroutines.launch
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Duration.Companion.seconds

/** Floats a task over the other apps, and keeps the screen on for it. */
@OptIn(ExperimentalCoroutinesApi::class)
class Overlay(private val handset: Handset) {
    private val context = handset.context
    private val device = handset.core.device
    private val work = device.sharedScreen.work
    private val activity = handset.core.conversations.activity

    private val ending = MutableStateFlow<OverlayState?>(null)
    private val shown = MutableStateFlow<OverlayState?>(null)
    private val isMoved = MutableStateFlow(false)
    private val isTyping = MutableStateFlow(false)

    private val canNotify get() = context.service<NotificationManager>().areNotificationsEnabled()

    /** Whether the cards of [conversation] float, so that their notifications need not call out. */
    fun floats(conversation: String) =
        conversation in work.value.steps && HandsetAccessibility.connected.value != null && !device.access.isLocked()

    /** Stands in for the notification of a task's end, where Handset may not post one. */
    fun showEnding(conversation: String, text: String) {
        if (canNotify) return
        val state = OverlayState(conversation, text, hasEnded = true)
        ending.value = state
        context.scope.launch {
            delay(ENDING_TIME)
            ending.compareAndSet(state, null)
        }
    }

    /** Runs on the main thread. */
    suspend fun follow(): Unit = HandsetAccessibility.connected.collectLatest { service ->
        if (service == null) return@collectLatest device.keepScreenOnByLock(context)
        try {
            coroutineScope {
                launch { device.keepScreenOn(service) }
                launch { wanted().collect { shown.value = it } }
                shown.map { it != null }.distinctUntilChanged().collectLatest { if (it) showWindow(service) }
            }
        } catch (_: WindowManager.BadTokenException) {
            // Android has just dropped the service. Its next connection starts this again.
        } finally {
            shown.value = null
        }
    }

    /** Such a window is drawn over the lock screen too, where anybody could answer it. */
    private fun wanted() =
        combine(work, handset.cards.open, activity, handset.watched, ending) { work, cards, all, watched, ending ->
            val unseen = all.filterValues { !it.isAtRest }.keys.map { it.id }.filter { it != watched }.toSet()
            overlayOf(work, cards, unseen, canNotify) ?: ending?.takeIf { it.conversationId != watched }
        }.distinctUntilChanged().flatMapLatest { state ->
            if (state == null) flowOf(null) else polling { if (device.access.isLocked()) null else state }
        }

    private suspend fun showWindow(service: Context) {
        fun isGuarded() =
            device.access.isLocked() || (shown.value?.card != null && work.value.overlay != OverlayMode.Usable)
        val window = OverlayWindow(service, ::isGuarded) {
            val state = shown.collectAsState().value
            val hasMoved = isMoved.collectAsState().value
            val typing = isTyping.collectAsState().value
            if (state != null) FloatingTask(handset.app, state, state.isAtTop(hasMoved, typing)) { on(it, state) }
        }
        window.use {
            combine(shown.filterNotNull(), isMoved, isTyping, work, activity) { state, hasMoved, typing, work, all ->
                // An agent that is at work could type into a window that has the focus.
                val takesKeys = (state.card is Card.Questions || typing) && all.values.none { it.needsProcessor }
                window.show(state.isAtTop(hasMoved, typing), takesKeys, isVisible = work.overlay != OverlayMode.Hidden)
            }.collect {}
        }
    }

    private fun on(event: OverlayEvent, state: OverlayState) {
        val id = state.conversationId
        when (event) {
            OverlayEvent.Move -> isMoved.value = !isMoved.value
            is OverlayEvent.Typing -> isTyping.value = event.isOn
            is CardEvent.Answered<*> -> event.deliver()
            CardEvent.StopTask -> handset.app.work.launch { handset.core.conversations.openTail(id).stop() }
            OverlayEvent.OpenApp -> context.startActivity(MainActivity.opening(context, id))
            NeedEvent.OpenAppInfo -> handset.app.settings.on(NeedEvent.OpenAppInfo)
            is NeedEvent.Meet -> {
                // Android shows its dialog for a permission only over one of the app's own screens.
                context.startActivity(MainActivity.opening(context, id))
                handset.app.work.launch {
                    withTimeoutOrNull(OPENING_TIME) { context.front.activity.first { it is MainActivity } }
                    handset.platform.meet(event.need)
                }
            }
        }
    }

    private companion object {
        val ENDING_TIME = 10.seconds
        val OPENING_TIME = 3.seconds
    }
}
