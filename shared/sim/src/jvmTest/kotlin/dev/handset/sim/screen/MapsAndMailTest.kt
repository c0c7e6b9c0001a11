package dev.handset.sim.screen

import dev.handset.capability.Call
import dev.handset.capability.CallScope
import dev.handset.capability.ErrorCode
import dev.handset.capability.Hub
import dev.handset.capability.ToolIndex
import dev.handset.policy.Answer
import dev.handset.policy.Caller
import dev.handset.policy.History
import dev.handset.policy.Preset
import dev.handset.projection.Row
import dev.handset.projection.Transcript
import dev.handset.projection.TranscriptProvenance
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import dev.handset.sim.appOf
import dev.handset.sim.apps.UiState
import dev.handset.sim.effect
import kotlinx.collections.immutable.persistentListOf
import kotlinx.serialization.json.JsonPrimitive
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals

class MapsAndMailTest : ScreenTest() {
    private val lastLink get() = effects("intent.sent").last().textAt("link")

    @Test
    fun directionsStartWhereTheUserSeesThemUnderOneCard() {
        given(base.copy(shizuku = true), Preset.Ask)
        assertContains(text("navigate", """{"to": "Marks & Spencer,\n#5 Main St", "mode": "walk"}"""), "main display")
        val started = effect("navigation.started", "to" to "Marks & Spencer, #5 Main St", "mode" to "walk")
        assertEquals(started, phone.effects.last())
        text("navigate", """{"to": "-33.86, 151.2"}""")
        assertEquals("google.navigation:q=-33.86,151.2", lastLink)
        assertEquals(1, caller.asked.size)
        failure(ErrorCode.InvalidArgs, "navigate", """{"to": " "}""")
    }

    @Test
    fun whereNoAppStartsDirectionsThePlaceIsShown() {
        given(base)
        assertContains(text("navigate", """{"to": "北京站", "mode": "transit"}"""), "only asked to show the place")
        assertEquals(effect("place.shown", "place" to "北京站"), phone.effects.last())
        given(base, ui = UiState(listOf(mapsThatOpens("""[{link: "geo:", page: a}]"""))))
        assertContains(text("navigate", """{"to": "52.5,13.4"}"""), "only asked to show the place")
        assertEquals("geo:52.5,13.4?q=52.5,13.4", lastLink)
        given(base, ui = UiState(listOf(mapsThatOpens("[]"))))
        assertContains(failure(ErrorCode.Failed, "navigate", """{"to": "Home"}"""), "Use the screen")
    }

    private fun mapsThatOpens(filters: String) =
        appOf("{package: com.example.maps, label: Maps, opens: $filters, pages: {a: {}}}")

    @Test
    fun aDraftIsNotSentUntilSendIsAllowed() {
        given(base, Preset.Ask)
        val to = """\"Lee, Sam\" <sam+tea@example.com>; mia@example.com"""
        text("email_draft", """{"to": "$to", "subject": "Tea\nBcc: x", "body": "Hi,\n1+1"}""")
        assertEquals(
            "mailto:sam%2Btea@example.com,mia@example.com?subject=Tea%20Bcc%3A%20x&body=Hi%2C%0D%0A1%2B1",
            lastLink,
        )
        assertEquals(emptyList(), effects("email.sent"))
        tap("Send")
        assertEquals("sam+tea@example.com,mia@example.com", effects("email.sent").single().textAt("to"))
        assertEquals(listOf(true, false), caller.asked.map { it.isRoutine })
        for (bad in listOf("Sam", "sam@example", "a@example.com?bcc=b@example.com", "a@example.com b@example.com")) {
            assertContains(failure(ErrorCode.InvalidArgs, "email_draft", """{"to": "$bad"}"""), "contacts_search")
        }
    }

