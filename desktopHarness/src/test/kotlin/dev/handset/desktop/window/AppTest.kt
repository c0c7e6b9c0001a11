package dev.handset.desktop.window

import androidx.compose.ui.test.hasScrollToKeyAction
import androidx.compose.ui.test.onLast
import androidx.compose.ui.test.onNodeWithText
import androidx.compose.ui.test.performFirstLinkClick
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.swipeDown
import dev.handset.contracts.pngOf
import dev.handset.desktop.scripted.ModelReply
import dev.handset.device.Stream
import dev.handset.money.Budget
import dev.handset.money.Currency
import dev.handset.money.ExchangeRates
import dev.handset.money.MoneyAmount
import dev.handset.policy.Answer
import dev.handset.provider.Vendor
import dev.handset.ui.connect
import dev.handset.ui.state.Destination
import dev.handset.ui.state.ProviderDraft
import dev.handset.ui.state.SettingsPage
import dev.handset.ui.state.SetupEvent
import dev.handset.ui.state.SetupState
import dev.handset.ui.state.SetupStep
import kotlinx.coroutines.runBlocking
import java.util.concurrent.CountDownLatch
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

private const val TURNS = 12

class AppTest : WindowTest() {
    @Test
    fun aNewUserConnectsAModelApprovesAMessageAndFindsItAgain() {
        val model = model {
            when {
                it.authorization != "Bearer right" -> ModelReply.Raw(401, "application/json", """{"error":"No."}""")
                "battery_level" in it.prompts.last() && it.results.isEmpty() -> ModelReply.CallTool("battery_level")
                it.prompts.last() == "Text Sam" && it.results.isEmpty() -> textSam
                else -> ModelReply.Say("It has **gone**.")
            }
        }
        window {
            tap("Connect a model")
            tap("Your own server")
            type("Address", model.baseUrl)
            type("API key", "wrong")
            tap("Continue")
            type("Name of the model", "m")
            tap("Test and save")
            see("401")
            tap("Back")
            type("API key", " right\n")
            tap("Continue")
            tap("Test and save")
            tap("Write my own")
            send("Text Sam")
            see("Allow this?")
            see("Running late")
            assertFalse(shows("Ask Handset"), "A card takes the composer's place.")
            assertEquals(emptyList(), effects)
            tap("Allow once")
            see("It has gone.")
            assertEquals(listOf("sms.sent"), effects)
            tap("Copy")
            await("it is copied") { copied == listOf("It has **gone**.") }
        }
        assertEquals(emptyList(), home.walk().filter { it.isFile && "Bearer right" in it.readText() }.toList())
        window {
            tap("Conversations and settings")
            type("Search conversations", "gone")
            tap("Text Sam")
            see("sms_send")
            send("Thanks")
            await("the model is asked") { model.requests.last().prompts == listOf("Text Sam", "Thanks") }
            assertEquals("Bearer right", model.requests.last().authorization)
        }
    }

    @Test
    fun aLongConversationOpensAtItsEndAndScrollsBackToItsStart() {
        val model = model { ModelReply.Say("Answer ${it.prompts.size}.") }
        connect(model)
        window {
            for (turn in 1..TURNS) {
                send("Question $turn.")
                see("Answer $turn.")
                await("the turn has ended") { shows("Send") && !shows("Stop") }
            }
        }
        window {
            tap("Conversations and settings")
            tap("Question 1.", inPart = true)
            see("Answer $TURNS.")
            assertFalse(shows("Answer 1."))
            await("the start is reached") {
                ui.onAllNodes(hasScrollToKeyAction()).onLast().performTouchInput { swipeDown() }
                shows("Answer 1.")
            }
            send("More")
            see("Answer ${TURNS + 1}.")
        }
    }

    @Test
    fun aRejectedMessageIsNotSentAndAMissingPermissionIsAskedFor() {
        connect(model(textSam))
        window {
            send("Go")
            tap("Reject")
            see("Failed")
            seeNo("Working")
            assertEquals(emptyList(), effects)
            tap("Sending SMS")
            send("Again")
            tap("Allow once")
            see("This step needs a permission: Sending SMS.")
            tap("Allow")
            await("it is sent") { "sms.sent" in effects }
        }
    }

