package dev.handset.desktop.window

import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.graphics.toAwtImage
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.ComposeUiTest
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.SemanticsNodeInteraction
import androidx.compose.ui.test.captureToImage
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.isEnabled
import androidx.compose.ui.test.isRoot
import androidx.compose.ui.test.onFirst
import androidx.compose.ui.test.performSemanticsAction
import androidx.compose.ui.test.performTextReplacement
import dev.handset.schema.textAt
import java.awt.image.BufferedImage
import kotlin.test.fail
import kotlin.time.Duration.Companion.seconds
import kotlin.time.TimeSource

private val PATIENCE = 25.seconds

/** A person at the simulator's window, who finds things by their words and waits for them to appear. */
class Window(val ui: ComposeUiTest, val simulator: Simulator) {
    val effects get() = simulator.phone.effects.map { it.textAt("kind") }

    private var isDrawn by mutableStateOf(false)

    /** The test's clock has each of its frames drawn in software, which would take most of a test's time. */
    val drawnForPictures = Modifier.drawWithContent { if (isDrawn) drawContent() }

    private fun named(words: String, inPart: Boolean = false) =
        hasText(words, inPart) or hasContentDescription(words, substring = inPart)

    private fun isThere(matcher: SemanticsMatcher) = ui.onAllNodes(matcher).fetchSemanticsNodes().isNotEmpty()

    fun shows(words: String) = isThere(named(words, inPart = true))

    fun await(what: String, holds: () -> Boolean) {
        val start = TimeSource.Monotonic.markNow()
        while (!holds()) {
            if (start.elapsedNow() > PATIENCE) fail("Waited in vain until $what. It shows:\n${everything()}")
            Thread.sleep(20)
            ui.mainClock.advanceTimeBy(100)
        }
    }

    private fun everything() = ui.onAllNodes(hasText("", substring = true)).fetchSemanticsNodes()
        .flatMap { it.config.getOrNull(SemanticsProperties.Text).orEmpty() }.joinToString(" | ")

    private fun find(matcher: SemanticsMatcher, index: Int = 0): SemanticsNodeInteraction {
        await(matcher.description) { ui.onAllNodes(matcher).fetchSemanticsNodes().size > index }
        return ui.onAllNodes(matcher)[index]
    }

    fun see(words: String) = find(named(words, inPart = true))

    fun seeNo(words: String) = await("\"$words\" has gone") { !shows(words) }

    /** [index] chooses among the controls that have these [words]. */
    fun tap(words: String, inPart: Boolean = false, index: Int = 0) {
        find(named(words, inPart) and hasClickAction() and isEnabled(), index)
            .performSemanticsAction(SemanticsActions.OnClick)
    }

    /** A frame follows, as one does before a person's next touch. */
    fun type(field: String, text: String) {
        find(named(field, inPart = true) and hasSetTextAction()).performTextReplacement(text)
        ui.mainClock.advanceTimeByFrame()
    }

    /** Taps what changes a form. */
    fun pick(words: String) {
        tap(words)
        ui.mainClock.advanceTimeByFrame()
    }

    fun send(prompt: String, field: String = "Ask Handset") {
        type(field, prompt)
        tap("Send")
    }

    fun picture(): BufferedImage {
        // Half a second outlasts every transition.
        repeat(4) {
            Thread.sleep(50)
            ui.mainClock.advanceTimeBy(125)
        }
        isDrawn = true
        ui.mainClock.advanceTimeByFrame()
        return ui.onAllNodes(isRoot()).onFirst().captureToImage().toAwtImage().also { isDrawn = false }
    }
}
