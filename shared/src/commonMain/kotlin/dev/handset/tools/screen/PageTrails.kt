package dev.handset.tools.screen

import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update

/** Android reports only what is in view. This keeps the earlier sights of each app's page, and what was typed. */
internal class PageTrails {
    private val sights = MutableStateFlow(emptyMap<String, List<Screen>>())
    private val lastTapped = MutableStateFlow<Pair<String, List<String>>?>(null)
    private val typed = MutableStateFlow(emptyList<String>())

    fun note(screen: Screen) {
        if (screen.isOwnApp || screen.isBlank || screen.hasShade || screen.showsDialog) return
        sights.update { all ->
            val before = all[screen.app]?.takeIf { screen.continues(it.last()) }.orEmpty()
            val trail = (before.filter { it.position != screen.position } + screen).takeLast(MOST_SIGHTS)
            (all - screen.app + (screen.app to trail)).toList().takeLast(MOST_APPS).toMap()
        }
    }

    /** Of the same page scrolled elsewhere, or of the page behind a dialog, the latest first. */
    fun before(screen: Screen): List<Screen> =
        sights.value[screen.app].orEmpty().filter { screen.showsDialog || it.position != screen.position }.reversed()

    /** A menu that it opens will not say what it is about. */
    fun noteTapped(screen: Screen, item: List<String>) {
        if (!screen.showsDialog) lastTapped.value = screen.app to item
    }

    fun lastTappedIn(app: String): List<String> = lastTapped.value?.takeIf { it.first == app }?.second.orEmpty()

    fun noteTyped(text: String) = typed.update { (it + bare(text)).takeLast(MOST_TYPED) }

    fun wasTyped(value: String) = bare(value) in typed.value

    /** Whether any of it stands in [text]. */
    fun isTypedIn(text: String) = bare(text).let { shown -> typed.value.any { it.isNotEmpty() && it in shown } }

    /** Fields reformat numbers and names. */
    private fun bare(text: String) = text.filter { it.isLetterOrDigit() }.lowercase()

    private companion object {
        const val MOST_SIGHTS = 32
        const val MOST_APPS = 4
        const val MOST_TYPED = 64
    }
}

private val Screen.showsDialog get() = tree.frontApp?.let(::isDialog) == true

private val Screen.scrolled get() = content.dropWhile { it.role != Role.List }.drop(1)

private val Screen.position get() = scrolled.firstOrNull()?.run { listOf(labels, node.bounds, hasKeyboard) }

private val Screen.fixedTitle get() = content.find { it.role == Role.Text && it.depth == 0 }?.name

private fun Screen.continues(last: Screen): Boolean = when {
    scrolled.isEmpty() || display != last.display -> false
    fixedTitle != null && last.fixedTitle != null -> fixedTitle == last.fixedTitle
    else -> (scrolled.flatMap { it.labels } intersect last.content.flatMap { it.labels }.toSet()).isNotEmpty()
}