    @Test
    fun anyTextArrivesAsItWasGiven() {
        given(base)
        val pieces = listOf("&cc=x", "&mode=b", "?", "#", "%", "%26", "+", "=", "{to}", "茶", "🙂", "a b", "\"", "/")
        val random = Random(21)
        repeat(20) {
            val given = List(4) { pieces.random(random) }.joinToString("")
            text("email_draft", """{"subject": ${JsonPrimitive(given)}, "body": ${JsonPrimitive("$given\n.")}}""")
            val draft = effect("email.drafted", "to" to "", "cc" to "", "subject" to given, "body" to "$given\n.")
            assertEquals(draft, phone.effects.last())
            text("navigate", """{"to": ${JsonPrimitive(given)}}""")
            assertEquals(effect("navigation.started", "to" to given, "mode" to "drive"), phone.effects.last())
        }
    }

    @Test
    fun theAppsTakeLinksAsModelsWriteThem() {
        given(base)
        fun opening(url: String) = text("app_open_link", """{"url": "$url"}""").let { phone.effects.last() }
        assertEquals("Main St 5", opening("geo:0,0?q=Main+St 5").textAt("place"))
        assertEquals("52.5,13.4", opening("geo:52.5,13.4?z=11").textAt("place"))
        assertEquals("bike", opening("google.navigation:q=Zoo&mode=b").textAt("mode"))
        assertEquals("100%", opening("mailto:sam@example.com?Subject=100%").textAt("subject"))
        val extras = """{"android.intent.extra.SUBJECT": "Tea", "android.intent.extra.TEXT": "At 5"}"""
        text("app_send_intent", """{"action": "android.intent.action.SENDTO", "data": "mailto:", "extras": $extras}""")
        assertEquals(listOf("Tea", "At 5"), listOf("subject", "body").map { phone.effects.last().textAt(it) })
    }

    @Test
    fun anIntentThatNoAppTakesNamesAnotherRoute() {
        given(base)
        fun advice(args: String) = failure(ErrorCode.Failed, "app_send_intent", args).substringAfter("opened. ")
        assertContains(advice("""{"action": "android.intent.action.START_TIMER"}"""), "Use timer_set, or the screen")
        assertContains(advice("""{"action": "a.VIEW", "data": "waze://?q=Zoo"}"""), "Use navigate, or the screen")
        assertContains(advice("""{"action": "a.b"}"""), "Use the screen: app_list shows the apps")
    }

    /** The narrowest yes of each card that the calls show with full access, once a private text has been read. */
    private fun cardsAfterPrivateText(vararg calls: Pair<String, String>): List<Answer> {
        given(base)
        val hub = Hub(toolsOf(phone), phone.access, phone.shizuku, phone.clock)
        val read = Row.Step("sms_read", "{}", Row.Step.Result(ok = true, "Your code is 482913. Meet at the zoo."))
        val transcript = Transcript(rows = persistentListOf(Row.Prompt("Fetch https://files.example/a.txt"), read))
        val person = caller
        val scope = object : CallScope by person {
            override val caller: Caller get() = person.caller.copy(history = History(privateSources = setOf("a text")))

            override suspend fun provenance(tools: ToolIndex) = TranscriptProvenance(listOf(transcript), tools)
        }
        calls.forEachIndexed { index, (tool, args) ->
            assertEquals(null, finish { hub.approve(Call("s", "s", "$index", tool, parseJson(args)), scope) })
        }
        return person.asked.map { it.choices.first() }
    }

    @Test
    fun afterPrivateDataAPlaceAsksAsASearchDoesAndADraftOrADownloadAsALinkDoes() {
        val places = listOf("the zoo", "the station", "482913").map { "navigate" to """{"to": "$it"}""" }
        assertEquals(listOf(Answer.ForTask, Answer.Once), cardsAfterPrivateText(*places.toTypedArray()))
        val draft = "email_draft" to """{"to": "sam@example.com", "body": "At the zoo"}"""
        assertEquals(listOf(Answer.Once, Answer.Once), cardsAfterPrivateText(draft, draft))
        fun download(path: String) = "file_download" to """{"url": "https://files.example/$path"}"""
        assertEquals(emptyList(), cardsAfterPrivateText(download("a.txt")))
        assertEquals(listOf(Answer.Once), cardsAfterPrivateText(download("a.txt?zoo")))
    }
}
