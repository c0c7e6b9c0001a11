package dev.handset.ui.rules.editor

import dev.handset.rules.editing.text
import kotlin.test.Test
import kotlin.test.assertEquals

private const val NIGHT =
    "{name: Night, trigger: {type: daily, time: '22:30'}, action: {steps: [{tool: dnd_set, args: {on: true}}]}}"

class KeptDraftsTest : EditorBench() {
    private val unsaved get() = editors.unsaved().first

    @Test
    fun draftsOutlastTheProcessUntilTheyAreSavedOrDiscarded() {
        edit(NIGHT)
        type("Name", "Evening")
        beginTemplate("headphones")
        type("Volume (%)", "lou")
        beginTemplate("rent")
        restart()
        assertEquals(listOf("Evening", "Safe volume for headphones"), unsaved.values.toList())

        send(DraftsEvent.ResumeDraft(unsaved.keys.last()))
        assertEquals(EditorStage.Blanks, state.stage)
        assertEquals("lou", input("Volume (%)").text)
        send(EditorEvent.DiscardDraft)
        restart()
        assertEquals(listOf("Evening"), unsaved.values.toList())

        send(DraftsEvent.EditRule("r1"))
        assertEquals(null, review().meanwhile)
        save()
        restart()
        assertEquals(emptyMap(), unsaved)
        assertEquals(listOf(ruleOf(NIGHT).copy(name = "Evening")), stored)
    }

    @Test
    fun aChangeOfItsRuleInTheMeantimeIsStillNoticed() {
        edit(NIGHT)
        type("Name", "Evening")
        restart()
        core.rules.switch("r1", on = false)
        send(DraftsEvent.EditRule("r1"))
        assertEquals(Meanwhile.Changed, review().meanwhile)
    }
}
