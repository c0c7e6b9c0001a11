package dev.handset.ui.rules

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import dev.handset.rules.RuleWording
import dev.handset.ui.Res
import dev.handset.ui.SmallPhone
import dev.handset.ui.allow_once
import dev.handset.ui.card_read_on
import dev.handset.ui.conversation.ApprovalCard
import dev.handset.ui.conversation.EACH_TIME
import dev.handset.ui.conversation.approvalOf
import dev.handset.ui.onSmallPhone
import dev.handset.ui.state.RuleDetailState
import dev.handset.ui.state.RuleStanding
import dev.handset.ui.state.RulesState
import dev.handset.ui.state.RunDetailState
import dev.handset.words.words
import kotlinx.datetime.TimeZone
import java.util.Locale
import kotlin.test.Test
import kotlin.test.assertFalse
import kotlin.test.assertTrue

/** The pages of the automations on a small phone. It keeps the pictures in build/screenshots. */
class RuleLooksTest {
    @Test
    fun lightInEnglish() = look("automations-light", Locale.ENGLISH, isDark = false, fontScale = 1f)

    @Test
    fun darkInChinese() = look("automations-dark-zh", Locale.SIMPLIFIED_CHINESE, isDark = true, fontScale = 1f)

    @Test
    fun largeInEnglish() = look("automations-large", Locale.ENGLISH, isDark = false, fontScale = 2f)

    private fun look(name: String, language: Locale, isDark: Boolean, fontScale: Float) =
        onSmallPhone(name, language, isDark, fontScale, frame = { it() }) {
            for ((page, content) in pages()) {
                shown = content
                keep(page)
                val text = screen.everything().replace("[0-9]{4}", "")
                assertFalse(Regex("""[{}_]|\b[Rr]ules?\b|规则""").containsMatchIn(text), text)
            }
            readTheCard()
        }

    private fun SmallPhone.readTheCard() {
        val whole = "rule" to RuleWording.whole(SampleRules.briefing.rule)
        val why = words("why_rules", "A rule acts while nobody is watching, so each change is asked.")
        val card = approvalOf(EACH_TIME, why, listOf(words("rule_create", "Create the automation {rule}", whole)))
        shown = { Box(Modifier.fillMaxSize(), Alignment.BottomCenter) { ApprovalCard(card, {}, {}) } }
        keep("card")
        val (more, yes) = listOf(Res.string.card_read_on, Res.string.allow_once).map(::textOf)
        assertTrue(screen.isAwake(more) && !screen.isAwake(yes), "It can be allowed with its grants out of sight.")
        repeat(20) { if (screen.isAwake(more)) screen.tap(more) }
        assertTrue(screen.isAwake(yes))
    }

    private fun pages(): Map<String, @Composable () -> Unit> = with(SampleRules) {
        val zone = TimeZone.UTC
        val standings = mapOf(
            "r1" to RuleStanding(lastRun = waiting, resumesAt = waiting.resumesAt),
            "r2" to RuleStanding(nextRun = at, lastRun = refused),
        )
        val list = RulesState(listOf(forwarding, briefing, manual), standings = standings, strayChats = 3)
        val steps = RuleDetailState(forwarding, zone, listOf(waiting, skipped), standings.getValue("r1"))
        val agent = RuleDetailState(briefing, zone, listOf(refused), standings.getValue("r2"))
        mapOf<String, @Composable () -> Unit>(
            "list" to { RulesScreen(list) {} },
            "steps" to { RuleScreen(steps) {} },
            "agent" to { RuleScreen(agent) {} },
            "run" to { RunScreen(RunDetailState(forwarding, waiting, zone)) {} },
            "nested" to { RuleScreen(RuleDetailState(nested, zone, emptyList())) {} },
            "finished" to { RunScreen(RunDetailState(forwarding, finished, zone)) {} },
            "agent-run" to { RunScreen(RunDetailState(briefing, refused, zone)) {} },
        )
    }
}
