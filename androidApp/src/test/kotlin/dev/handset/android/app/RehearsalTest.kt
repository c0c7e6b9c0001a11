package dev.handset.android.app

import android.app.Application
import android.graphics.BitmapFactory
import dev.handset.device.MAIN_DISPLAY
import dev.handset.rules.RunOutcome
import dev.handset.rules.readRule
import dev.handset.schema.YamlFile
import dev.handset.schema.textAt
import dev.handset.session.Settings
import dev.handset.sim.PhoneSource
import dev.handset.sim.rehearsal.RuleOnlyStores
import dev.handset.sim.rehearsal.Sandbox
import dev.handset.sim.rehearsal.forecast
import dev.handset.sim.rehearsal.rehearse
import dev.handset.sim.screen.appearanceOf
import dev.handset.sim.screen.pictureOf
import kotlinx.coroutines.runBlocking
import okio.ByteString.Companion.encodeUtf8
import okio.Path.Companion.toOkioPath
import okio.Path.Companion.toPath
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config
import org.robolectric.annotation.GraphicsMode
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** The simulator's Android build, with Android's regexes, resources and graphics. */
@RunWith(RobolectricTestRunner::class)
@Config(application = Application::class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
class RehearsalTest {
    private val home = RuntimeEnvironment.getApplication().cacheDir.toOkioPath()
    private val text = """
        name: Evening
        trigger: {type: daily, time: "21:00"}
        action:
          steps:
            - {tool: app_launch, args: {app: Settings, screen: main}}
            - {tool: flashlight, args: {on: true}}
    """.trimIndent()

    private val file = YamlFile("rule.yaml".toPath(), text.encodeUtf8())

    @Test
    fun aRuleIsRehearsedAndItsScreenDrawn() = runBlocking {
        val sandbox = Sandbox.of(PhoneSource.SAMPLE, home, RuleOnlyStores())
        val rehearsal = sandbox.rehearse(file.readRule(sandbox.core.ruleCheck::wellFormed))
        assertEquals(RunOutcome.Done, rehearsal.run.outcome, rehearsal.run.reason.english)
        assertEquals(listOf("app.opened", "flashlight.set"), rehearsal.effects.map { it.textAt("kind") })

        val png = pictureOf(sandbox.phone.appearanceOf(MAIN_DISPLAY), shrink = 4).bytes.toByteArray()
        val picture = BitmapFactory.decodeByteArray(png, 0, png.size)
        val colors = (0..<picture.height).map { picture.getPixel(picture.width / 8, it) }.distinct()
        assertTrue(colors.size > 4, "Only $colors were drawn, so there is no text.")
    }

    @Test
    fun aWeekIsForecast() = runBlocking {
        val week = forecast(PhoneSource.SAMPLE, home, Settings(), days = 7) { addOnTrial(file) }
        assertEquals(7, week.rules.single().done)
    }
}
