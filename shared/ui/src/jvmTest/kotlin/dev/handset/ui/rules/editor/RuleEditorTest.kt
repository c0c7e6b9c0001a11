package dev.handset.ui.rules.editor

import dev.handset.rules.RuleWording
import dev.handset.rules.editing.FormPart
import dev.handset.rules.editing.placeAt
import dev.handset.rules.editing.text
import dev.handset.rules.wording.titleOf
import dev.handset.ui.state.Destination
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

private const val NIGHT =
    "{name: Night, trigger: {type: daily, time: '22:30'}, action: {steps: [{tool: dnd_set, args: {on: true}}]}}"

class RuleEditorTest : EditorBench() {
    @Test
    fun aRuleWithEveryKindOfStepIsMadeByPlainNames() {
        send(DraftsEvent.BeginDraft())
        type("Name", "Where I am ")
        add("Add a trigger", "A text message comes")
        type("Sender", "Mum ")
        back()
        add("Add another trigger", "I start it myself")
        add("Add a condition", "Unless")
        add("Add a condition", "One of several cases")
        open("Case 1")
        add("Add a condition", "Between two times")
        type("From this time", "11 pm")
        type("Until this time", "07:00")
        back()
        open("Case 2")
        add("Add a condition", "Battery at most (%)")
        type("Battery at most (%)", "５ ％")
        repeat(3) { back() }
        add("Add a step", titleOf("location_get").english)
        add("Add a step", "Ask the model")
        type("Question for the model", "Does this ask where I am? ")
        insert("Question for the model", "Text")
        back()
        add("Add a step", "If … then … otherwise")
        add("Add a condition", "Data: Contains")
        insert("Data to test", "Result of “Ask the model”")
        type("Contains", "yes")
        add("Add a step", titleOf("sms_send").english)
        type("Recipient", "+15550111")
        insert("Text", "Latitude from “${titleOf("location_get")}”")
        back()
        add("Add a step", "Wait for a while", nth = 1)
        repeat(2) { back() }
        add("Add a step", "Put back what this run changed")
        add("Add a step", "Wait for a while")
        back()
        send(EditorEvent.MovePart(entry("Wait for a while").place, by = -1))
        open("Settings and limits")
        type("Pause between runs", "5m")
        type("Pause for the same sender", "1h")
        back()
        assertEquals(emptyList(), stored)
        save()
        val expected = """
            name: Where I am
            trigger: [{type: sms, from: Mum}, {type: manual}]
            conditions: {not: {anyOf: [{from: "23:00", to: "07:00"}, {batteryMax: 5}]}}
            cooldown: 5m
            oncePer: 1h
            action:
              steps:
                - {tool: location_get, as: location}
                - {ask: "Does this ask where I am? {trigger.text}", as: answer}
                - if: {value: "{answer}", contains: "yes"}
                  then: [{tool: sms_send, args: {to: "+15550111", text: "{location.latitude}"}}]
                  else: [{wait: 10m}]
                - {wait: 10m}
                - {undo: true}
        """
        assertEquals(listOf(ruleOf(expected)), stored)
        assertEquals(listOf(Destination.Rules, Destination.RuleDetail("r1")), places)
    }

    @Test
    fun anAgentGetsItsToolsPinsCommitmentsAndBudget() {
        edit(NIGHT)
        send(EditorEvent.SetUsesAgent(true))
        type("What the agent is to do", "Order milk.")
        send(EditorEvent.RemoveParts(entry(titleOf("dnd_set").english).removal))
        add("Allow something", titleOf("sms_send").english)
        type("Recipient", "+15550100")
        add("Add another")
        type("Recipient", "+15550101")
        add("Add a limit", "Text")
        insert("Text", "Any value")
        back()
        open("Settings and limits")
        type("Tokens it may use in a day", "50,000")
        add("Allow such a tap")
        type("App", "Kiosk")
        type("Label of the control", "Pay")
        type("Largest amount", "€10")
        save()
        val expected = """
            name: Night
            trigger: {type: daily, time: "22:30"}
            action: {agent: Order milk.}
            allowedTools: [sms_send]
            pinned: {sms_send: {to: ["+15550100", "+15550101"], text: "{any}"}}
            commitments: [{app: Kiosk, control: Pay, upTo: €10}]
            tokenBudget: 50000
        """
        assertEquals(listOf(ruleOf(expected)), stored)
    }

