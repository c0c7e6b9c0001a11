package dev.handset.sim.screen

import dev.handset.capability.ErrorCode
import dev.handset.device.SystemKey
import dev.handset.schema.parseJson
import dev.handset.sim.appOf
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.apps.UiState
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.launch
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

/** Toasts, rate limits, pacing, and the marks by which the loop guard tells screens apart. */
@OptIn(ExperimentalCoroutinesApi::class)
class AppAnswersTest : ScreenTest() {
    private fun tapping(label: String) = call("screen_tap", """{"text": "$label"}""")

    private fun waitedFor(label: String) =
        Regex("""^Waited (\d+) s""").find(tap(label))?.groupValues?.get(1)?.toInt() ?: 0

    private fun open(pages: String) {
        val app = appOf("{package: com.example.test, label: Test, pages: $pages}")
        given(base, ui = UiState(listOf(app), main = listOf(OpenPage(app.packageName, "one"))))
    }

    @Test
    fun aToastIsToldOnceAndOnlyFromTheAppOnTheScreen() {
        show("""{button: Keep, do: [{toast: 'Kept "it"'}]}""", "{button: Other}")
        phone.toasts.add("com.example.test", "From before the task")
        val kept = tap("Keep")
        assertContains(kept.lines().first(), """A toast said "Kept \"it\"" (data).""")
        assertFalse("Nothing changed" in kept || "before the task" in kept)
        assertContains(text("screen_wait", """{"text": "kept"}"""), "was in a toast")
        phone.toasts.add("com.example.bank", "Your code is 4821")
        phone.toasts.add(phone.apps.ownPackage, "Started")
        assertFalse("toast" in tap("Other"))
        failure(ErrorCode.Timeout, "screen_wait", """{"text": "kept", "seconds": 1}""")
        phone.toasts.add("com.example.test", "Late")
        assertContains(text("screen_read"), "A toast said \"Late\"")
    }

    @Test
    fun aRateLimitIsReportedFromAToastADialogOrABanner() {
        val answers = listOf("{toast: 操作太频繁，请稍后再试}", "{go: dialog}", "{fail: You are posting too fast.}")
        for (answer in answers) {
            val dialog = "{dialog: true, title: Try Again Later, items: [{button: OK, do: [{back: 1}]}]}"
            open("{one: {title: Feed, items: [{button: Like, do: [$answer]}, {button: Follow}]}, dialog: $dialog}")
            val result = tapping("Like")
            assertTrue(result.rateLimited, answer)
            assertContains("${result.content}", "Stop and tell the user")
            if ("dialog" in answer) assertFalse(tapping("OK").rateLimited)
            assertTrue(waitedFor("Follow") in 55..60, answer)
        }
    }

    @Test
    fun whatAPageOrTheAgentSaysIsNoRateLimit() {
        val chat = "{field: Message, bind: draft}, {text: '{said}', if: '{said}'}, " +
            "{button: Send, do: [{set: {said: '{draft}', draft: ''}}]}"
        val help = "{title: Help, items: [{text: Too many requests? Try again later.}, {button: Thanks}]}"
        open("{one: {title: Chat, items: [$chat, {button: Guide, do: [{go: help}]}]}, help: $help}")
        text("screen_type", """{"text": "I will try again later"}""")
        assertEquals(listOf(false, false, false), listOf("Send", "Guide", "Thanks").map { tapping(it).rateLimited })
    }

    @Test
    fun aLostConnectionIsNoRateLimit() {
        show("{button: A, do: [{toast: No connection. Try again later.}]}", "{button: B, do: [{toast: 网络异常，请稍后再试}]}")
        assertEquals(listOf(false, false), listOf("A", "B").map { tapping(it).rateLimited })
    }

    @Test
    fun publicActsArePacedAndOtherTapsAreNot() {
        val paced = listOf("Like", "Follow Mia", "点赞", "+ 关注", "Send", "发布")
        val others = listOf("Followers", "Comment", "Follow system", "关注列表")
        show(*(paced + others).map { "{button: '$it'}" }.toTypedArray())
        assertEquals(listOf(0, 8, 10, 12, 14, 16), paced.map(::waitedFor))
        assertEquals(listOf(0, 0, 0, 0), others.map(::waitedFor))
        assertEquals(30, List(9) { waitedFor("Like") }.last())
        scheduler.advanceTimeBy(5.minutes)
        assertEquals(listOf(0, 8), List(2) { waitedFor("Like") })
    }

    @Test
    fun enterInAMessageFieldIsPaced() {
        show("{field: Message, bind: draft, do: [{effect: chat.sent}]}")
        val results = List(2) { text("screen_type", """{"text": "Hi $it", "submit": true}""") }
        assertEquals(listOf(false, true), results.map { it.startsWith("Waited 8 s") })
    }

    @Test
    fun stopEndsTheWaitAndAPageThatHasGoneMeanwhileIsNotTapped() {
        show("{button: Like}")
        tap("Like")
        fun like() = scope.launch { caller.call("screen_tap", parseJson("""{"text": "Like"}""")) }
        like().also { scheduler.advanceTimeBy(2.seconds) }.cancel()
        val second = like().also { scheduler.advanceTimeBy(2.seconds) }
        phone.screen.press(SystemKey.Home)
        finish { second.join() }
        scheduler.advanceTimeBy(1.minutes)
        assertEquals(listOf("Like"), tapped)
    }

    @Test
    fun aWaitChecksAStateAndAnApp() {
        show("{switch: Lamp, bind: lamp}")
        val lit = """{"text": "Lamp", "on": true, "app": "test", "seconds": 1}"""
        assertContains(failure(ErrorCode.Timeout, "screen_wait", lit), "\"Lamp\" is off after 1 s.")
        tap("Lamp")
        assertContains(text("screen_wait", lit), "\"test\" is in front. \"Lamp\" is on.")
        assertContains(failure(ErrorCode.Timeout, "screen_wait", """{"app": "Clock"}"""), "\"Clock\" is not in front")
    }

    @Test
    fun aScreenKeepsItsMarkWithNewIdsAndATickingClockButNotWithOtherTimesOnIt() {
        val slots = "{text: '{slot}'}, {button: Later, do: [{set: {slot: '10:30'}}]}"
        val one = "{values: {slot: '10:00'}, items: [{text: '{phone.time}'}, $slots, {button: More, do: [{go: two}]}]}"
        open("{one: $one, two: {title: Two, items: [{button: Close, do: [{back: 1}]}]}}")
        fun read() = scheduler.advanceTimeBy(1.minutes).let { call("screen_read").screenMark }
        read()
        val mark = checkNotNull(read())
        assertEquals(mark, read())
        assertNotEquals(mark, tapping("More").screenMark)
        assertEquals(mark, tapping("Close").screenMark)
        assertNotEquals(mark, tapping("Later").screenMark)
    }
}