    @Test
    fun queuedMessagesAreEditedOrRemovedAndStopEndsTheTurn() {
        val model = model { ModelReply.Say("Answer to ${it.prompts.last()}", hang = it.prompts.last() == "Slow") }
        connect(model)
        window {
            send("Slow")
            see("Answer to Slow")
            send("Unwanted", field = "Add a message")
            see("Queued: Unwanted")
            tap("Remove")
            seeNo("Unwanted")
            send("Second", field = "Add a message")
            see("Queued: Second")
            tap("Edit")
            seeNo("Queued")
            tap("Stop")
            see("Stopped.")
            tap("Send")
            see("Answer to Second")
            assertEquals(listOf("Slow", "Second"), model.requests.last().prompts)
        }
    }

    @Test
    fun eachLimitIsStoredInItsOwnPlace() = window {
        simulator.app.go(Destination.Setting(SettingsPage.Budgets))
        tap("USD · US Dollar")
        tap("CNY · Chinese Yuan")
        val typed = mapOf(
            "Tokens for a conversation" to "3,000",
            "Tokens for a day" to "",
            "Cost for a day (CNY)" to "1.5",
            "Your own rate: CNY for a US dollar" to "7.25",
        )
        for ((field, text) in typed) {
            type(field, text)
            tap("Save")
            seeNo("Save")
        }
        val expected = Budget(sessionTokenLimit = 3_000).withDailyCostLimit(MoneyAmount(1.5, Currency.CNY))
        assertEquals(expected, simulator.core.settings.value.budget)
        assertEquals(ExchangeRates(Currency.CNY, mapOf(Currency.CNY to 7.25)), simulator.core.settings.value.exchange)
    }

    @Test
    fun theQuickPanelOpensOnlyWebLinksAndSaysWhy() {
        connect(model { ModelReply.Say("[Tap here](${it.prompts.last()})") })
        window {
            fun tapLinkTo(url: String) {
                tap("Quick panel")
                see("Current page")
                tap("Current page", inPart = true)
                seeNo("Current page")
                simulator.app.quickChat.value!!.send(url)
                see("Tap here")
                seeNo("Working")
                ui.onNodeWithText("Tap here").performFirstLinkClick()
            }
            tapLinkTo("handset-test:secret")
            see("Only web links are opened")
            tap("Dismiss")
            tap("Close")
            seeNo("Tap here")
            tapLinkTo("http://127.0.0.1/page")
            await("it is opened") { opened == listOf("http://127.0.0.1/page") }
        }
    }

    @Test
    fun aConnectionTestThatWasLeftDoesNotCountForTheNextVendor() {
        val hasLeft = CountDownLatch(1)
        val model = model {
            hasLeft.await()
            ModelReply.Say("OK.")
        }
        window {
            val setup = simulator.app.setup
            setup.choose(Vendor.Custom)
            setup.on(SetupEvent.NameModel(ProviderDraft(model.baseUrl)))
            await("it asks for the model") { setup.state.value.step == SetupStep.Models }
            val test = setup.test(ProviderDraft(model.baseUrl), typedModel = "m")
            await("it is testing") { model.requests.isNotEmpty() }
            setup.choose(Vendor.Kimi)
            hasLeft.countDown()
            runBlocking { test.join() }
            assertEquals(SetupState(Vendor.Kimi), setup.state.value)
            assertEquals(emptyList(), simulator.home.loadSettings().providers)
        }
    }

    @Test
    fun aQuestionIsAnswered() {
        val options = """[{"label":"Sam Lee"},{"label":"Sam Ortiz"}]"""
        val ask = """{"questions":[{"id":"q","question":"Which Sam?","options":$options}]}"""
        val model = model(ModelReply.CallTool("ask_user_question", ask))
        connect(model)
        window {
            send("Go")
            see("A question for you")
            tap("Sam Ortiz")
            tap("Answer")
            await("the model has it") { model.requests.size == 2 }
            assertContains(model.requests.last().results.single(), "Sam Ortiz")
            assertFalse("Sam Lee" in model.requests.last().results.single())
        }
    }