    @Test
    fun aRemovedStepTakesItsGrantAndItsPinAndCanBeBroughtBack() {
        val steps = "{tool: dnd_set, args: {on: true}}, {tool: sms_send, args: {to: '+15550100', text: Hi}}"
        edit(
            "{name: Night, trigger: {type: daily, time: '22:30'}, action: {steps: [$steps]}, " +
                "pinned: {sms_send: {to: '+15550100'}}}",
        )
        val removal = EditorEvent.RemoveParts(entry(titleOf("sms_send").english).removal)
        send(removal)
        send(EditorEvent.UndoRemoval)
        send(EditorEvent.SetUsesAgent(true))
        send(EditorEvent.SetUsesAgent(false))
        assertEquals(stored.single(), review().rule)
        back()
        send(removal)
        save()
        assertEquals(listOf(ruleOf(NIGHT)), stored)
    }

    @Test
    fun aResultIsOfferedOnlyWhereItHasSurelyBeenGiven() {
        val branch = "{if: {charging: true}, then: [{ask: Why, as: why}, {tool: notify, args: {text: A}}]}"
        edit(
            "{name: A, trigger: {type: boot}, action: {steps: [$branch, " +
                "{tool: notify, args: {text: B}}, {ask: How, as: how}]}}",
        )
        fun offered() = input("Text").inserts.map { it.placeholder }
        open(titleOf("notify").english)
        assertEquals(listOf("{trigger.time}"), offered())
        send(EditorEvent.OpenPart(placeAt("action.steps.0.then.1")))
        assertEquals(listOf("{trigger.time}", "{why}"), offered())
    }

    @Test
    fun aResultThatBothBranchesGiveIsOfferedAfterThem() {
        val branch = "{if: {charging: true}, then: [{ask: Why, as: why}], else: [{ask: Why not, as: why}]}"
        edit("{name: A, trigger: {type: boot}, action: {steps: [$branch, {tool: notify, args: {text: B}}]}}")
        open(titleOf("notify").english)
        assertEquals(listOf("{trigger.time}", "{why}"), input("Text").inserts.map { it.placeholder })
    }

    @Test
    fun aPageIsLeftWhenItsLastCaseIsRemoved() {
        edit(NIGHT.replace("action:", "conditions: {anyOf: [{locked: true}]}, action:"))
        open("One of several cases")
        send(EditorEvent.RemoveParts(entry("Case 1").removal))
        assertEquals(EditorStage.Top, state.stage)
    }

    @Test
    fun thePageThatAStepExpectsChangesWithTheStep() {
        fun launching(app: String) = "{name: A, trigger: {type: manual}, action: {steps: " +
            "[{tool: app_launch, args: {app: $app}, expect: {app: $app, labels: [Menu], switches: {Decaf: false}}}]}}"
        edit(launching("Cafe"))
        open(titleOf("app_launch").english)
        type("App", "Kiosk")
        open("The page that it waits for")
        type("App", "Kiosk")
        save()
        assertEquals(listOf(ruleOf(launching("Kiosk"))), stored)
    }

    @Test
    fun anAgentIsGivenAToolOfAServerThatIsOn() {
        val title = titleOf("mcp__forge__create_issue").english
        fun offered() = parts<FormPart.Adder>().flatMap { it.offers }.count { "forge" in it.label.english }
        installServer(isOn = false)
        edit("{name: A, trigger: {type: boot}, action: {agent: Go}}")
        assertEquals(0, offered())
        installServer()
        send(DraftsEvent.EditRule("r1"))
        assertEquals(2, offered())
        add("Allow something", title)
        type("\"repo\"", "me/notes")
        insert("\"title\"", "Any value")
        add("Add a limit", "\"days\"")
        type("\"days\"", "3")
        save()
        val expected =
            "{name: A, trigger: {type: boot}, action: {agent: Go}, allowedTools: [mcp__forge__create_issue], " +
                "pinned: {mcp__forge__create_issue: {repo: me/notes, title: '{any}', days: 3}}}"
        assertEquals(RuleWording.whole(ruleOf(expected)).english, RuleWording.whole(stored.single()).english)
    }

