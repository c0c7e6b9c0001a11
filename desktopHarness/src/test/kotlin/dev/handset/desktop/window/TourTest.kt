package dev.handset.desktop.window

import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.width
import androidx.compose.runtime.getValue
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.hasClickAction
import dev.handset.desktop.projectRoot
import dev.handset.desktop.scripted.ModelReply
import dev.handset.ui.connect
import dev.handset.ui.model
import dev.handset.ui.state.Destination
import dev.handset.ui.state.SettingsPage
import javax.imageio.ImageIO
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNull
import kotlin.test.assertTrue

/** Visits every screen, checks what a finger and a screen reader need, and keeps a picture in build/screenshots. */
class TourTest : WindowTest() {
    private val answer = """
        |Sam has your message. Here is **today**:
        |
        || Time | What |
        ||---|---|
        || 10:00 | Stand-up |
        || 12:30 | Lunch with Sam |
        |
        |- The battery is fine
        |- See [the menu](https://example.com/menu), or run `ls`
        |
        |```sh
        |ls /sdcard/Download
        |```
    """.trimMargin()

    private val steps = listOf(
        ModelReply.CallTool("device_status"),
        textSam,
    )

    @Test
    fun lightInEnglish() = tour("light", AppLook())

    @Test
    fun darkInChinese() = tour("dark-zh", AppLook(isDark = true, isChinese = true))

    @Test
    fun largeText() = tour("large", AppLook(isLarge = true))

    private fun tour(name: String, look: AppLook) {
        connect(model { steps.getOrNull(it.results.size) ?: ModelReply.Say(answer, "The user wants a summary.") })
        val pictures = projectRoot.resolve("build/screenshots/$name").apply { mkdirs() }
        val words = stringsOf(if (look.isChinese) "values-zh" else "values")
        val rules = projectRoot.resolve("examples/rules").listFiles().orEmpty().sorted()
        window(look, rules = rules) {
            fun keep(screen: String, expected: String) {
                see(expected)
                ImageIO.write(picture(), "png", pictures.resolve("$screen.png"))
                val controls = ui.onAllNodes(hasClickAction()).fetchSemanticsNodes().filter(::isInTheApp)
                    .filterNot(::isLinkInText)
                assertTrue(controls.isNotEmpty())
                assertNull(simulator.app.work.problem.value, screen)
                assertEquals(emptyList(), controls.filter { labelOf(it).isEmpty() }.map { it.boundsInRoot }, screen)
                assertEquals(emptyList(), controls.filter(::isTooSmall).map(::labelOf), screen)
            }

            fun visit(place: Destination, screen: String, expected: String) {
                simulator.app.go(place)
                keep(screen, expected)
                simulator.app.back()
            }
            keep("welcome", words.getValue("welcome"))
            type(words.getValue("hint"), "Tell Sam I'm running late, then sum up my day")
            tap(words.getValue("send"))
            keep("approval", words.getValue("approval_title"))
            tap(words.getValue("allow_once"))
            see(words.getValue("copy"))
            tap("Effects")
            keep("answer", "Stand-up")
            tap(words.getValue("trajectory"))
            see(words.getValue("turns"))
            tap("sms_send", inPart = true)
            tap("Rules")
            keep("trajectory", "The next 7 days")
            tap(words.getValue("menu"))
            keep("drawer", words.getValue("automations"))
            val rule = simulator.core.rules.rules.value.first { it.rule.action.agent == null }
            simulator.app.rules.runNow(rule.id)
            visit(Destination.Rules, "rules", rule.rule.name)
            visit(Destination.RuleDetail(rule.id), "rule", words.getValue("does"))
            visit(Destination.Activity, "activity", words.getValue("activity_trash"))
            visit(Destination.Setup, "setup", words.getValue("choose_provider"))
            visit(Destination.ProviderDetail("local"), "provider", words.getValue("provider_on"))
            visit(Destination.ProviderKey("local"), "provider-key", words.getValue("api_key"))
            visit(Destination.ModelDetail("local", "m"), "model", words.getValue("context_window"))
            visit(Destination.SettingsHome, "settings", words.getValue("providers_about"))
            visit(Destination.ModeEditor(null), "mode", words.getValue("prompt"))
            for (page in SettingsPage.entries) {
                simulator.app.go(Destination.Setting(page))
                see(words.getValue("back"))
                seeNo(words.getValue("loading"))
                keep("settings-${page.name.lowercase()}", words.getValue("back"))
                simulator.app.back()
                see(words.getValue("menu"))
            }
            tap("Quick panel")
            keep("quick-panel", words.getValue("open_app"))
        }
    }

    private fun isInTheApp(node: SemanticsNode) = node.boundsInRoot.run { width > 0 && right <= 421 }

    private fun isLinkInText(node: SemanticsNode) = node.config.any { it.key.name == "LinkTestMarker" }

    private fun labelOf(node: SemanticsNode) = with(node.config) {
        getOrNull(SemanticsProperties.Text).orEmpty() + getOrNull(SemanticsProperties.ContentDescription).orEmpty()
    }.joinToString()

    /** Material's small controls take touches in the 48 dp that they reserve around them. */
    private fun isTooSmall(node: SemanticsNode) = node.layoutInfo.run { width < 48 || height < 48 }
}
