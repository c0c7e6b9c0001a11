package dev.handset.android.app

import android.media.AudioManager
import androidx.activity.compose.setContent
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.Surface
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.android.device.service
import dev.handset.ui.rules.RulePreviewView
import dev.handset.ui.state.Card
import dev.handset.ui.theme.HandsetTheme
import kotlinx.serialization.json.Json
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse

/** The rehearsal on a rule's card, on a copy that is read through Android's own ports. */
@Config(sdk = [36])
class RuleCardTest : AppTest() {
    private fun rule(name: String, steps: String) =
        """{"name":"$name","trigger":{"type":"daily","time":"22:30"},"action":{"steps":[$steps]}}"""

    private fun media(percent: Int) = """{"tool":"volume_set","args":{"stream":"media","percent":$percent}}"""

    @Test
    fun theCardShowsWhatTheRuleWouldDoOnThisPhone() {
        val audio = host.service<AudioManager>()
        val loudest = audio.getStreamMaxVolume(AudioManager.STREAM_MUSIC)
        audio.setStreamVolume(AudioManager.STREAM_MUSIC, loudest, 0)
        val steps = """${media(0)},{"if":{"charging":true},"then":[{"tool":"notify","args":{"text":"Charging"}}],
            "else":[{"tool":"file_write","args":{"path":"night.txt","content":"Quiet"}}]},
            {"tool":"screen_key","args":{"key":"home"}},{"ask":"Say good night","as":"wish"},
            {"wait":"8h"},{"undo":true}"""
        handset.core.rules.save(Json.decodeFromString(rule("Podcast", media(80))))
        connect(model("rule_create" to rule("Quiet nights", steps)))
        val screen = openApp()
        send("Quiet at night")
        see("Allow this?")
        val card = handset.cards.open.value.single().second as Card.Approval
        await("it is rehearsed") { card.preview.value != null }
        tap("More")
        screen.get().picture("rule-card-top")
        tap("More")
        see("Tried on a copy of this phone")
        screen.get().picture("rule-card")

        assertEquals(loudest, audio.getStreamVolume(AudioManager.STREAM_MUSIC))
        assertEquals(null, handset.core.device.storage.run { stat("$workspace/night.txt") })
        assertFalse(host.noBackupFilesDir.resolve("rehearsal").exists())
        val preview = checkNotNull(card.preview.value)
        fun look(name: String, qualifiers: String, fontScale: Float, vararg texts: String) {
            RuntimeEnvironment.setQualifiers(qualifiers)
            RuntimeEnvironment.setFontScale(fontScale)
            val shown = openApp().get()
            shown.setContent {
                HandsetTheme(isDark = "-night" in qualifiers) {
                    Surface { RulePreviewView(preview, Modifier.padding(16.dp)) }
                }
            }
            texts.forEach(::see)
            shown.picture(name)
        }
        look(
            "rehearsal",
            "en-w360dp-h1200dp-mdpi",
            1f,
            "from 100% to 0%",
            "It runs 7 times.",
            "It conflicts with \"Podcast\"",
        )
        look("rehearsal-large", "en-w360dp-h3600dp-mdpi", 2f, "a rehearsal cannot use those")
        look("rehearsal-dark-zh", "zh-rCN-w360dp-h1200dp-night-mdpi", 1f, "未来七天", "演练不会询问模型")
    }
}
