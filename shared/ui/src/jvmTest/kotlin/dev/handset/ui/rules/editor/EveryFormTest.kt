package dev.handset.ui.rules.editor

import dev.handset.rules.Rule
import dev.handset.rules.conditions.Conditions
import dev.handset.rules.editing.FormPart
import dev.handset.rules.editing.InputKind
import dev.handset.rules.editing.RuleDraft
import dev.handset.rules.editing.chosen
import dev.handset.rules.editing.days
import dev.handset.rules.editing.placeAt
import dev.handset.rules.editing.text
import dev.handset.rules.editing.valueOf
import dev.handset.rules.editing.verdictOn
import dev.handset.rules.readRule
import dev.handset.rules.triggers.Trigger
import dev.handset.rules.wording.titleOf
import dev.handset.schema.BadInput
import dev.handset.schema.listAt
import dev.handset.ui.words.CHINESE
import dev.handset.words.Words
import kotlinx.serialization.descriptors.elementNames
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class EveryFormTest : EditorBench() {
    private fun partsOf(draft: RuleDraft) = core.ruleForms.of(draft).top.allParts

    private fun offersAt(path: String, draft: RuleDraft) =
        partsOf(draft).filterIsInstance<FormPart.Adder>().single { it.place == placeAt(path) }.offers

    private fun labelsOf(part: FormPart): List<Words> = when (part) {
        is FormPart.Input -> listOf(part.label) + (part.control as? InputKind.Choice)?.options?.values.orEmpty()
        is FormPart.Entry -> listOf(part.page.title)
        is FormPart.Adder -> part.offers.map { it.label }
        else -> emptyList()
    }

    private fun Words.isInBothLanguages(): Boolean = if (key == null) {
        template.toIntOrNull() != null
    } else {
        key in CHINESE && args.values.all { it.isInBothLanguages() }
    }

    @Test
    fun everyTriggerConditionToolKeyAndChoiceHasALabelInBothLanguages() {
        val starts = listOf("trigger", "conditions", "action.steps", "commitments").map { it to RuleDraft() } +
            ("allowedTools" to RuleDraft(usesAgent = true))
        val drafts = starts.flatMap { (path, empty) -> offersAt(path, empty).map { empty.with(it.changes) } }
        val parts = drafts.flatMap(::partsOf)
        val data = drafts.flatMap { draft ->
            val steps = offersAt("action.steps", draft.copy(usesAgent = false))
            val after = draft.with(steps.single { it.label == titleOf("notify") }.changes)
            partsOf(after).filterIsInstance<FormPart.Input>().flatMap { it.inserts }.map { it.label }
        }
        assertEquals(
            emptySet(),
            (parts.flatMap(::labelsOf) + data).filterNot {
                it.isInBothLanguages()
            }.map { it.english }.toSet(),
        )

        val places = parts.mapNotNull { it.place }.toSet()
        val conditions = Conditions.serializer().descriptor.elementNames.map { placeAt("conditions.$it") }
        assertEquals(emptyList(), conditions.filter { it !in places })
        assertEquals(
            Trigger.serializer().descriptor.getElementDescriptor(1).elementsCount,
            offersAt("trigger", RuleDraft()).size,
        )
        assertTrue(offersAt("action.steps", RuleDraft()).size > 60)
    }

    private fun shippedRules(): List<Rule> {
        val root = File(System.getProperty("handset.root"))
        fun filesIn(folder: String) =
            root.resolve(folder).walk().filter { it.extension == "yaml" }.map { it.readText() }
        val inScenarios = filesIn("desktopHarness/scenarios").filter { "\nrules:" in it }.map(::yaml)
            .flatMap { file -> file.content.listAt("rules").indices.map { file.part(placeAt("rules.$it")) } }
        return (filesIn("examples/rules").map(::yaml) + inScenarios).mapNotNull {
            try {
                it.readRule(core.ruleCheck::fitToStore)
            } catch (_: BadInput) {
                // Some scenarios show what comes of a rule that could not be saved.
                null
            }
        }.toList()
    }

    @Test
    fun eachShippedRuleIsSavedAsItWasOpenedAlsoAfterEachOfItsValuesIsEnteredAgain() {
        val rules = shippedRules()
        assertTrue(rules.size >= 30, "Only ${rules.size} rules were read.")
        for (rule in rules) {
            val id = core.rules.save(rule).id
            send(DraftsEvent.EditRule(id))
            save()
            assertEquals(listOf(rule), stored)
            core.rules.delete(id)

            val opened = RuleDraft.of(rule)
            val inputs = partsOf(opened).filterIsInstance<FormPart.Input>().filter { it.value != null }
            val again = opened.with(
                inputs.associate {
                    it.place to
                        (it.chosen ?: if (it.control == InputKind.Days) it.valueOf(it.days) else it.valueOf(it.text))
                },
            )
            val verdict = core.ruleCheck.verdictOn(again, core.ruleForms.of(again)) { false }
            assertEquals(
                core.ruleWording.whole(rule).english,
                verdict.rule?.let(core.ruleWording::whole)?.english,
                "${verdict.problems}",
            )
        }
    }
}
