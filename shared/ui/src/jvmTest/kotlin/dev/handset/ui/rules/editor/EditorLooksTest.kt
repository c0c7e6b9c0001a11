package dev.handset.ui.rules.editor

import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.remember
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.performKeyInput
import androidx.compose.ui.test.pressKey
import dev.handset.rules.editing.dayLabelOf
import dev.handset.rules.editing.placeAt
import dev.handset.rules.wording.titleOf
import dev.handset.ui.Res
import dev.handset.ui.editor_done
import dev.handset.ui.editor_review
import dev.handset.ui.onSmallPhone
import dev.handset.ui.save
import dev.handset.ui.showing
import kotlinx.datetime.DayOfWeek
import org.jetbrains.compose.resources.StringResource
import java.util.Locale
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.time.Duration.Companion.minutes

private const val RULE = """
    name: Tell Mum where I am
    trigger: [{type: call, event: missed, from: Mum}, {type: weekly, time: "18:00", days: [fri]}]
    conditions: {from: "08:00", to: "22:00", not: {ssid: Home}}
    action:
      steps:
        - {tool: location_get, as: here}
        - if: {batteryMin: 15}
          then: [{tool: sms_send, args: {to: "+15550111", text: "I am at {here.latitude}, {here.longitude}."}}]
        - {wait: 90m}
"""

private const val WAITING = """
    name: Dim
    trigger: {type: daily, time: "8:01"}
    action: {steps: [{tool: brightness_set, args: {percent: 20}}, {wait: 1h}, {undo: true}]}
"""

/** The screens over the real editor. It keeps the pictures in build/screenshots. */
@OptIn(ExperimentalTestApi::class)
class EditorLooksTest : EditorBench() {
    @Composable
    private fun Shown(editor: RuleEditor) {
        val editing = editor.editing.collectAsState().value
        EditorScreen(remember(editing) { editor.state() }) {
            editor.on(it)
            pass()
        }
    }

    @Test
    fun aRuleIsMadeByTheScreensControls() {
        send(DraftsEvent.BeginDraft())
        val open = editor
        showing<Nothing>({ Shown(open) }) {
            type("Name", "Gym")
            for (label in listOf(
                "Add a trigger",
                "Every week",
                dayLabelOf(DayOfWeek.FRIDAY).english,
                "Choose: Time",
            )) {
                tap(label)
            }
            tap("Done", index = 1)
            for (label in listOf("Done", "Add a step", "Wait for a while", "hours", "Done", "Add a step")) tap(label)
            type("Search", titleOf("notify").english)
            tap(titleOf("notify").english, index = 1)
            for (label in listOf("Done", "Review")) tap(label)
            see("Fill this in.")
            type("Text", "It was {trigger.time}")
            field("Text").performKeyInput { pressKey(Key.Backspace) }
            for (label in listOf(
                "Insert into Text",
                "Time",
                "Done",
                "More for Wait for a while",
                "Move down",
                "Back",
            )) {
                tap(label)
            }
            see("It was [Time]", "Discard what you have not saved?")
            for (label in listOf("Keep editing", "Review", "Save")) tap(label)
        }
        val steps = "[{tool: notify, args: {text: 'It was {trigger.time}'}}, {wait: 10h}]"
        assertEquals(
            listOf(ruleOf("{name: Gym, trigger: {type: weekly, time: '09:00', days: [fri]}, action: {steps: $steps}}")),
            stored,
        )
    }

    @Test
    fun lightInEnglish() = look("editor-light", Locale.ENGLISH, isDark = false, fontScale = 1f)

    @Test
    fun largeInEnglish() = look("editor-large", Locale.ENGLISH, isDark = false, fontScale = 2f)

    @Test
    fun darkInChinese() = look("editor-dark-zh", Locale.SIMPLIFIED_CHINESE, isDark = true, fontScale = 1f)

    private fun look(name: String, language: Locale, isDark: Boolean, fontScale: Float) =
        onSmallPhone(name, language, isDark, fontScale, frame = { it() }) {
            fun keepEditor(picture: String, button: StringResource?) {
                val now = state
                shown = { EditorScreen(now) {} }
                keep(picture)
                button?.let { assertInView(textOf(it), picture) }
                val text = screen.everything()
                assertFalse(text.any { it in "{}_" }, "$picture shows code: $text")
            }
            shown = { GalleryScreen(emptyMap(), onBack = {}) {} }
            keep("gallery")
            beginTemplate("birthday")
            send(EditorEvent.ReviewDraft)
            keepEditor("blanks", Res.string.editor_review)
            for (template in listOf("missed", "codes")) {
                beginTemplate(template)
                keepEditor(template, Res.string.editor_review)
            }
            edit(RULE)
            keepEditor("top", Res.string.editor_review)
            for (part in listOf("trigger.1", "action.steps.1", "action.steps.1.then.0", "more")) {
                send(EditorEvent.OpenPart(placeAt(part)))
                keepEditor(part, Res.string.editor_done)
            }
            back()
            add("Add a step")
            keepEditor("steps", button = null)
            back()
            send(EditorEvent.MovePart(placeAt("action.steps.2"), by = -1))
            review()
            keepEditor("review", Res.string.save)
            send(EditorEvent.DiscardDraft)
            edit(WAITING)
            pass(2.minutes)
            send(EditorEvent.OpenPart(placeAt("action.steps.0")))
            type("Percentage", "")
            send(EditorEvent.ReviewDraft)
            keepEditor("no-level", Res.string.editor_done)
            type("Percentage", "35%")
            review()
            keepEditor("waiting", Res.string.save)
            installServer()
            edit("{name: Report, trigger: {type: boot}, action: {agent: Go}}")
            add("Allow something", titleOf("mcp__forge__create_issue").english)
            keepEditor("extension", Res.string.editor_done)
        }
}