    @Test
    fun aRuleIsApprovedRunsOnTimeAndIsSwitchedOff() = window {
        tap("Silence the ringer every night at 22:30")
        see("Create the automation")
        tap("Allow once")
        see("It is saved.")
        tap("+1 day")
        await("it has run") { simulator.phone.audio.level(Stream.Ring) == 0 }
        tap("Conversations and settings")
        tap("Automations")
        tap("Every day at 22:30")
        see("History")
        see("Done")
        tap(simulator.core.rules.rules.value.single().rule.name)
        await("it is off") { !simulator.core.rules.rules.value.single().rule.enabled }
        seeNo("Next:")
    }

    @Test
    fun attachmentsAndTheCurrentPageReachTheModelUnlessRemoved() {
        val model = model(ModelReply.CallTool("device_status"))
        connect(model)
        window {
            picked = listOf(folder.resolve(file("notes.txt", "Milk")))
            tap("Attach images or documents")
            see("notes.txt")
            send("Read it")
            see("Attached: notes.txt")
            await("the model has it") { model.requests.size == 2 }
            assertContains("${model.requests.first().body}", "attachments/notes.txt")

            picked = List(5) { folder.resolve("$it.png").apply { writeBytes(pngOf(4, 4)) } }
            tap("Attach images or documents")
            see("A message can have 4 images.")
            tap("Dismiss")

            tap("Quick panel")
            see("Current page")
            simulator.app.quickChat.value!!.send("What is this?")
            await("the model has the page") { "The user's screen" in "${model.requests.last().body}" }
            tap("Close")
            tap("Quick panel")
            tap("Current page", inPart = true)
            seeNo("Current page")
            simulator.app.quickChat.value!!.send("And now?")
            await("the model is asked") { model.requests.last().prompts == listOf("And now?") }
            assertFalse("The user's screen" in "${model.requests.last().body}")
        }
    }

    @Test
    fun aConversationIsRenamedExportedBackedUpDeletedAndRestored() {
        connect(model { ModelReply.Say("Hello.") })
        window {
            send("Greet me")
            see("Hello.")
            seeNo("Working")
            tap("Conversations and settings")
            tap("More for Greet me")
            tap("Rename")
            type("Name", "问候 / greeting")
            tap("Save")
            tap("More for 问候 / greeting")
            tap("Export as Markdown")
            await("it is written") {
                folder.resolve("问候  greeting.md").let { it.exists() && "Hello." in it.readText() }
            }
            tap("Settings")
            tap("Backup")
            tap("Back up")
            see("Saved. Conversations: 1")
            simulator.app.open()
            tap("Conversations and settings")
            tap("More for 问候 / greeting")
            tap("Delete")
            see("for good?")
            tap("Delete")
            see("Your conversations will be here.")
            tap("Settings")
            tap("Backup")
            picked = listOf(folder.resolve("handset.backup"))
            tap("Restore")
            see("Conversations added: 1")
        }
    }

    @Test
    fun editedFilesApplyWithNoRestartAndAKilledEngineComesBack() {
        val model = model { ModelReply.Say("Answer ${it.prompts.size}") }
        connect(model)
        val mode = folder.resolve(file("mode.yaml", "id: brief\nname: Brief\nprompt: Speak like a pirate."))
        val rule = "name: Hush\ntrigger: {type: daily, time: '%s'}\n" +
            "action: {steps: [{tool: volume_set, args: {stream: ring, percent: 0}}]}"
        val ruleFile = folder.resolve(file("rule.yaml", rule.format("21:00")))
        window(modeFile = mode, rules = listOf(ruleFile)) {
            tap("Mode: Default")
            tap("Brief")
            see("Mode: Brief")
            send("One")
            see("Answer 1")
            assertContains("${model.requests.last().body}", "like a pirate")
            mode.writeText("id: brief\nname: Brief\nprompt: Speak like a judge.")
            seeNo("Working")
            tap("Kill the engine")
            await("it has gone") { ProcessHandle.current().children().noneMatch { "main.mjs" in "${it.info()}" } }
            send("Two")
            see("Answer 2")
            assertContains("${model.requests.last().body}", "like a judge")

            ruleFile.writeText(rule.format("21:45"))
            simulator.app.go(Destination.Rules)
            see("Every day at 21:45")
            tap("Rules")
            see("7 runs")
            tap("Rehearse")
            see("It would do")
            assertEquals(emptyList(), effects)
        }
    }
}
