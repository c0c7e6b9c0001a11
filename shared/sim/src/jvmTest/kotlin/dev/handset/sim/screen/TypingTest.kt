package dev.handset.sim.screen

import dev.handset.capability.ErrorCode
import dev.handset.device.Namespace
import kotlinx.serialization.json.JsonPrimitive
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

class TypingTest : ScreenTest() {
    private val texts = listOf("999感冒灵", "שלום!", "👩‍👩‍👧 🙂", "第一行\n第二行", "a %s b; \$(c) {text}")

    private fun field(rejects: String, shizuku: Boolean = true, more: String = "multiline: true") = show(
        "{field: Note, bind: note, rejects: [$rejects], do: [{effect: submitted}], $more}",
        state = base.copy(shizuku = shizuku, clipboard = "mine"),
    )

    private val held get() = phone.ui.main.last().values["note"]

    @Test
    fun aPageThatHidesItsFieldsSaysHowToType() {
        show("{field: Message, bind: draft}", page = "blank: true,", state = base.copy(shizuku = true))
        val typing = """{"text": "Hi"}"""
        assertContains(failure(ErrorCode.Failed, "screen_type", typing), "Tap the field, and type once")
        text("app_launch", """{"app": "Test", "screen": "agent"}""")
        assertContains(failure(ErrorCode.Failed, "screen_type", typing), "Use app_launch with screen: main")
    }

    @Test
    fun eachRungTypesEachTextAndLeavesThePhoneAsItWas() {
        val rungs = mapOf(
            "" to "setText",
            "setText" to "the accessibility input connection",
            "setText, connection, keys" to "Handset's keyboard, switched in through Shizuku",
            "setText, connection, keys, keyboard" to "the clipboard",
        )
        for ((rejects, path) in rungs) {
            field(rejects)
            val keyboard = phone.settings.get(Namespace.Secure, CURRENT_KEYBOARD)
            for (text in texts) {
                assertContains(type("Note", text), "(via $path, read back)")
                assertEquals(text, held)
            }
            assertEquals(keyboard, phone.settings.get(Namespace.Secure, CURRENT_KEYBOARD))
            assertEquals("mine", phone.state.clipboard)
            assertFalse("submitted" in effectKinds)
        }
    }

    @Test
    fun noKeyboardIsUsedOnTheBackgroundDisplay() {
        field("setText")
        text("app_launch", """{"app": "Test", "screen": "agent"}""")
        assertContains(type("Note", "你好"), "(via the clipboard, read back)")
    }

    @Test
    fun keyEventsAreUsedOnlyForPlainText() {
        field("setText, connection, keyboard, paste")
        assertContains(type("Note", "two words"), "Shizuku's key events")
        for (text in texts) failure(ErrorCode.Failed, "screen_type", """{"text": ${JsonPrimitive(text)}}""")
        assertEquals("two words", held)
    }

    @Test
    fun aFieldThatKeepsLessIsNoSuccess() {
        field("", more = "maxLength: 3")
        assertContains(failure(ErrorCode.Failed, "screen_type", """{"text": "abcdef"}"""), "It holds \"abc\".")
        field("", more = "")
        assertContains(failure(ErrorCode.Failed, "screen_type", """{"text": "a\nb"}"""), "takes only one line")
        assertFalse("submitted" in effectKinds)
    }

    @Test
    fun aClipboardThatCannotBePutBackIsOwnedUpTo() {
        field("setText, connection", shizuku = false)
        assertContains(type("Note", "你好"), "emptied the user's clipboard")
    }

    @Test
    fun textIsAppendedClearedAndSubmitted() {
        field("setText")
        type("Note", "one")
        type("Note", " two", """, "append": true""")
        assertEquals("one two", held)
        type("Note", "", """, "submit": true""")
        assertEquals("" to 1, held to effects("submitted").size)
    }

    @Test
    fun aPasswordIsNeverShownNorPutOnTheClipboard() {
        field("", more = "password: true")
        assertFalse("hunter2" in type("Note", "hunter2") + text("screen_read") + phone.effects)
        assertEquals("hunter2", held)
        field("setText, connection, keys, keyboard", more = "password: true")
        assertFalse("hunter2" in failure(ErrorCode.Failed, "screen_type", """{"text": "hunter2"}"""))
        assertFalse("clipboard.set" in effectKinds)
    }

    @Test
    fun aFieldIsFoundByItsLabel() {
        val labels = listOf("Name", "Name of firm", "Phone (home)", "Phone (work)", "Subtitle")
        show(*labels.mapIndexed { at, label -> "{field: '$label', bind: f$at}" }.toTypedArray(), "{button: Title}")
        text("screen_type", """{"field": "name", "text": "Al"}""")
        text("screen_type", """{"field": "Name of", "text": "Pipes"}""")
        text("screen_type", """{"field": "Name", "text": "Ali"}""")
        assertContains(failure(ErrorCode.Failed, "screen_type", """{"field": "Phone", "text": "1"}"""), "needs an id")
        assertContains(failure(ErrorCode.Failed, "screen_type", """{"field": "Title", "text": "1"}"""), "No field is")
        failure(ErrorCode.InvalidArgs, "screen_type", """{"field": " ", "text": "1"}""")
        failure(ErrorCode.InvalidArgs, "screen_type", """{"field": "Name", "id": 1, "text": "1"}""")
        assertEquals(
            listOf("Ali", "Pipes", "", "", ""),
            labels.indices.map {
                phone.ui.main.last().values["f$it"].orEmpty()
            },
        )
    }

    @Test
    fun anEnterThatSendsNothingSaysSo() {
        show("{field: Message, bind: draft}", "{field: Search, bind: query, do: [{set: {query: ''}}]}")
        val unsent = call("screen_type", """{"field": "Message", "text": "Hi", "submit": true}""")
        assertEquals(true, unsent.unchanged)
        assertContains("$unsent", "the text still waits in the field")
        assertEquals(false, call("screen_type", """{"field": "Search", "text": "Hi", "submit": true}""").unchanged)
    }

    @Test
    fun theFieldMustBeClear() {
        val page = show("{field: A, bind: a}", "{field: B, bind: b}", "{button: C}")
        assertContains(failure(ErrorCode.Failed, "screen_type", """{"text": "a"}"""), "Several fields")
        failure(ErrorCode.InvalidArgs, "screen_type", """{"text": "a", "id": ${page.idOf("C")}}""")
        assertEquals(emptyList(), effectKinds)
    }
}