    @Test
    fun theReviewWarnsOnlyOfAChangeThatEndsAWaitingRun() {
        edit(NIGHT.replace("22:30", "8:01").replace("}}]", "}}, {wait: 1h}, {undo: true}]"))
        pass(2.minutes)
        type("Name", "Evening")
        assertNull(review().warning)
        back()
        open("Wait for a while")
        type("Wait for", "2h")
        assertContains(review().warning?.english.orEmpty(), "what it changed is put back now")
    }

    @Test
    fun backAsksBeforeAnythingIsLostAndADraftOutlastsBeingLedAway() {
        edit(NIGHT)
        back()
        assertEquals(listOf<Destination>(Destination.Rules), places)
        send(DraftsEvent.EditRule("r1"))
        type("Name", "Evening")
        back()
        assertTrue(state.isAskingToLeave)
        back()
        assertFalse(state.isAskingToLeave)

        places = emptyList()
        send(DraftsEvent.BeginDraft())
        assertEquals(listOf("Evening"), editors.unsaved().first.values.toList())
        send(DraftsEvent.EditRule("r1"))
        assertEquals("Evening", input("Name").text)
        send(EditorEvent.DiscardDraft)
        assertEquals(emptyMap(), editors.unsaved().first)
        assertEquals(listOf(ruleOf(NIGHT)), stored)
    }

    @Test
    fun aRuleThatChangesAfterTheReviewIsShownAgainAndNotOverwritten() {
        edit(NIGHT)
        type("Name", "Evening")
        val seen = review()
        assertNull(seen.meanwhile)
        assertNotNull(seen.preview)
        val other = core.rules.save(ruleOf(NIGHT.replace("22:30", "21:00")), "r1").rule
        send(EditorEvent.SaveDraft(seen))
        assertEquals(listOf(other), stored)
        assertContains(work.problem.value.orEmpty(), "changed elsewhere")
        assertEquals(Meanwhile.Changed, state.review?.meanwhile)
        assertContains(state.review?.change?.english.orEmpty(), "21:00")
        work.dismiss()
        send(EditorEvent.KeepBoth)
        save()
        assertEquals(listOf(other, seen.rule), stored)
    }

    @Test
    fun aRuleThatWasDeletedIsMadeAnewOnceForADoubleTap() {
        edit(NIGHT)
        core.rules.delete("r1")
        val seen = review()
        assertEquals(Meanwhile.Deleted, seen.meanwhile)
        repeat(2) { editor.on(EditorEvent.SaveDraft(seen)) }
        pass()
        assertEquals(listOf(ruleOf(NIGHT)), stored)
        assertNull(work.problem.value)
    }

    @Test
    fun thePhoneFillsInItsPositionAndItsContactsOnceItMay() {
        onPhone(
            "denied: [location, contacts], location: {latitude: 52.5, longitude: -13.4}, " +
                "contacts: [{name: Mum, phone: '+15550111'}]",
        )
        beginTemplate("home")
        send(EditorEvent.UseMyPosition(parts<FormPart.Locator>().single().owner))
        assertEquals(listOf("52.5", "-13.4"), parts<FormPart.Input>().map { it.text })

        beginTemplate("birthday")
        send(EditorEvent.ListKnown(input("Recipient")))
        send(EditorEvent.AllowListing(assertNotNull(state.picker?.need)))
        pass(1.seconds)
        take("Mum")
        assertEquals("+15550111", input("Recipient").text)

        onPhone("")
        beginTemplate("home")
        send(EditorEvent.UseMyPosition(parts<FormPart.Locator>().single().owner))
        assertContains(work.problem.value.orEmpty(), "Switch location on")
        assertFalse(state.isLocating)
    }
}
